"""One side of a parallel corpus, as integers."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Corpus:
    """Sentence n is words[offsets[n] : offsets[n + 1]], each word an index into the vocabulary."""

    words: NDArray[np.int32]
    offsets: NDArray[np.int64]
    vocabulary: Sequence[str]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.offsets)


def encode(sentences: Iterable[Sequence[str]]) -> Corpus:
    """Numbers the words in the order in which they first occur."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    words, offsets = array("i"), array("q", [0])
    for sentence in sentences:
        words.extend(map(numbers.__getitem__, sentence))
        offsets.append(len(words))
    return Corpus(np.array(words, np.int32), np.array(offsets, np.int64), list(numbers))


def offsets_of(lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """Where each of a row of pieces starts, and where the last one ends."""
    return np.concatenate([np.zeros(1, np.int64), np.cumsum(lengths)])


def renumbering(words: Sequence[str], vocabulary: Sequence[str]) -> NDArray[np.int64]:
    """Each word's number in the vocabulary, or -1."""
    numbers = {word: number for number, word in enumerate(vocabulary)}
    return np.array([numbers.get(word, -1) for word in words], np.int64)
