"""Each model's E-step against a sum over alignments, written from the model's equation."""

from itertools import combinations, product
from math import comb, factorial, prod

import numpy as np
import pytest
from scipy.special import digamma

from tomtat.alignment import hmm, ibm2, ibm3
from tomtat.alignment.agreement import agreed
from tomtat.alignment.tables import exp_digamma


def marginals(weights, t):
    """From the weight of each alignment to p(aⱼ = i) as [j, i]; the null word has the last position."""
    posterior = np.zeros((len(t), t.shape[1] + 1))
    for alignment, weight in weights.items():
        posterior[range(len(t)), alignment] += weight
    return posterior / sum(weights.values())


def alignments(t):
    return product(range(t.shape[1] + 1), repeat=len(t))


def closeness(t, tension):
    generated, given = ((np.arange(size) + 0.5) / size for size in t.shape)
    return np.exp(-tension * abs(generated[:, None] - given))


@pytest.mark.parametrize(("model", "tension"), [(ibm2.Ibm1(), 0), (ibm2.Ibm2(3.0), 3)])
@pytest.mark.parametrize("shape", [(1, 1), (3, 4), (5, 2)])
def test_ibm1_and_ibm2_equal_brute_force(one_pair, e_step, model, tension, shape):
    pairs, t, null = one_pair(*shape)
    prior = closeness(t, tension)
    link = np.column_stack([(1 - ibm2.NULL) * t * prior / prior.sum(1, keepdims=True), ibm2.NULL * null])
    weights = {a: link[range(len(t)), a].prod() for a in alignments(t)}
    cells, nulls, _ = e_step(model, pairs, t, null)
    assert np.column_stack([cells, nulls]) == pytest.approx(marginals(weights, t), abs=1e-5)


def test_tension_rises_for_links_on_the_diagonal_and_falls_for_links_across_it(one_pair, e_step):
    pairs, _, null = one_pair(12, 12)
    model = ibm2.Ibm2()
    along, across = (
        model.maximise(e_step(model, pairs, t + 1e-6, null * 1e-6)[2]).tension for t in (np.eye(12), np.eye(12)[::-1])
    )
    assert across < model.tension < along


def hmm_moves(moves, given):
    """[position left, word reached, kind of move]. Position 0 is the start, which has the last row of `moves`."""
    table = np.zeros((given + 1, given, hmm.BAND + 1))
    for position, word in product(range(given + 1), range(given)):
        table[position, word, hmm.ANYWHERE] = moves[position - 1, hmm.ANYWHERE] / given
        if 0 <= (kind := word + 1 - position + hmm.BACK) < hmm.BAND:
            table[position, word, kind] = moves[position - 1, kind]
    return (1 - hmm.NULL) * table / table.sum((1, 2), keepdims=True)


@pytest.mark.parametrize("shape", [(1, 1), (3, 4), (15, 2), (16, 2), (19, 3)])
def test_the_hmm_equals_brute_force_inside_and_beyond_its_band(one_pair, e_step, shape):
    pairs, t, null = one_pair(*shape)
    given = t.shape[1]
    moves = np.random.default_rng(1).uniform(0.05, 1, (given + 1, hmm.BAND + 1)).astype(np.float32)
    table = hmm_moves(moves, given)
    weights, expected = {}, np.zeros(moves.shape)
    for alignment in alignments(t):
        linked = [(j, i) for j, i in enumerate(alignment) if i < given]
        steps = list(zip([0, *(i + 1 for _, i in linked)], linked, strict=False))
        weight = prod(hmm.NULL * null[j] for j, i in enumerate(alignment) if i == given)
        weights[alignment] = weight * prod(table[left, i].sum() * t[j, i] for left, (j, i) in steps)
        for left, (_, i) in steps:
            expected[left - 1] += weights[alignment] * table[left, i] / table[left, i].sum()
    cells, nulls, counts = e_step(hmm.Hmm(moves), pairs, t, null)
    assert np.column_stack([cells, nulls]) == pytest.approx(marginals(weights, t), abs=1e-5)
    assert counts == pytest.approx(expected / sum(weights.values()), abs=1e-5)


def ibm3_probability(alignment, t, null, fertility):
    generated, given = t.shape
    *phis, spurious = np.bincount(alignment, minlength=given + 1).tolist()
    distortion = closeness(t, ibm3.TENSION)
    link = np.column_stack([t * distortion / distortion.sum(0), null])
    p1 = ibm3.SPURIOUS
    return (
        comb(generated - spurious, spurious)
        * p1**spurious
        * (1 - p1) ** (generated - 2 * spurious)
        * prod(factorial(phi) * fertility[i, phi] for i, phi in enumerate(phis))
        * link[range(generated), alignment].prod()
    )


def neighbours(alignment, given):
    """Itself, and all that one move or one swap reaches."""
    found = {(*alignment[:j], i, *alignment[j + 1 :]) for j in range(len(alignment)) for i in range(given + 1)}
    for j, k in combinations(range(len(alignment)), 2):
        swapped = list(alignment)
        swapped[j], swapped[k] = swapped[k], swapped[j]
        found.add(tuple(swapped))
    return found


@pytest.mark.parametrize("seed", range(6))
def test_ibm3_counts_the_neighbourhood_of_a_local_maximum(one_pair, e_step, seed):
    pairs, t, null = one_pair(3, 4, seed)
    fertility = np.random.default_rng(seed).dirichlet(np.ones(ibm3.FERTILITIES), 3)
    p = {a: ibm3_probability(a, t, null, fertility) for a in alignments(t)}
    around = [{b: p[b] for b in neighbours(a, 3)} for a in p if p[a] == max(map(p.get, neighbours(a, 3))) > 0]
    cells, nulls, counts = e_step(ibm3.Ibm3(ibm2.Ibm1(), fertility), pairs, t, null)
    (weights,) = (w for w in around if np.allclose(np.column_stack([cells, nulls]), marginals(w, t), atol=1e-5))
    expected = np.zeros(fertility.shape)
    for alignment, weight in weights.items():
        expected[range(3), np.bincount(alignment, minlength=4)[:3]] += weight
    assert counts == pytest.approx(expected / sum(weights.values()), abs=1e-5)


@pytest.mark.parametrize("reach", [0.0, 0.4])
def test_agreement_equals_its_formula(one_pair, reach):
    pairs, own, _ = one_pair(3, 5)
    _, other, _ = one_pair(3, 5, seed=1)
    expected = np.zeros(own.shape)
    for j, i, k in product(range(5), range(3), range(5)):
        between = range(k, j, 1 if k < j else -1)
        expected[j, i] += own[j, i] * other[k, i] * prod(reach * own[m, i] for m in between)
    found = agreed(pairs, *(cells.T.astype(np.float32).flatten() for cells in (own, other)), reach)
    assert pytest.approx(expected, abs=1e-5) == found.reshape(3, 5).T


def test_the_sparse_prior_agrees_with_scipy():
    x = np.geomspace(0.1, 1e6, 200).astype(np.float32)
    assert exp_digamma(x) == pytest.approx(np.exp(digamma(x)), rel=1e-3)
