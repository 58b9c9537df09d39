"""The keys by which a sentence finds its relatives in the memory. Part of the format: stored keys are never remade."""

import re
from itertools import pairwise
from zlib import crc32

_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_NAMES_AND_NUMBERS = re.compile(r"(?:\b[A-Z\d]\w*\W*)+")


def pair_keys(english: str) -> set[int]:
    """One for each two neighbouring words, the sentence's edges among them. Case, numbers and a last "s" aside."""
    return {_key(f"{one} {other}") for one, other in pairwise(["", *_words(english), ""])}


def skeleton_key(english: str) -> int:
    """The same for sentences that differ only in their names and numbers."""
    return _key("|".join(_words(_NAMES_AND_NUMBERS.sub("0 ", english))))


def _words(english: str) -> list[str]:
    return [word.removesuffix("s") or word for word in _WORD.findall(_NUMBER.sub("0", english).lower())]


def _key(text: str) -> int:
    return crc32(text.encode(errors="replace")) - (1 << 31)  # SQLite then stores it in four bytes
