"""The best path through a lattice, with or without the inside check.

A path scores the gains of its states and the weights of its jumps, all as logarithms. It may pass over any word,
which then has no source.
"""

from collections.abc import Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.decomposition.jumps import Jump
from tomtat.decomposition.lattice import Lattice
from tomtat.decomposition.words import Integers, Reals
from tomtat.jit import inlined, kernel


class Weights(NamedTuple):
    """Along the last axis; in tuning, one row for each genome."""

    jumps: Reals  # in the order of Jump, up to FAR
    features: Reals  # in the order of FEATURES

    def transitions(self) -> Reals:
        """The weight of every kind of Jump."""
        return np.concatenate([self.jumps, np.broadcast_to([0, -np.inf], (*self.jumps.shape[:-1], 2))], axis=-1)

    def gains(self, lattice: Lattice) -> Reals:
        return self.features @ lattice.features.T


def viterbi(lattice: Lattice, weights: Weights, used: Set[int]) -> list[int]:
    """The states of the best path, however often it takes the same document word."""
    _, back = forward(weights.gains(lattice), lattice.jumps, weights.transitions(), False)
    return _path(back)


def inside_check(lattice: Lattice, weights: Weights, used: Set[int]) -> list[int]:
    """The states of a good path that takes no document word twice, nor any that earlier sentences have used."""
    unused = [used.isdisjoint(block.sources) for block in lattice.blocks]
    gain = np.where(unused, weights.gains(lattice), -np.inf)
    _, back = forward(gain, lattice.jumps, weights.transitions(), True)
    return _path(back)


def _path(back: Integers) -> list[int]:
    path = [len(back) - 1]
    while path[-1]:
        path.append(int(back[path[-1]]))
    return path[-2:0:-1]


@kernel
def forward(gain: Reals, jumps: NDArray[np.uint8], transition: Reals, check: bool) -> tuple[Reals, Integers]:
    """score[s] is the best path's that ends in state s, and back[s] is the state before s on that path."""
    score = np.zeros(len(gain))
    back = np.zeros(len(gain), np.int64)
    for state in range(1, len(gain)):
        best = 0.0  # from the start
        for previous in range(state - 1, 0, -1):
            arrival = score[previous] + transition[jumps[state, previous]]
            if arrival > best and not (check and _repeats(state, previous, back, jumps)):
                best, back[state] = arrival, previous
        score[state] = best + gain[state]
    return score, back


@inlined
def _repeats(state: int, previous: int, back: Integers, jumps: NDArray[np.uint8]) -> bool:
    """Whether the path that ends in `previous` has taken a document word of `state`."""
    while previous > 0 and jumps[state, previous] != Jump.OVERLAP.value:
        previous = back[previous]
    return previous > 0


@kernel
def checked_paths(gains: Reals, jumps: NDArray[np.uint8], transitions: Reals, taken: Reals) -> None:
    """The inside check under many sets of weights at once: sets taken[set, state] to 1 along each one's path."""
    for row in range(len(gains)):
        _, back = forward(gains[row], jumps, transitions[row], True)
        state = back[len(back) - 1]
        while state > 0:
            taken[row, state] = 1.0
            state = back[state]
