"""Every occurrence of a phrase in a text, in time logarithmic in the text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

import numpy as np
from pydivsufsort import divsufsort

from tomtat.decomposition.words import Integers


class SuffixArray:
    def __init__(self, text: Integers) -> None:
        self._text = [*text.tolist(), -1]  # the end sorts before every word
        self._suffixes: list[int] = divsufsort(np.array(self._text)).tolist()

    def longest_prefix(self, phrase: Iterable[int], limit: int) -> tuple[int, list[int]]:
        """How many of the phrase's first words occur together, and up to `limit` places where they do."""
        low, high, length = 0, len(self._suffixes), 0
        for word in phrase:
            narrowed = self._narrowed(low, high, length, word)
            if narrowed[0] == narrowed[1]:
                break
            (low, high), length = narrowed, length + 1
        return length, self._suffixes[low : min(high, low + limit)] if length else []

    def _narrowed(self, low: int, high: int, depth: int, word: int) -> tuple[int, int]:
        """Among suffixes that agree in their first `depth` words, those that go on with this word."""

        def next_word(suffix: int) -> int:
            return self._text[suffix + depth]

        low = bisect_left(self._suffixes, word, low, high, key=next_word)
        return low, bisect_right(self._suffixes, word, low, high, key=next_word)
