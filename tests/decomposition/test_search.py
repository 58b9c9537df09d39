"""Each search against all the paths of small random lattices."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from tomtat.corpora.linked import spaced
from tomtat.decomposition import outside
from tomtat.decomposition.genetic import evolve
from tomtat.decomposition.jumps import Jump, jump_kinds
from tomtat.decomposition.lattice import Lattice
from tomtat.decomposition.outside import a_star, genetic_search, tied_steps
from tomtat.decomposition.phrases import Block
from tomtat.decomposition.viterbi import Weights, checked_paths, inside_check, viterbi
from tomtat.decomposition.words import Words

LENGTH = 3  # of each of the document's sentences
PARAGRAPHS = [0, 0, 0, 0, 0, 0, 0, 1, 2]
DOCUMENT = Words.of_tokens([spaced(["w"] * LENGTH)] * len(PARAGRAPHS), PARAGRAPHS, "en")
SEEDS = range(150)


def problem(seed):
    """States crowd into a few sentences, so that paths often repeat a word."""
    random = np.random.default_rng(seed)
    sentences = random.integers(len(PARAGRAPHS), size=random.integers(1, 4))
    blocks = []
    for start in sorted(random.integers(6, size=9).tolist()):
        length = int(random.choice([1, 1, 2]))
        first = int(random.choice(sentences) * LENGTH + random.integers(LENGTH - length + 1))
        blocks.append(Block(start, start + length, first, first + length, 1.0))
    nothing = Block(0, 0, 0, 0, 1.0)
    features = np.array([0, *random.uniform(-1, 7, len(blocks)), 0])[:, None]
    lattice = Lattice([nothing, *blocks, nothing], features, jump_kinds(np.array(blocks, int)[:, :4], DOCUMENT))
    weights = Weights(-np.sort(random.uniform(0, 4, 7)), np.ones(1))
    return lattice, weights, set(random.integers(len(DOCUMENT), size=4).tolist())


def kind(a, b):
    """The rules, one pair at a time."""
    one, other = a.first // LENGTH, b.first // LENGTH
    if set(a.sources) & set(b.sources):
        return Jump.OVERLAP
    if one == other:
        return {0: Jump.ADJACENT, 1: Jump.LATER_IN_SENTENCE, -1: Jump.EARLIER_IN_SENTENCE}[np.sign(b.first - a.stop)]
    if abs(one - other) >= (6 if PARAGRAPHS[one] == PARAGRAPHS[other] else 3):
        return Jump.FAR
    return Jump.NEAR_AHEAD if other > one else Jump.NEAR_BEHIND


def score(path, lattice, weights):
    blocks = [lattice.blocks[state] for state in path]
    if any(a.end > b.start for a, b in pairwise(blocks)):
        return -np.inf
    return lattice.features[list(path)].sum() + sum(weights.jumps[kind(a, b)] for a, b in pairwise(blocks))


def all_paths(lattice):
    states = range(1, len(lattice.blocks) - 1)
    return [path for size in range(7) for path in combinations(states, size)]


def repeats(path, lattice, used=frozenset()):
    words = [word for state in path for word in lattice.blocks[state].sources]
    return len(words) - len(set(words) - used)


def tied_paths(ties, state):
    """Each with the score that it loses."""
    if state == 0:
        return [((), 0.0)]
    return [((*path, p), lost + loss) for p, loss in ties[state] for path, lost in tied_paths(ties, p)]


def test_viterbi_equals_brute_force():
    for lattice, weights, used in map(problem, SEEDS):
        best = max(score(path, lattice, weights) for path in all_paths(lattice))
        assert score(viterbi(lattice, weights, used), lattice, weights) == pytest.approx(best)


def test_the_inside_check_never_repeats_and_is_nearly_always_the_best_path_that_does_not():
    optimal = needed = 0
    for lattice, weights, used in map(problem, SEEDS):
        path = inside_check(lattice, weights, used)
        assert repeats(path, lattice, used) == 0
        best = max(score(p, lattice, weights) for p in all_paths(lattice) if not repeats(p, lattice, used))
        optimal += score(path, lattice, weights) == pytest.approx(best)
        needed += repeats(viterbi(lattice, weights, used), lattice, used) > 0
    assert needed > len(SEEDS) / 2
    assert optimal > 0.8 * len(SEEDS)


def test_tuning_sees_the_paths_of_the_inside_check():
    for lattice, weights, _ in map(problem, SEEDS):
        taken = np.zeros((1, len(lattice.blocks)))
        checked_paths(weights.gains(lattice)[None], lattice.jumps, weights.transitions()[None], taken)
        assert np.flatnonzero(taken).tolist() == inside_check(lattice, weights, set())


def test_a_star_finds_the_fewest_repeats_among_tied_paths_and_then_the_best_score():
    for lattice, weights, used in map(problem, SEEDS):
        tied = tied_paths(tied_steps(lattice, weights), len(lattice.blocks) - 1)
        fewest, least_lost = min((repeats(path, lattice, used), lost) for path, lost in tied)
        path = a_star(lattice, weights, used)
        best = score(viterbi(lattice, weights, used), lattice, weights)
        assert repeats(path, lattice, used) == fewest
        assert score(path, lattice, weights) == pytest.approx(best - least_lost)


def test_a_star_still_gives_a_path_when_it_runs_out_of_expansions(monkeypatch):
    monkeypatch.setattr(outside, "_MOST_EXPANSIONS", 1)
    for lattice, weights, used in map(problem, SEEDS):
        tied = tied_paths(tied_steps(lattice, weights), len(lattice.blocks) - 1)
        assert (0, *a_star(lattice, weights, used)) in {path for path, _ in tied}


def test_the_genetic_search_lies_between_viterbi_and_a_star():
    matched = 0
    for lattice, weights, used in map(problem, range(50)):
        least, found, most = (
            repeats(f(lattice, weights, used), lattice, used) for f in (a_star, genetic_search, viterbi)
        )
        assert least <= found <= most
        matched += found == least
    assert matched >= 45


def test_evolution_finds_a_peak_and_repeats_itself():
    peak = np.linspace(0.1, 0.9, 8)
    runs = [evolve(lambda genomes: -abs(genomes - peak).sum(axis=1), np.zeros(8), 200, range(40)) for _ in range(2)]
    assert runs[0] == pytest.approx(peak, abs=0.02)
    assert (runs[0] == runs[1]).all()
