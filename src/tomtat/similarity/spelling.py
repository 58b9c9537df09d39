"""English words that look alike: inflections, derivations and variant spellings of names."""

import re
from collections.abc import Collection, Iterator

from Stemmer import Stemmer

from tomtat.similarity.matching import Match, grouped, sharing_a_key
from tomtat.similarity.numbers import value

_VOWELS = re.compile("(?<=.)[aeiouy]+")
_DOUBLED = re.compile(r"(.)\1")
_SHORTEST_ROOT = 4
_SHORTEST_VARIANT = 7


def stems(words: Collection[str]) -> dict[str, str]:
    """Each word's Snowball stem. A stemmer is cheap to make, and may not be shared between threads."""
    return dict(zip(words, Stemmer("english", 0).stemWords(list(words)), strict=True))


def alike_words(summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
    """Each similarity is about the share of such pairs that people link."""
    summary, document = _spelt_words(summary), _spelt_words(document)
    stem = stems([*summary, *document])
    yield from sharing_a_key(summary, document, lambda word: [stem[word]], 0.9)
    yield from sharing_a_key(summary, document, _consonants, 0.6)
    beginnings = grouped(document, _beginning)
    for word in summary:
        for source in beginnings.get(word[:_SHORTEST_ROOT], ()):
            if _extends(word, stem[source]) or _extends(source, stem[word]):
                yield Match(word, source, 0.6)


def _spelt_words(words: Collection[str]) -> list[str]:
    """Not numbers: "seventy" is no form of "seven"."""
    return [word for word in words if word[0].isalpha() and value(word) is None]


def _consonants(word: str) -> list[str]:
    """What "Ahmadinejad" shares with "Ahmedinejad", and "U.S." with "US"."""
    if len(word) < _SHORTEST_VARIANT or not word.isalpha():
        return [word.replace(".", "")]
    return [_DOUBLED.sub(r"\1", _VOWELS.sub("-", word))]


def _beginning(word: str) -> list[str]:
    return [word[:_SHORTEST_ROOT]] if word.isalpha() else []


def _extends(word: str, root: str) -> bool:
    """As "Iranian" does "Iran"."""
    return len(root) >= _SHORTEST_ROOT and word.startswith(root)
