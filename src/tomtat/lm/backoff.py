"""A back-off model as training holds it: one level of a trie for each order, from unigrams up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_LEAST_MASS = 1e-9  # rounding may leave less for a context that nearly every word has followed


class Ngrams(NamedTuple):
    """The n-grams of one order, sorted by prefix and word. The prefix and suffix of a unigram are 0."""

    prefix: NDArray[np.int32]  # its place in the order below, without its last word
    suffix: NDArray[np.int32]  # the same, without its first word
    word: NDArray[np.int32]  # its last word


class Level(NamedTuple):
    ngrams: Ngrams
    probability: NDArray[np.float32]  # p(word | prefix)
    backoff: NDArray[np.float32]  # the n-gram's weight as a context: 1 if nothing follows it


def unigrams(words: int) -> Ngrams:
    return Ngrams(np.zeros(words, np.int32), np.zeros(words, np.int32), np.arange(words, dtype=np.int32))


def leftover(prefix: NDArray[np.int32], probability: NDArray[np.float32], contexts: int) -> NDArray[np.float32]:
    """For each context, the mass that its n-grams leave to the other words."""
    return np.maximum(1 - np.bincount(prefix, probability, contexts), _LEAST_MASS).astype(np.float32)


def normalized(trie: Sequence[Ngrams], probabilities: Sequence[NDArray[np.float32]]) -> list[Level]:
    """Levels in which every context sums to one: backoff(h) = (1 - sum p(w | h)) / (1 - sum p(w | h[1:]))."""
    backoffs = [
        leftover(ngrams.prefix, probability, len(lower)) / leftover(ngrams.prefix, lower[ngrams.suffix], len(lower))
        for ngrams, probability, lower in zip(trie[1:], probabilities[1:], probabilities, strict=False)
    ]
    return list(map(Level, trie, probabilities, [*backoffs, np.ones(len(probabilities[-1]), np.float32)]))
