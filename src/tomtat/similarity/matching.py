"""Similar words between two vocabularies, found through shared keys rather than by trying every pair."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

_LARGEST_GROUP = 32  # words under one key; real text has a handful


class Match(NamedTuple):
    """A summary word, a document word, and a similarity in (0, 1] that is 1 for the same word."""

    word: str
    source: str
    similarity: float


Similarity = Callable[[Collection[str], Collection[str]], Iterable[Match]]
"""From the distinct words of a summary and of its document, to their matches."""

Keys = Callable[[str], Iterable[Hashable]]


def same_words(summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
    return (Match(word, word, 1.0) for word in summary if word in document)


def grouped(words: Iterable[str], keys: Keys) -> dict[Hashable, list[str]]:
    """The words under each of their keys."""
    groups: dict[Hashable, list[str]] = defaultdict(list)
    for word in words:
        for key in keys(word):
            if len(groups[key]) < _LARGEST_GROUP:
                groups[key].append(word)
    return groups


def sharing_a_key(summary: Iterable[str], document: Iterable[str], keys: Keys, similarity: float) -> Iterator[Match]:
    groups = grouped(document, keys)
    for word in summary:
        for key in keys(word):
            yield from (Match(word, source, similarity) for source in groups.get(key, ()))


def best_matches(matches: Iterable[Match]) -> dict[str, dict[str, float]]:
    """For each summary word, its possible sources, each with the highest similarity claimed for it."""
    best: dict[str, dict[str, float]] = defaultdict(dict)
    for word, source, similarity in matches:
        best[word][source] = max(similarity, best[word].get(source, 0.0))
    return dict(best)
