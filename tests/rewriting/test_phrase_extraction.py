from itertools import combinations, product

import numpy as np
import pytest

from tomtat.rewriting.phrase_extraction import LONGEST_SOURCE, Side, extract, link_bounds


def side(size, own, other):
    no = np.zeros(size, np.bool_)
    words, marks = np.arange(size, dtype=np.int32), np.zeros(size, np.int64)
    return Side(words, np.array([0, size]), *link_bounds(size, own, other), no, no, marks)


@pytest.mark.parametrize("seed", range(30))
def test_the_pairs_are_those_that_no_link_leaves(seed):
    sources, targets = np.random.default_rng(seed).integers(7, size=(2, 6))
    links = list(zip(sources, targets, strict=True))
    expected = {
        (a, b - a, c, d - c)
        for (a, b), (c, d) in product(combinations(range(8), 2), repeat=2)
        if b - a <= LONGEST_SOURCE
        and all((a <= i < b) == (c <= j < d) for i, j in links)
        and {a, b - 1} <= set(sources)
        and {c, d - 1} <= set(targets)
    }
    found = extract(side(7, sources, targets), side(7, targets, sources))
    assert sorted(found[["source", "source_length", "target", "target_length"]].tolist()) == sorted(expected)
