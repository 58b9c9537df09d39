"""Tunes log-linear weights for BLEU on n-best lists, by batch MIRA (Cherry and Foster, 2012)."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ORDER = 4
_STEP = 0.01  # the largest update, C
_EPOCHS = 15
_DECAY = 0.999  # of the background document that each sentence is scored within

Ngrams = list[Counter[tuple[str, ...]]]


class Pool:
    """One sentence's distinct outputs so far, with their features and their BLEU counts."""

    def __init__(self, reference: Sequence[str]) -> None:
        self._reference, self._length = _ngrams(reference), len(reference)
        self._counts: dict[tuple[str, ...], list[int]] = {}
        self._features: dict[tuple[str, ...], NDArray[np.float32]] = {}

    def add(self, words: tuple[str, ...], features: NDArray[np.float32]) -> list[int]:
        """Gives the counts: matches and n-grams of each order, then the reference's length."""
        if words not in self._counts:
            matches = [
                sum(min(own[ngram], wanted[ngram]) for ngram in own.keys() & wanted.keys())
                for own, wanted in zip(_ngrams(words), self._reference, strict=True)
            ]
            self._counts[words] = [*matches, *(max(len(words) - n, 0) for n in range(ORDER)), self._length]
        self._features[words] = features
        return self._counts[words]

    def arrays(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return np.array(list(self._features.values())), np.array(list(self._counts.values()), np.float32)


def bleu(counts: NDArray[np.floating]) -> NDArray[np.floating]:
    """From 0 to 1, of the counts in the last axis."""
    precision = np.log(counts[..., :ORDER] / counts[..., ORDER:-1]).sum(-1) / ORDER
    return np.asarray(np.exp(precision + np.minimum(1 - counts[..., -1] / counts[..., ORDER], 0)))


def tune(pools: Sequence[Pool], start: NDArray[np.float32], seed: int = 0) -> NDArray[np.float32]:
    """Moves the weights towards each sentence's hope and away from its fear; gives the best epoch's average."""
    lists = [pool.arrays() for pool in pools]
    weights, total, background = start.copy(), np.zeros(len(start)), np.ones(2 * ORDER + 1, np.float32)
    rng, found = np.random.default_rng(seed), []
    for epoch in range(1, _EPOCHS + 1):
        for index in rng.permutation(len(lists)):
            features, counts = lists[index]
            scores, gains = features @ weights, bleu(counts + background) * (background[-1] + counts[0, -1])
            hope, fear = (scores + gains).argmax(), (scores - gains).argmax()
            change = features[hope] - features[fear]
            loss = gains[hope] - gains[fear] - (scores[hope] - scores[fear])
            if loss > 0 and change.any():
                weights += min(_STEP, loss / (change @ change)) * change
            background = _DECAY * background + counts[scores.argmax()]
            total += weights
        average = (total / (epoch * len(lists))).astype(np.float32)
        reached = np.sum([counts[(features @ average).argmax()] for features, counts in lists], axis=0)
        found.append((float(bleu(reached + 1e-6)), epoch, average))
    return max(found)[2]


def _ngrams(words: Sequence[str]) -> Ngrams:
    return [Counter(zip(*(words[k:] for k in range(n)), strict=False)) for n in range(1, ORDER + 1)]
