"""The outside check: keep all of Viterbi's tied paths, then search them for the one with the fewest repeats."""

import heapq
from collections.abc import Set
from typing import NamedTuple

import numpy as np

from tomtat.decomposition.genetic import evolve
from tomtat.decomposition.lattice import Lattice
from tomtat.decomposition.viterbi import Weights, forward
from tomtat.decomposition.words import Reals

TIE = 4.0  # scores are real numbers and seldom equal: a step counts as tied if it loses less than about one jump
_MOST_TIES = 4
_MOST_EXPANSIONS = 400
_POPULATION, _GENERATIONS = 24, 12

Ties = dict[int, list[tuple[int, float]]]
"""For each state on a tied path, the states that may come before it and the score lost by each, the best first."""


def tied_steps(lattice: Lattice, weights: Weights) -> Ties:
    transition = weights.transitions()
    score, _ = forward(weights.gains(lattice), lattice.jumps, transition, False)
    arrival = score + transition[lattice.jumps]
    ties: Ties = {}
    reached = {len(score) - 1}
    for state in range(len(score) - 1, 0, -1):
        if state in reached:
            loss = arrival[state].max() - arrival[state]
            best = np.argsort(loss, kind="stable")[:_MOST_TIES].tolist()
            ties[state] = [(previous, float(loss[previous])) for previous in best if loss[previous] < TIE]
            reached.update(previous for previous, _ in ties[state])
    return ties


class _Node(NamedTuple):
    """The end of a path, from its first state so far. Nodes sort by fewest repeats, then by least loss."""

    bound: int
    loss: float
    path: tuple[int, ...]
    repeats: int
    taken: frozenset[int]


def a_star(lattice: Lattice, weights: Weights, used: Set[int]) -> list[int]:
    """Searches from the end. The problem is NP-hard: past a limit of expansions, the path is finished greedily."""
    ties = tied_steps(lattice, weights)
    unavoidable, earlier = _outlook(lattice, ties, used)
    frontier = [_Node(0, 0.0, (len(lattice.blocks) - 1,), 0, frozenset())]
    expanded: set[tuple[int, frozenset[int]]] = set()
    while (node := heapq.heappop(frontier)).path[0] > 0:
        if len(expanded) >= _MOST_EXPANSIONS:
            frontier.clear()
        elif (node.path[0], node.taken) in expanded:
            continue
        expanded.add((node.path[0], node.taken))
        for state, loss in ties[node.path[0]]:
            sources = lattice.blocks[state].sources
            repeats = node.repeats + sum(word in used or word in node.taken for word in sources)
            taken = node.taken.union(sources) & earlier[state]
            child = _Node(repeats + unavoidable[state], node.loss + loss, (state, *node.path), repeats, taken)
            heapq.heappush(frontier, child)
    return list(node.path[1:-1])


def _outlook(lattice: Lattice, ties: Ties, used: Set[int]) -> tuple[dict[int, int], dict[int, set[int]]]:
    """Before each state: the fewest words of earlier sentences that a path must repeat, and all words it may take."""
    unavoidable = {0: 0}
    earlier: dict[int, set[int]] = {0: set()}
    for state in sorted(ties):
        steps = [(previous, lattice.blocks[previous].sources) for previous, _ in ties[state]]
        unavoidable[state] = min(unavoidable[p] + sum(word in used for word in sources) for p, sources in steps)
        earlier[state] = {word for previous, sources in steps for word in (*earlier[previous], *sources)}
    return unavoidable, earlier


def genetic_search(lattice: Lattice, weights: Weights, used: Set[int]) -> list[int]:
    """A genome has a gene for each state, which picks the tied step out of it."""
    ties = tied_steps(lattice, weights)
    choices = np.array([len(steps) for steps in ties.values()])

    def walk(genome: Reals) -> tuple[list[int], float]:
        picks = dict(zip(ties, np.minimum(genome * choices, choices - 1).astype(int).tolist(), strict=True))
        path, lost = [len(lattice.blocks) - 1], 0.0
        while path[-1] > 0:
            state, loss = ties[path[-1]][picks[path[-1]]]
            path.append(state)
            lost += loss
        sources = [word for state in path for word in lattice.blocks[state].sources]
        repeats = len(sources) - len({word for word in sources if word not in used})
        return path[-2:0:-1], repeats + lost / (1 + lost)  # no loss outweighs a repeat

    def fitness(population: Reals) -> Reals:
        return np.array([-walk(genome)[1] for genome in population])

    founder = np.zeros(len(ties))  # Viterbi's own path
    path, cost = walk(founder)
    return path if cost == 0 else walk(evolve(fitness, founder, _POPULATION, range(_GENERATIONS)))[0]
