"""The states of one summary passage, and the evidence for each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tomtat.decomposition.grid import Grid
from tomtat.decomposition.jumps import jump_kinds
from tomtat.decomposition.phrases import Block
from tomtat.decomposition.words import Integers, Reals, Words

PLACES = 8  # states for each summary word
_WINDOW = 3  # words on either side that count as context

# The range in which each feature's weight is sought.
FEATURES = {
    "words": (-3.0, 3.0),
    "rarity": (0.0, 6.0),
    "inexact": (-3.0, 1.0),
    "log_similarity": (0.0, 3.0),
    "neighbours": (0.0, 3.0),
    "context": (0.0, 3.0),
    "sentence": (0.0, 3.0),
    "copied_joints": (0.0, 6.0),
    "paraphrase": (-4.0, 2.0),
}


class Lattice(NamedTuple):
    """States in the summary's order. The first and the last are a path's start and end, and cover no words."""

    blocks: list[Block]
    features: Reals  # [state, feature]
    jumps: NDArray[np.uint8]  # [to, from]


def build_lattice(grid: Grid, phrases: Sequence[Block], document: Words, rarity: Reals) -> Lattice:
    """The likeliest places of each word, and those of the phrases that lie in the grid. Rarity is by vocabulary."""
    weight = rarity[document.ids[grid.columns]]
    context, sentence = _context(grid.similarity, weight), _sentence_support(grid, weight, document)
    states = np.concatenate([_word_states(grid, context + sentence), _phrase_states(grid, phrases)])
    states = states[np.argsort(states[:, 0], kind="stable")]
    spans, similarity = states[:, :4].astype(np.int64), states[:, 4]
    features = _features(spans, similarity, grid.similarity, weight, context, sentence)
    start, end, first, stop = spans.T
    spans = np.column_stack(
        [start + grid.rows.start, end + grid.rows.start, grid.columns[first], grid.columns[stop - 1] + 1]
    )
    blocks = list(map(Block, *spans.T.tolist(), similarity.tolist()))
    nothing = Block(0, 0, 0, 0, 1.0)
    return Lattice([nothing, *blocks, nothing], _framed(features, 1, 0), jump_kinds(spans, document))


def _word_states(grid: Grid, support: Reals) -> Reals:
    """Rows of (start, end, first, stop, similarity), in the grid's coordinates."""
    row, column = np.nonzero(grid.similarity)
    similarity = grid.similarity[row, column]
    drift = abs(grid.columns[column] - (row + grid.rows.start) * grid.pace)
    # Edges have less context than the middle, so in a run of one word only drift tells its places apart.
    promise = np.minimum(support[row, column], 3.0).round(1) + 2 * np.log(similarity)
    order = np.lexsort((drift, -promise, row))
    kept = np.sort(order[np.arange(len(row)) - np.searchsorted(row, row) < PLACES])
    return np.column_stack([row, row + 1, column, column + 1, similarity])[kept]


def _phrase_states(grid: Grid, phrases: Sequence[Block]) -> Reals:
    start, end, first, stop, similarity = np.array(phrases).reshape(-1, 5).T
    column = np.minimum(np.searchsorted(grid.columns, first), len(grid.columns) - 1)
    states = [start - grid.rows.start, end - grid.rows.start, column, column + stop - first, similarity]
    inside: Reals = np.column_stack(states)[grid.columns[column] == first]
    return inside


def _context(similarity: Reals, weight: Reals) -> Reals:
    """For each cell, how much the words round its row match those round its column."""
    size = 2 * _WINDOW + 1
    nearby = sliding_window_view(_framed(similarity * weight, 0, _WINDOW), similarity.shape[1], axis=1).max(axis=1)
    summed: Reals = sliding_window_view(_framed(nearby, _WINDOW, 0), size, axis=0).sum(axis=2) - nearby
    return summed


def _sentence_support(grid: Grid, weight: Reals, document: Words) -> Reals:
    """For each cell, how much of the rest of the summary passage its document passage could give."""
    _, starts, passage = np.unique(document.passage[grid.columns], return_index=True, return_inverse=True)
    best = np.maximum.reduceat(grid.similarity * weight, starts, axis=1)  # [row, passage]
    support: Reals = np.log1p(best.sum(axis=0) - best)[:, passage]
    return support


def _features(
    spans: Integers, similarity: Reals, cells: Reals, weight: Reals, context: Reals, sentence: Reals
) -> Reals:
    """[state, feature], in the order of FEATURES."""
    start, end, first, stop = spans.T
    words = (end - start + stop - first) / 2
    rarity = np.concatenate([[0], np.cumsum(weight)])
    framed = _framed(cells, 1, 1)
    inexact = similarity < 1
    columns = {
        "words": words,
        "rarity": rarity[stop] - rarity[first],
        "inexact": inexact,
        "log_similarity": words * np.log(similarity),
        "neighbours": framed[start, first] + framed[end + 1, stop + 1],
        "context": words * np.sqrt(abs(context[start, first] + context[end - 1, stop - 1]) / 2),
        "sentence": words * sentence[start, first],
        "copied_joints": (words - 1) * ~inexact,
        "paraphrase": (words - 1) * inexact,
    }
    return np.column_stack([columns[name] for name in FEATURES])


def _framed(cells: Reals, rows: int, columns: int) -> Reals:
    """With a frame of zeros; on arrays so small, np.pad takes ten times as long."""
    height, width = cells.shape
    framed = np.zeros((height + 2 * rows, width + 2 * columns))
    framed[rows : rows + height, columns : columns + width] = cells
    return framed
