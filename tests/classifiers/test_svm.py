import random

import numpy as np
import pytest
from sklearn.svm import SVC

from tomtat.classifiers import svm
from tomtat.classifiers.maxent import feature_matrix
from tomtat.storage.folder import open_model, write_model


def parity_examples(n, labels):
    """The label depends on pairs of features, which no linear model can learn."""
    rng = random.Random(0)
    bits = [[rng.randrange(2) for _ in range(4)] for _ in range(n)]
    examples = [[f"{place}={bit}" for place, bit in enumerate(row)] for row in bits]
    return examples, [labels[(2 * (a ^ b) + (c ^ d)) % len(labels)] for a, b, c, d in bits]


@pytest.mark.parametrize("labels", ["ab", "abcd"])
def test_margins_are_libsvms(labels):
    examples, answers = parity_examples(200, labels)
    features = {name: column for column, name in enumerate(sorted({name for row in examples for name in row}))}
    matrix = feature_matrix(examples, features)
    peer = SVC(C=0.01, kernel="poly", degree=2, gamma=1, coef0=1, decision_function_shape="ovo").fit(matrix, answers)
    first, second = np.triu_indices(len(labels), 1)
    margins = svm._from_libsvm(peer, matrix, features).margins(examples)[:, first, second]
    expected = peer.decision_function(matrix)
    assert margins == pytest.approx(expected if len(labels) > 2 else -expected[:, None], abs=1e-3)


def test_coupling_recovers_consistent_probabilities():
    p = np.random.default_rng(0).dirichlet(np.ones(5), 10).astype(np.float32)
    assert svm.coupled(p[:, :, None] / (p[:, :, None] + p[:, None, :])) == pytest.approx(p, abs=1e-4)


def test_coupling_reaches_hastie_and_tibshiranis_fixed_point():
    wins = np.array([[[0.5, 0.9, 0.4], [0.1, 0.5, 0.7], [0.6, 0.3, 0.5]]], np.float32)
    p = svm.coupled(wins)[0]
    assert (p[:, None] / (p[:, None] + p)).sum(axis=1) == pytest.approx(wins[0].sum(axis=1), abs=0.01)


def test_two_stages_learn_and_survive_storage(tmp_path):
    examples, answers = parity_examples(600, ["SHIFT", "DROP NP", "DROP PP", "REDUCE 2 S"])
    arrays = svm.train_two_stage_svm(examples, answers).arrays()
    write_model(tmp_path / "svm", "reduction", arrays, languages=["en"], settings={}, data=[])
    loaded = svm.TwoStageSvm.load(open_model(tmp_path / "svm"))
    scores = loaded.log_probabilities([[*example, "unseen"] for example in examples])
    assert [loaded.classes[best] for best in scores.argmax(axis=1)] == answers
    assert np.exp(scores).sum(axis=1) == pytest.approx(1, abs=1e-4)
