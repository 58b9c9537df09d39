from itertools import product

import numpy as np
import pytest

from tomtat.classifiers.decision_tree import DecisionTree, train_decision_tree
from tomtat.errors import ModelError
from tomtat.storage.folder import open_model, write_model

EXAMPLES = [[size, colour] for size, colour in product(["big", "small"], ["red", "green", "blue"])] * 10
LABELS = ["yes" if (size == "big") == (colour == "red") else "no" for size, colour in EXAMPLES]


def stored(arrays, folder):
    write_model(folder, "reduction", arrays, languages=["en"], settings={}, data=[])
    return DecisionTree.load(open_model(folder))


def test_it_learns_and_survives_storage(tmp_path):
    tree = stored(train_decision_tree(EXAMPLES, LABELS).arrays(), tmp_path / "tree")
    scores = np.array([tree.log_probabilities(example) for example in EXAMPLES])
    assert [tree.classes[best] for best in scores.argmax(axis=1)] == LABELS
    assert np.exp(scores).sum(axis=1) == pytest.approx(1, abs=0.01)


def test_a_tree_with_a_loop_is_refused(tmp_path):
    arrays = train_decision_tree(EXAMPLES, LABELS).arrays()
    arrays["branches"][0] = 0
    with pytest.raises(ModelError, match="loop"):
        stored(arrays, tmp_path / "tree")
