"""The states of one summary passage: where each of its words and phrases may have come from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.decomposition.features import Surroundings, framed
from tomtat.decomposition.grid import Grid
from tomtat.decomposition.jumps import jump_kinds
from tomtat.decomposition.phrases import Block
from tomtat.decomposition.words import Reals, Words

PLACES = 8  # states for each summary word
_AMPLE_SUPPORT = 3.0  # beyond this, the place that keeps pace wins, so that repetitive text is followed in order


class Lattice(NamedTuple):
    """States in the summary's order. The first and the last are a path's start and end, and cover no words."""

    blocks: list[Block]
    features: Reals  # [state, feature]
    jumps: NDArray[np.uint8]  # [to, from]


def build_lattice(grid: Grid, phrases: Sequence[Block], document: Words, inverted: bool) -> Lattice:
    """The likeliest places of each word, and those of the phrases that lie in the grid."""
    surroundings = Surroundings(grid)
    states = np.concatenate([_word_states(grid, surroundings), _phrase_states(grid, phrases)])
    states = states[np.argsort(states[:, 0], kind="stable")]
    local, similarity = states[:, :4].astype(np.int64), states[:, 4]
    start, end, first, stop = local.T
    offset = grid.rows.start
    spans = np.column_stack([start + offset, end + offset, grid.columns[first], grid.columns[stop - 1] + 1])
    nothing = Block(0, 0, 0, 0, 1.0)
    blocks = [nothing, *map(Block, *spans.T.tolist(), similarity.tolist()), nothing]
    features = framed(surroundings.features(local, similarity), 1, 0)
    return Lattice(blocks, features, jump_kinds(spans, document, inverted))


def _word_states(grid: Grid, surroundings: Surroundings) -> Reals:
    """Rows of (start, end, first, stop, similarity), in the grid's coordinates."""
    cells = row, column = np.nonzero(grid.similarity)
    similarity = grid.similarity[cells]
    support = np.minimum(surroundings.context[cells] + surroundings.sentence[cells], _AMPLE_SUPPORT)
    drift = abs(grid.columns[column] - (row + grid.rows.start) * grid.pace)
    order = np.lexsort((drift, -support - 2 * np.log(similarity), row))
    rank = np.arange(len(row)) - np.searchsorted(row, row)
    states: Reals = np.column_stack([row, row + 1, column, column + 1, similarity])[np.sort(order[rank < PLACES])]
    return states


def _phrase_states(grid: Grid, phrases: Sequence[Block]) -> Reals:
    start, end, first, stop, similarity = np.array(phrases).reshape(-1, 5).T
    column = np.minimum(np.searchsorted(grid.columns, first), len(grid.columns) - 1)
    states = [start - grid.rows.start, end - grid.rows.start, column, column + stop - first, similarity]
    inside: Reals = np.column_stack(states)[grid.columns[column] == first]
    return inside
