"""One set of links from the two directions' posteriors: grow-diag-final-and (Koehn, Och and Marcu 2003)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment.agreement import agreed
from tomtat.alignment.em import Parameters, posteriors
from tomtat.alignment.shards import Direction, Floats, Shard, grid
from tomtat.jit import kernel

SURE, GROW, FINAL = 0.2, 0.2, 0.5
REACH, DOUBT = 1.0, 0.0


class Links(NamedTuple):
    source: NDArray[np.int32]  # [link], position in its sentence
    target: NDArray[np.int32]
    counts: NDArray[np.int64]  # [pair], its number of links
    scores: Floats  # [pair]


def decode(shard: Shard, parameters: list[Parameters]) -> Links:
    forward, backward = (direction.cells for direction in posteriors(shard, parameters))
    return symmetrise(shard, forward, backward)


def symmetrise(shard: Shard, forward: Floats, backward: Floats) -> Links:
    pairs = shard.forward
    either = np.maximum(
        agreed(pairs, forward, backward, REACH, DOUBT), agreed(shard.directions[1], backward, forward, REACH, DOUBT)
    )
    linked = (forward * backward > SURE).astype(np.float32)
    _grow_all(pairs, linked, either, GROW, FINAL)
    cells = np.flatnonzero(linked)
    pair = np.searchsorted(pairs.cell_offsets, cells, side="right") - 1
    source, target = np.divmod(cells - pairs.cell_offsets[pair], np.diff(pairs.generated_offsets)[pair])
    size = len(pairs.cell_offsets) - 1
    words = np.diff(pairs.given_offsets) + np.diff(pairs.generated_offsets)
    scores = 2 * np.bincount(pair, np.sqrt(forward[cells] * backward[cells]), size) / np.maximum(words, 1)
    return Links(
        source.astype(np.int32), target.astype(np.int32), np.bincount(pair, minlength=size), scores.astype(np.float32)
    )


@kernel
def _grow_all(pairs: Direction, linked: Floats, belief: Floats, grow: float, final: float) -> None:
    for n in range(len(pairs.cell_offsets) - 1):
        grow_diag_final_and(grid(linked, pairs, n), grid(belief, pairs, n), grow, final)


@kernel
def grow_diag_final_and(linked: Floats, belief: Floats, grow: float, final: float) -> None:
    """Adds believed links that touch a link and cover a new word; then those that cover two new words."""
    rows, columns = linked.shape
    in_row, in_column = np.zeros(rows, np.float32), np.zeros(columns, np.float32)
    for j in range(rows):
        for i in range(columns):
            in_row[j] += linked[j, i]
            in_column[i] += linked[j, i]
    growing = True
    while growing:
        growing = False
        for j in range(rows):
            for i in range(columns):
                if (
                    belief[j, i] > grow
                    and not (in_row[j] and in_column[i])
                    and (_touches(linked, j, i) or (belief[j, i] > final and not in_row[j] and not in_column[i]))
                ):
                    linked[j, i] = in_row[j] = in_column[i] = 1
                    growing = True


@kernel
def _touches(linked: Floats, j: int, i: int) -> bool:
    for row in range(max(j - 1, 0), min(j + 2, linked.shape[0])):
        for column in range(max(i - 1, 0), min(i + 2, linked.shape[1])):
            if linked[row, column]:
                return True
    return False
