"""Counts the n-grams of integer-encoded sentences, with one sort for each order."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tomtat.lm.backoff import Ngrams, unigrams


def marked(words: NDArray[np.int32], offsets: NDArray[np.int64], start: int, end: int) -> NDArray[np.int32]:
    """The sentences in one stream, each between its start and end markers."""
    places = np.repeat(offsets, 2)[1:-1]
    return np.insert(words, places, np.tile([start, end], len(offsets) - 1))


def count_ngrams(
    stream: NDArray[np.int32], words: int, start: int, order: int, parts: Sequence[NDArray[np.bool_]]
) -> tuple[list[Ngrams], list[list[NDArray[np.int32]]]]:
    """The trie, and counts[part][order - 1][n-gram]. A part is a mask over the stream."""
    trie = [unigrams(words)]
    inside = stream != start
    counts = [[_counts(stream[part & inside], words)] for part in parts]
    ending = stream  # [position], the n-gram that ends there, or -1
    for _ in range(1, order):
        ngrams, ending = extended(stream, ending, inside, words)
        trie.append(ngrams)
        for part, counted in zip(parts, counts, strict=True):
            counted.append(_counts(ending[part & (ending >= 0)], len(ngrams.word)))
    return trie, counts


def extended(
    stream: NDArray[np.int32], ending: NDArray[np.int32], inside: NDArray[np.bool_], words: int
) -> tuple[Ngrams, NDArray[np.int32]]:
    """The n-grams one word longer, and where they end. `inside` is false where a sentence begins."""
    places = np.flatnonzero(inside[1:] & (ending[:-1] >= 0)).astype(np.int32) + 1
    keys = ending[places - 1].astype(np.int64) * words + stream[places]
    places = places[keys.argsort()]
    keys.sort()
    is_new = np.ones(len(keys), np.bool_)
    is_new[1:] = keys[1:] != keys[:-1]
    keys = keys[is_new]
    longer = np.full(len(stream), -1, np.int32)
    longer[places] = np.cumsum(is_new, dtype=np.int32) - 1
    return Ngrams((keys // words).astype(np.int32), ending[places[is_new]], (keys % words).astype(np.int32)), longer


def _counts(ngrams: NDArray[np.int32], size: int) -> NDArray[np.int32]:
    return np.bincount(ngrams, minlength=size).astype(np.int32)
