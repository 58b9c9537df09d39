"""How like each word of a summary passage is to each word of the few document passages that could have given it.

Looking only at a shortlist keeps the work for a summary sentence the same in a book as in an article.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tomtat.decomposition.phrases import Block
from tomtat.decomposition.words import Integers, Reals, Words

SHORTLIST = 10  # document passages for a summary passage
_POSTINGS = 300  # passages in which to look for a word
_COMMONEST = 0.15  # a word of less rarity says nothing of where to look


class Grid(NamedTuple):
    rows: range  # summary words
    columns: Integers  # document words, in order
    sizes: Integers  # [shortlisted passage], in columns
    rarity: Reals  # [column]
    counts: Integers  # [column], how often the document has the word
    similarity: Reals  # [row, column], 0 where unlike
    pace: float  # document words for each summary word; all else being equal, a summary follows its document


class Concordance:
    """Where in a document the words of its summary may have come from."""

    def __init__(
        self, document: Words, summary: Words, matches: Mapping[str, Mapping[str, float]], rarity: Reals
    ) -> None:
        self._document, self._summary, self._matches, self._rarity = document, summary, matches, rarity
        self._pace = len(document) / len(summary)
        self._counts = np.bincount(document.ids)
        count = len(document.sentence)
        word, self._postings = np.divmod(np.unique(document.ids * count + document.passage), count)
        self._offsets = np.searchsorted(word, np.arange(len(document.vocabulary) + 1)).tolist()

    def grid(self, rows: range, phrases: Sequence[Block]) -> Grid:
        document = self._document
        found = [
            (row, document.vocabulary[source], similarity)
            for row, word in enumerate(self._summary.forms[rows.start : rows.stop])
            for source, similarity in self._matches.get(word, {}).items()
        ]
        shortlist = self._shortlist(found, phrases, document.passage[int(rows[len(rows) // 2] * self._pace)])
        starts, stops = document.bounds[shortlist], document.bounds[shortlist + 1]
        columns = np.concatenate(list(map(np.arange, starts, stops)))
        ids = document.ids[columns]
        row, source, similarity = np.array(found).reshape(-1, 3).T
        match, column = np.nonzero(source[:, None] == ids)
        cells = np.zeros((len(rows), len(columns)))
        cells[row[match].astype(np.int64), column] = similarity[match]
        return Grid(rows, columns, stops - starts, self._rarity[ids], self._counts[ids], cells, self._pace)

    def _shortlist(self, found: Sequence[tuple[int, int, float]], phrases: Sequence[Block], expected: int) -> Integers:
        """The passages with the most votes, from the rare words and the phrases that they share with the summary's."""
        document = self._document
        nearby = np.arange(max(expected - SHORTLIST, 0), min(expected + SHORTLIST, len(document.sentence)))
        ballots = [(nearby, 0.0)]
        for _, source, similarity in found:
            if self._rarity[source] > _COMMONEST:
                passages = self._passages_with(source, expected)
                ballots.append((passages, similarity * self._rarity[source] / np.log2(1 + len(passages))))
        for block in phrases:
            weight = self._rarity[document.ids[block.first : block.stop]].mean()
            ballots.append((document.passage[block.first : block.first + 1], block.similarity * weight / 2))
        voted, weights = zip(*ballots, strict=True)
        passages, index = np.unique(np.concatenate(voted), return_inverse=True)
        votes = np.bincount(index, np.repeat(weights, list(map(len, voted))))
        return np.sort(passages[np.lexsort((abs(passages - expected), -votes))[:SHORTLIST]])

    def _passages_with(self, word: int, expected: int) -> Integers:
        """All of them, or for a frequent word those round the expected one."""
        passages: Integers = self._postings[self._offsets[word] : self._offsets[word + 1]]
        start = max(min(int(passages.searchsorted(expected)) - _POSTINGS // 2, len(passages) - _POSTINGS), 0)
        return passages[start : start + _POSTINGS]
