"""English word lists counted in the training pairs, by recipes/guard-words.py."""

from functools import cache
from importlib.resources import files

TRANSLATED, NEGATIVE, REWORDED = "translated-words.txt", "negative-words.txt", "reworded-names.txt"
NAME = r"(?<![\w-])[A-Z][A-Za-z]{2,}(?![\w-])"


@cache
def translated_words() -> frozenset[str]:
    """The words that translators hardly ever leave in English: "bridge", but not "video" or "insulin"."""
    return _read(TRANSLATED)


@cache
def reworded_names() -> frozenset[str]:
    """In lower case, the further words of the pattern `NAME` that translators often do not copy, such as "Neptune"."""
    return _read(REWORDED)


@cache
def negative_words() -> frozenset[str]:
    """The words that translators often put with a negator, as "unknown" is "không rõ"."""
    return _read(NEGATIVE)


def _read(name: str) -> frozenset[str]:
    return frozenset(files(__package__).joinpath(name).read_text("utf-8").split())
