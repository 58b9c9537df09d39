"""A genetic algorithm over genes between 0 and 1: tournaments, blend crossover, mutation and an elite of one."""

from collections.abc import Callable, Iterable

import numpy as np

from tomtat.decomposition.words import Reals

_TOURNAMENT = 3
_OVERSHOOT = 0.4  # how far past its parents a child's gene may lie, as a share of their distance


def evolve(fitness: Callable[[Reals], Reals], founder: Reals, size: int, generations: Iterable[int]) -> Reals:
    """The fittest genome met, never worse than the founder. `fitness` scores a whole population, a genome a row."""
    random = np.random.default_rng(0)
    population, best = random.random((size, len(founder))), founder
    for _ in generations:
        population[0] = best
        scores = fitness(population)
        best = population[scores.argmax()].copy()
        mothers, fathers = (population[_winners(scores, random)] for _ in range(2))
        population = mothers + random.uniform(-_OVERSHOOT, 1 + _OVERSHOOT, population.shape) * (fathers - mothers)
        mutated = random.random(population.shape) < 0.5 / len(founder)
        population = np.where(mutated, random.random(population.shape), population.clip(0, 1))
    return best


def _winners(scores: Reals, random: np.random.Generator) -> list[int]:
    rivals = random.integers(len(scores), size=(len(scores), _TOURNAMENT))
    winners: list[int] = rivals[np.arange(len(scores)), scores[rivals].argmax(axis=1)].tolist()
    return winners
