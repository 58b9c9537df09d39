"""Interpolated modified Kneser-Ney estimation (Chen and Goodman, 1998)."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.lm.backoff import Level, Ngrams, normalized
from tomtat.lm.counting import count_ngrams, marked
from tomtat.lm.ngram import END, START, UNKNOWN, NgramModel
from tomtat.lm.packing import pack
from tomtat.lm.pruning import prune


class Emphasis(NamedTuple):
    """Sentences whose own model is mixed in with this weight. The model of all sentences has the weight left."""

    sentences: NDArray[np.bool_]
    weight: float


def estimate(
    words: NDArray[np.integer[Any]],
    offsets: NDArray[np.integer[Any]],
    vocabulary: Sequence[str],
    order: int,
    *,
    max_ngrams: int | None = None,
    quantize: bool = False,
    emphases: Sequence[Emphasis] = (),
) -> NgramModel:
    """A model of the sentences words[offsets[i]:offsets[i + 1]], pruned to `max_ngrams` if it has more.

    Words keep their numbers: <s>, </s> and <unk> are added to the end of a vocabulary that lacks them.
    """
    vocabulary = [*vocabulary, *(marker for marker in (START, END, UNKNOWN) if marker not in vocabulary)]
    levels, frequencies = estimate_levels(words, offsets, vocabulary, order, emphases)
    if max_ngrams is not None:
        levels = prune(levels, frequencies, max_ngrams)
    return pack(levels, vocabulary, quantize)


def estimate_levels(
    words: NDArray[np.integer[Any]],
    offsets: NDArray[np.integer[Any]],
    vocabulary: Sequence[str],
    order: int,
    emphases: Sequence[Emphasis] = (),
) -> tuple[list[Level], list[NDArray[np.float32]]]:
    """The unpruned model, and how often each of its contexts is to be expected in new text."""
    start, end = vocabulary.index(START), vocabulary.index(END)
    stream = marked(np.asarray(words, np.int32), np.asarray(offsets, np.int64), start, end)
    whole = Emphasis(np.ones(len(offsets) - 1, np.bool_), 1 - sum(emphasis.weight for emphasis in emphases))
    parts = [np.repeat(emphasis.sentences, np.diff(offsets) + 2) for emphasis in (whole, *emphases)]
    trie, counts = count_ngrams(stream, len(vocabulary), start, order, parts)
    probabilities = [np.zeros(len(ngrams.word), np.float32) for ngrams in trie]
    frequencies = [np.zeros(len(ngrams.word), np.float32) for ngrams in trie[:-1]]
    for _, weight in (whole, *emphases):
        counted = counts.pop(0)
        for mixed, probability in zip(probabilities, _interpolated(trie, counted, start), strict=True):
            mixed += weight * probability
        counted[0][start] = counted[0][end]
        for frequency, count in zip(frequencies, counted, strict=False):
            frequency += weight / max(1, int(counted[0].sum())) * (count - _discounts(count))
    return normalized(trie, probabilities), frequencies


def _interpolated(
    trie: Sequence[Ngrams], counts: Sequence[NDArray[np.int32]], start: int
) -> Iterator[NDArray[np.float32]]:
    """Order by order, p(w | h) = (c(hw) - D(c(hw)) + p(w | h[1:]) * sum of D after h) / sum of c after h."""
    probability = np.array([1 / (len(trie[0].word) - 1)], np.float32)  # uniform over all but <s>
    for n, ngrams in enumerate(trie):
        count = counts[n] if n + 1 == len(trie) else _continuations(counts[n], trie[n + 1], counts[n + 1])
        discount = _discounts(count)
        total = np.bincount(ngrams.prefix, count, len(probability)).astype(np.float32)
        freed = np.bincount(ngrams.prefix, discount, len(probability)).astype(np.float32)
        freed[total == 0] = total[total == 0] = 1  # a context that these sentences lack backs off at no cost
        probability = probability[ngrams.suffix] * freed[ngrams.prefix]
        probability += count.astype(np.float32) - discount
        probability /= total[ngrams.prefix]
        if n == 0:
            probability[start] = 0
        yield probability


def _continuations(count: NDArray[np.int32], longer: Ngrams, longer_count: NDArray[np.int32]) -> NDArray[np.int32]:
    """How many different words come before each n-gram. One that begins a sentence has none, and keeps its count."""
    before = np.bincount(longer.suffix[longer_count > 0], minlength=len(count)).astype(np.int32)
    return np.where(before > 0, before, count)


def _discounts(count: NDArray[np.int32]) -> NDArray[np.float32]:
    """For each count k, D(k) = k - (k + 1) Y n[k + 1] / n[k], where n[k] n-grams have count k and D(k) = D(3) above 3.

    With a tiny corpus or vocabulary the formula may leave the range 0 to k; then the discount is k / 2.
    """
    n = np.array([np.count_nonzero(count == k) for k in range(5)])
    k = np.arange(1, 4)
    with np.errstate(divide="ignore", invalid="ignore"):
        discounts = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
    discounts = np.where((discounts > 0) & (discounts < k), discounts, k / 2)
    return np.array([0, *discounts], np.float32).take(count, mode="clip")
