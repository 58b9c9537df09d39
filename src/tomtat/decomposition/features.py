"""The evidence that a block of the summary came from a block of the document, apart from the path that leads to it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tomtat.decomposition.grid import Grid
from tomtat.decomposition.words import Integers, Reals

_WINDOW = 3  # words on either side that count as context

# The range in which each feature's weight is sought.
FEATURES = {
    "words": (-3.0, 3.0),
    "rarity": (0.0, 6.0),
    "scarcity": (0.0, 4.0),
    "inexact": (-3.0, 1.0),
    "log_similarity": (0.0, 3.0),
    "neighbours": (0.0, 3.0),
    "context": (0.0, 3.0),
    "sentence": (0.0, 3.0),
    "copied_joints": (0.0, 6.0),
    "paraphrase": (-4.0, 2.0),
}


class Surroundings:
    """For each cell of a grid, how well the words round it match: those close by, and those of its whole sentence."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        weighted = grid.similarity * grid.rarity
        nearby = sliding_window_view(framed(weighted, 0, _WINDOW), len(grid.columns), axis=1).max(axis=1)
        window = sliding_window_view(framed(nearby, _WINDOW, 0), 2 * _WINDOW + 1, axis=0)
        self.context: Reals = np.sqrt(abs(window.sum(axis=2) - nearby))
        best = np.maximum.reduceat(weighted, np.cumsum(grid.sizes) - grid.sizes, axis=1)  # [row, passage]
        self.sentence: Reals = np.repeat(np.log1p(best.sum(axis=0) - best), grid.sizes, axis=1)

    def features(self, spans: Integers, similarity: Reals) -> Reals:
        """[block, feature], for rows of (start, end, first, stop) in the grid."""
        grid = self._grid
        start, end, first, stop = spans.T
        words = (end - start + stop - first) / 2
        rarity, scarcity = np.cumsum(framed(np.array([grid.rarity, grid.rarity / grid.counts]), 0, 1), axis=1)
        cells = framed(grid.similarity, 1, 1)
        inexact = similarity < 1
        columns = {
            "words": words,
            "rarity": rarity[stop] - rarity[first],
            "scarcity": scarcity[stop] - scarcity[first],
            "inexact": inexact,
            "log_similarity": words * np.log(similarity),
            "neighbours": cells[start, first] + cells[end + 1, stop + 1],
            "context": words * (self.context[start, first] + self.context[end - 1, stop - 1]) / 2,
            "sentence": words * self.sentence[start, first],
            "copied_joints": (words - 1) * ~inexact,
            "paraphrase": (words - 1) * inexact,
        }
        return np.column_stack([columns[name] for name in FEATURES])


def framed(cells: Reals, rows: int, columns: int) -> Reals:
    """Inside a frame of zeros; on arrays so small, np.pad is several times slower."""
    height, width = cells.shape
    whole = np.zeros((height + 2 * rows, width + 2 * columns))
    whole[rows : rows + height, columns : columns + width] = cells
    return whole
