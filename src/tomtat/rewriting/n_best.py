"""The paths through a finished search, best first."""

import heapq
from collections.abc import Iterator
from functools import cache

import numpy as np

from tomtat.rewriting.search import Stacks


def paths(stacks: Stacks) -> Iterator[tuple[float, list[int]]]:
    """Scores and options in output order. A later path leaves an earlier one for a hypothesis that lost a merge."""
    scores, backs, options, groups = (stacks.hypotheses[name] for name in ("score", "back", "option", "group"))

    @cache
    def ancestry(row: int) -> tuple[int, ...]:
        rows = [row]
        while (row := backs.item(row)) > 0:
            rows.append(row)
        return tuple(rows)

    @cache
    def losers(winner: int) -> list[tuple[float, int]]:
        """The others of its group, with what each loses to it, least first."""
        first = winner - winner % stacks.pops
        rows = (first + np.flatnonzero(groups[first : first + stacks.pops] == groups[winner])).tolist()
        return sorted((scores.item(winner) - scores.item(row), row) for row in rows if row != winner)

    def branch(score: float, path: tuple[int, ...], place: int, rank: int) -> None:
        if rank < len(rivals := losers(path[place])):
            heapq.heappush(branches, (rivals[rank][0] - score, score, path, place, rank))

    branches: list[tuple[float, float, tuple[int, ...], int, int]] = []
    if (best := stacks.kept.item(-1, 0)) < 0:
        return
    score, path, place = scores.item(best), ancestry(best), -1
    while True:
        yield score, [options.item(row) for row in reversed(path)]
        for later in range(place + 1, len(path)):
            branch(score, path, later, 0)
        if not branches:
            return
        cost, parent_score, parent, place, rank = heapq.heappop(branches)
        branch(parent_score, parent, place, rank + 1)
        score, path = -cost, parent[:place] + ancestry(losers(parent[place])[rank][1])
