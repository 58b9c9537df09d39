"""The paths through a finished search that differ in their words, best first: lazily, as in Huang and Chiang (2005)."""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import numpy as np

from tomtat.rewriting.search import Stacks


class Path(NamedTuple):
    score: float
    options: tuple[int, ...]  # in output order
    words: tuple[int, ...]


@dataclass(slots=True)
class _Node:
    """A hypothesis, with those that were merged into it."""

    waiting: list[tuple[float, int, int]]  # a heap of (cost, hypothesis, rank of the path to the one before it)
    last: tuple[int, int] | None = None  # what was last taken from the heap
    found: list[Path] = field(default_factory=list)
    seen: set[tuple[int, ...]] = field(default_factory=set)


def paths(stacks: Stacks, words_of: Callable[[int], tuple[int, ...]]) -> Iterator[Path]:
    """Many ways to cut the input give the same words. Each node drops its repeats, so they never multiply."""
    scores, backs, options, groups = (stacks.hypotheses[name] for name in ("score", "back", "option", "group"))
    nodes = {0: _Node([], found=[Path(scores.item(0), (), ())])}

    def losers(winner: int) -> list[int]:
        first = winner - winner % stacks.pops
        rows = first + np.flatnonzero(groups[first : first + stacks.pops] == groups[winner])
        return [row for row in rows.tolist() if row != winner]

    def nth(winner: int, rank: int) -> Path | None:
        node = nodes.get(winner) or nodes.setdefault(winner, _Node([(-scores.item(winner), winner, 0)]))
        while len(node.found) <= rank:
            if node.last:
                (row, before), node.last = node.last, None
                for loser in losers(winner) if (row, before) == (winner, 0) else ():
                    heapq.heappush(node.waiting, (-scores.item(loser), loser, 0))
                if further := nth(back := backs.item(row), before + 1):
                    heapq.heappush(
                        node.waiting, (scores.item(back) - further.score - scores.item(row), row, before + 1)
                    )
            if not node.waiting:
                return None
            cost, row, before = heapq.heappop(node.waiting)
            node.last, option = (row, before), options.item(row)
            if (start := nth(backs.item(row), before)) and (words := start.words + words_of(option)) not in node.seen:
                node.seen.add(words)
                node.found.append(Path(-cost, (*start.options, option), words))
        return node.found[rank]

    best = stacks.kept.item(-1, 0)
    for rank in count() if best >= 0 else ():
        if (path := nth(best, rank)) is None:
            return
        yield path
