"""The HMM over templates and lexical rules: Viterbi's n best paths, forward-backward, and Baum-Welch.

States are rules and observations are substrings, so a sentence is a lattice: an arc is a rule that fits a substring.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.storage.folder import Model

FIRST, LAST = "first", "last"  # the nodes at which every path begins and ends
START = -1  # the state before the first

_ADDED = 0.5  # to each state's count
_BACKING = 2.0  # counts added to each state's successors, shared out as the states are
_NEGLIGIBLE = 1e-3

Counts = Mapping[tuple[int, int], float]  # of (state, next state)


class Arc(NamedTuple):
    start: Hashable
    end: Hashable
    state: int
    emission: float = 0.0  # the log probability of its substring


Lattice = Sequence[Arc]  # every arc into a node comes before every arc out of it
Path = tuple[Arc, ...]


class RuleHmm:
    """Transitions with additive smoothing: P(b | a) = (C(a, b) + k P(b)) / (C(a) + k)."""

    def __init__(self, states: int, counts: Counts) -> None:
        self.states, self.counts = states, counts
        self._leaving: dict[int, float] = defaultdict(float)
        arriving = [_ADDED] * states
        for (previous, state), count in counts.items():
            self._leaving[previous] += count
            arriving[state] += count
        total = sum(arriving)
        self._backing = [_BACKING * count / total for count in arriving]

    @staticmethod
    def load(model: Model, prefix: str, states: int) -> "RuleHmm":
        pairs, counts = model.array(f"{prefix}pairs", np.int32), model.array(f"{prefix}counts", np.float32)
        return RuleHmm(states, dict(zip(map(tuple, pairs.tolist()), counts.tolist(), strict=True)))

    def arrays(self, prefix: str) -> dict[str, NDArray[Any]]:
        pairs = sorted(self.counts)
        counts = np.array([self.counts[pair] for pair in pairs], np.float32).round(3)
        return {f"{prefix}pairs": np.array(pairs, np.int32).reshape(-1, 2), f"{prefix}counts": counts}

    def prior(self, state: int) -> float:
        """The log of the state's share of all steps."""
        return math.log(self._backing[state] / _BACKING)

    def step(self, previous: int, arc: Arc) -> float:
        """The log probability of taking the arc from this state."""
        count = self.counts.get((previous, arc.state), 0.0) + self._backing[arc.state]
        return math.log(count / (self._leaving.get(previous, 0.0) + _BACKING)) + arc.emission

    def best(self, lattice: Lattice, n: int = 1) -> list[tuple[float, Path]]:
        """Viterbi, keeping n paths for each state at each node. Best first."""
        reached: dict[Hashable, dict[int, list[tuple[float, Path]]]] = defaultdict(dict)
        reached[FIRST][START] = [(0.0, ())]
        for arc in lattice:
            arrivals = reached[arc.end].get(arc.state, [])
            for previous, paths in reached[arc.start].items():
                step = self.step(previous, arc)
                arrivals += [(score + step, (*path, arc)) for score, path in paths]
            if arrivals:
                reached[arc.end][arc.state] = heapq.nlargest(n, arrivals, key=_score)
        return heapq.nlargest(n, (path for paths in reached[LAST].values() for path in paths), key=_score)

    def expected(self, lattice: Lattice) -> tuple[float, Counts]:
        """Forward-backward: the log probability of the lattice, and how often each transition is expected in it."""
        forward: dict[Hashable, dict[int, float]] = defaultdict(dict)
        forward[FIRST][START] = 0.0
        for arc in lattice:
            for previous, score in forward[arc.start].items():
                _add(forward[arc.end], arc.state, score + self.step(previous, arc))
        total = float(np.logaddexp.reduce(list(forward[LAST].values())))
        backward: dict[Hashable, dict[int, float]] = defaultdict(dict, {LAST: dict.fromkeys(forward[LAST], 0.0)})
        counts: dict[tuple[int, int], float] = defaultdict(float)
        for arc in reversed(lattice):
            for previous, score in forward[arc.start].items() if arc.state in backward[arc.end] else ():
                onward = self.step(previous, arc) + backward[arc.end][arc.state]
                _add(backward[arc.start], previous, onward)
                counts[previous, arc.state] += math.exp(score + onward - total)
        return total, counts

    def baum_welch(self, lattices: Sequence[Lattice], passes: int) -> "RuleHmm":
        """A lattice that holds only the paths to a known output is a labelled example; any other is unlabelled."""
        model = self
        for _ in range(passes):
            model = RuleHmm(self.states, _summed(model.expected(lattice)[1] for lattice in lattices))
        return model


def counted(states: int, paths: Iterable[Path]) -> RuleHmm:
    """The model that Baum-Welch starts from: the transitions of known paths, counted."""
    steps = (zip([START, *(arc.state for arc in path)], (arc.state for arc in path), strict=False) for path in paths)
    return RuleHmm(states, _summed({pair: 1.0} for pairs in steps for pair in pairs))


def every_path(lattice: Lattice) -> Iterator[Path]:
    """Without the HMM: all fillings, one by one, in the order of their arcs. There may be exponentially many."""
    onward: dict[Hashable, list[Arc]] = {LAST: []}
    for arc in reversed(lattice):
        if arc.end in onward:
            onward.setdefault(arc.start, []).append(arc)
    waiting: list[tuple[Hashable, Path]] = [(FIRST, ())] if FIRST in onward else []
    while waiting:
        node, path = waiting.pop()
        if node == LAST:
            yield path
        waiting += [(arc.end, (*path, arc)) for arc in onward[node]]


def _summed(parts: Iterable[Counts]) -> Counts:
    total: dict[tuple[int, int], float] = defaultdict(float)
    for counts in parts:
        for pair, count in counts.items():
            total[pair] += count
    return {pair: count for pair, count in total.items() if count >= _NEGLIGIBLE}


def _add(scores: dict[int, float], state: int, score: float) -> None:
    other = scores.get(state, -math.inf)
    scores[state] = max(score, other) + math.log1p(math.exp(-abs(score - other)))


def _score(path: tuple[float, Path]) -> float:
    return path[0]
