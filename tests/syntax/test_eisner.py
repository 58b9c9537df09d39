from itertools import product

import numpy as np
import pytest

from tomtat.syntax.eisner import best_tree


def is_projective_tree(heads):
    def ancestors(token):
        found = [token]
        while heads[found[-1]] >= 0 and len(found) <= len(heads):
            found.append(heads[found[-1]])
        return found

    above = [ancestors(token) for token in range(len(heads))]
    return (
        heads.count(-1) == 1
        and all(len(chain) <= len(heads) for chain in above)
        and all(h in above[k] for i, h in enumerate(heads) if h >= 0 for k in range(min(i, h), max(i, h)))
    )


@pytest.mark.parametrize("size", range(1, 6))
def test_it_finds_the_best_of_all_projective_trees(size):
    trees = list(filter(is_projective_tree, product(range(-1, size), repeat=size)))
    for seed in range(10):
        scores = np.random.default_rng(seed).normal(size=(size, size + 1)).astype(np.float32)
        totals = scores[np.arange(size), trees].sum(1)  # the last column is for the root
        assert tuple(best_tree(scores[:, :-1].copy(), scores[:, -1].copy())) == trees[totals.argmax()]
