import random
from itertools import pairwise

import numpy as np
import pytest

from tomtat.lm.kneser_ney import estimate
from tomtat.rewriting.decoder import Beam, Decoder
from tomtat.rewriting.options import Option, as_arrays

WORDS = list("abcdef")
WEIGHTS = {"lm": 0.7, "distortion": -0.3, "fit": 1.0}
WIDE = Beam(size=3000, pops=30_000, distortion_limit=10)


@pytest.fixture(scope="module")
def lm():
    words = np.random.default_rng(0).choice(len(WORDS), 600, p=[0.4, 0.2, 0.15, 0.1, 0.1, 0.05])
    return estimate(words, np.arange(0, 601, 6), WORDS, 3)


def random_options(rng, length):
    spans = [(i, i + 1) for i in range(length)] * 2 + [(i, i + 2) for i in range(length - 1) if rng.random() < 0.6]
    return [Option(*span, tuple(rng.choices(WORDS, k=rng.randint(0, 2))), {"fit": -rng.random()}) for span in spans]


def every_path(options, length, limit, walls=(), covered=frozenset()):
    if len(covered) == length:
        yield []
        return
    gap = min(set(range(length)) - covered)
    reach = min([gap + limit, *(wall for wall in walls if wall > gap)])
    for option in options:
        span = set(range(option.start, option.end))
        if not span & covered and (option.start == gap or option.end <= reach):
            yield from ([option, *rest] for rest in every_path(options, length, limit, walls, covered | span))


def score(path, lm):
    jumps = path[0].start + sum(abs(b.start - a.end) for a, b in pairwise(path))
    fluency = lm.score([word for option in path for word in option.words])
    return WEIGHTS["lm"] * fluency + WEIGHTS["distortion"] * jumps + sum(option.features["fit"] for option in path)


@pytest.mark.parametrize("limit", [0, 2, 3, 10])
@pytest.mark.parametrize("seed", range(6))
def test_n_best_equals_brute_force(lm, seed, limit):
    rng = random.Random(seed)
    length = rng.randint(1, 5 if limit < 10 else 4)
    options = random_options(rng, length)
    best = {}
    for path in every_path(options, length, limit):
        words = tuple(word for option in path for word in option.words)
        best[words] = max(best.get(words, -np.inf), score(path, lm))
    found = Decoder([lm], WEIGHTS, WIDE._replace(distortion_limit=limit)).decode(length, options, n_best=8)
    assert [d.score for d in found] == pytest.approx(sorted(best.values(), reverse=True)[: len(found)], abs=1e-3)
    assert [d.score for d in found] == pytest.approx([score(d.options, lm) for d in found], abs=1e-3)
    assert len(found) == min(8, len(best))


@pytest.mark.parametrize("seed", range(5))
def test_nothing_crosses_a_wall(lm, seed):
    options = random_options(random.Random(seed), 5)
    decoder = Decoder([lm], WEIGHTS, WIDE)
    lattice = decoder.search(5, as_arrays(options, decoder.option_features, decoder.encode), walls=[2])
    expected = max(score(path, lm) for path in every_path(options, 5, 10, walls=[2]))
    assert next(lattice.best(1))[0] == pytest.approx(expected, abs=1e-3)


def test_features_times_weights_give_the_score(lm):
    weights = {**WEIGHTS, "monotone_back": 0.2, "swap_back": 0.1, "apart_forward": 0.3, "swap_forward": -0.2}
    decoder = Decoder([lm], weights, WIDE)
    for seed in range(10):
        options = as_arrays(random_options(random.Random(seed), 5), decoder.option_features, decoder.encode)
        lattice = decoder.search(5, options)
        best, path = next(lattice.best(1))
        totals = lattice.features([path, path]) @ [weights.get(name, 0) for name in decoder.features]
        assert totals == pytest.approx([best, best], abs=1e-3)


def test_a_narrow_beam_still_covers_a_long_input_once(lm):
    options = [*random_options(random.Random(1), 100), Option(100, 180, ("a",), {})]
    (found,) = Decoder([lm], WEIGHTS, Beam(2, 3, 6)).decode(180, options)
    assert sorted(i for option in found.options for i in range(option.start, option.end)) == list(range(180))


def test_options_that_leave_a_hole_give_nothing(lm):
    assert Decoder([lm], WEIGHTS).decode(3, [Option(0, 1, ("a",), {}), Option(2, 3, ("b",), {})]) == []
