import numpy as np
import pytest

from tomtat.alignment import shards
from tomtat.alignment.corpus import encode


@pytest.fixture
def one_pair():
    """One pair of distinct words as a model sees it, with random t [generated, given] and t(generated | null)."""

    def call(given, generated, seed=0):
        (pairs,) = shards.cut(encode([range(given)]), encode([range(generated)]))
        random = np.random.default_rng(seed)
        return pairs, random.uniform(0.01, 1, (generated, given)), random.uniform(0.01, 1, generated)

    return call


@pytest.fixture
def e_step():
    """A model's posteriors [generated, given], those of the null word, and its own counts."""

    def call(model, pairs, t, null):
        cells, nulls = t.T.astype(np.float32).flatten(), null.astype(np.float32)
        counts = model.expect(pairs, cells, nulls)
        return cells.reshape(t.T.shape).T, nulls, counts

    return call


@pytest.fixture
def cipher():
    """Pairs in two made-up languages, the second of which swaps some neighbours; and their true links."""

    def call(count, seed=0):
        random = np.random.default_rng(seed)
        pairs, links = [], []
        for length in random.integers(3, 12, count):
            words, order = random.choice(60, length, replace=False), list(range(length))
            for i in range(0, length - 1, 2):
                if words[i] % 4 == 0:
                    order[i : i + 2] = i + 1, i
            pairs.append(([f"s{word}" for word in words], [f"t{words[i]}" for i in order]))
            links.append(sorted((i, j) for j, i in enumerate(order)))
        return pairs, links

    return call
