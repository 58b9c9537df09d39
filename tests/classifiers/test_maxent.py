import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from tomtat.classifiers.maxent import MaxEnt, feature_matrix, train_maxent
from tomtat.errors import CorpusError
from tomtat.storage.folder import open_model, write_model


def noisy_examples(classes):
    random = np.random.default_rng(0)
    labels = [f"class{n}" for n in random.integers(classes, size=200)]
    return [[f"f{random.integers(8)}", label if random.random() < 0.7 else "none"] for label in labels], labels


@pytest.mark.parametrize("classes", [2, 4])
def test_probabilities_equal_scikit_learns(classes):
    examples, labels = noisy_examples(classes)
    model = train_maxent(examples, labels)
    matrix = feature_matrix(examples, model.features)
    expected = LogisticRegression().fit(matrix, labels).predict_proba(matrix)
    assert np.exp([model.log_probabilities(example) for example in examples]) == pytest.approx(expected, abs=1e-4)


def test_rare_unknown_and_repeated_features_add_nothing():
    examples, labels = noisy_examples(2)
    model = train_maxent([[*examples[0], "rare"], *examples[1:]], labels)
    assert "rare" not in model.features
    assert list(model.log_probabilities(["class1", "class1", "new"])) == list(model.log_probabilities(["class1"]))


def test_a_stored_model_gives_the_same_answers(tmp_path):
    model = train_maxent(*noisy_examples(3))
    write_model(tmp_path / "m", "test", model.arrays("a-"), languages=[], settings={}, data=[])
    loaded = MaxEnt.load(open_model(tmp_path / "m"), "a-")
    assert loaded.classes == model.classes
    assert loaded.log_probabilities(["f1", "class2"]) == pytest.approx(model.log_probabilities(["f1", "class2"]), 0.02)


def test_one_class_is_refused():
    with pytest.raises(CorpusError, match="too alike"):
        train_maxent([["a"]] * 9, ["x"] * 9)
