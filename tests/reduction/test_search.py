import random
from itertools import product

import pytest

from tomtat.guards.outline import Outline
from tomtat.guards.reduction import Limits
from tomtat.reduction.search import best_reductions
from tomtat.syntax.parsed import ParsedSentence, spaced


def random_limits(rng, binding):
    n = rng.randint(1, 8)
    order = rng.sample(range(n), n)
    heads = dict(zip(order, [-1, *(rng.choice(order[:place]) for place in range(1, n))], strict=True))
    text, tokens = spaced("w" * n)
    columns = ("NN",) * n, ("w",) * n, tuple(heads[token] for token in range(n)), ("dep",) * n
    tied = tuple(binding and (heads[token] < 0 or rng.random() < 0.4) for token in range(n))
    sizes = tuple(rng.choice([0, 1, 1]) for _ in range(n))
    return Limits(Outline(ParsedSentence(text, tuple(tokens), *columns)), tied, sizes, binding)


def every_reduction(limits, scores):
    heads = limits.outline.heads
    for stays in product([False, True], repeat=len(heads)):
        kept = tuple(token for token, stay in enumerate(stays) if stay)
        if kept and (not limits.binding or limits.completed(kept) == kept):
            fates = [(token, head < 0 or stays[head]) for token, head in enumerate(heads)]
            yield kept, sum(scores[token][above][stays[token]] for token, above in fates if above or not limits.binding)


@pytest.mark.parametrize("binding", [True, False])
@pytest.mark.parametrize("n_best", [1, 4])
def test_the_search_finds_the_best_of_every_length(binding, n_best):
    rng = random.Random(0)
    for _ in range(60):
        limits = random_limits(rng, binding)
        scores = [[[-rng.random(), -rng.random()] for _ in range(2)] for _ in limits.tied]
        everything = sorted(every_reduction(limits, scores), key=lambda form: -form[1])
        found = best_reductions(limits, scores, n_best)
        assert [form.score for form in found] == sorted((form.score for form in found), reverse=True)
        for length in range(1, len(scores) + 1):
            expected = [form for form in everything if limits.length(form[0]) == length][:n_best]
            got = [form for form in found if limits.length(form.kept) == length]
            assert got == [(kept, pytest.approx(score)) for kept, score in expected]
