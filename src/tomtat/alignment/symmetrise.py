"""One set of links from the two directions' posteriors: grow-diag-final-and (Koehn, Och and Marcu 2003)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment.agreement import agreed
from tomtat.alignment.em import Parameters, posteriors
from tomtat.alignment.shards import Direction, Floats, Shard, grid
from tomtat.jit import kernel

BOTH = 0.3  # a link is in the intersection when the product of its posteriors passes this
EITHER = 0.35  # and in the union when one posterior, times its backing from the other, passes this


class Links(NamedTuple):
    source: NDArray[np.int32]  # [link], position in its sentence
    target: NDArray[np.int32]
    counts: NDArray[np.int64]  # [pair], its number of links
    agreement: NDArray[np.float64]  # [pair], the sum over its links of the posteriors' geometric mean


def decode(shard: Shard, parameters: list[Parameters]) -> Links:
    forward, backward = (direction.cells for direction in posteriors(shard, parameters))
    pairs, reverse = shard.directions
    both = forward * backward
    either = np.maximum(agreed(pairs, forward, backward, 1.0), agreed(reverse, backward, forward, 1.0))
    linked = (both > BOTH).astype(np.float32)
    _grow_all(pairs, linked, (either > EITHER).astype(np.float32))
    cells = np.flatnonzero(linked)
    pair = np.searchsorted(pairs.cell_offsets, cells, side="right") - 1
    source, target = np.divmod(cells - pairs.cell_offsets[pair], np.diff(pairs.generated_offsets)[pair])
    size = len(pairs.cell_offsets) - 1
    agreement = np.bincount(pair, np.sqrt(np.abs(both[cells])), size).astype(float)
    return Links(source.astype(np.int32), target.astype(np.int32), np.bincount(pair, minlength=size), agreement)


@kernel
def _grow_all(pairs: Direction, linked: Floats, union: Floats) -> None:
    for n in range(len(pairs.cell_offsets) - 1):
        grow_diag_final_and(grid(linked, pairs, n), grid(union, pairs, n))


@kernel
def grow_diag_final_and(linked: Floats, union: Floats) -> None:
    """Adds the union's links that touch a link and cover a new word; then those that cover two new words."""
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
                if union[j, i] and not (in_row[j] and in_column[i]) and _touches(linked, j, i):
                    linked[j, i] = in_row[j] = in_column[i] = 1
                    growing = True
    for j in range(rows):
        for i in range(columns):
            if union[j, i] and not in_row[j] and not in_column[i]:
                linked[j, i] = in_row[j] = in_column[i] = 1


@kernel
def _touches(linked: Floats, j: int, i: int) -> bool:
    for row in range(max(j - 1, 0), min(j + 2, linked.shape[0])):
        for column in range(max(i - 1, 0), min(i + 2, linked.shape[1])):
            if linked[row, column]:
                return True
    return False
