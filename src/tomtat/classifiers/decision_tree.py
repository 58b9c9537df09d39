"""A decision tree over named binary features, with a distribution over the classes at each leaf."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.classifiers.maxent import feature_matrix, frequent_features
from tomtat.storage.folder import Model, pack_strings

_SMOOTHING = 0.02  # examples of each class added to each leaf


@dataclass(frozen=True, slots=True)
class DecisionTree:
    classes: tuple[str, ...]
    questions: Sequence[str]  # [node], a feature's name
    branches: Sequence[Sequence[int]]  # [node][feature is there], a later node; at a leaf, both are ~leaf
    leaves: NDArray[np.float16]  # [leaf, class], log probability

    def log_probabilities(self, example: Collection[str]) -> NDArray[np.float32]:
        node, present = 0, set(example)
        while node >= 0:
            node = self.branches[node][self.questions[node] in present]
        return np.asarray(self.leaves[~node], np.float32)

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {
            "classes": pack_strings(self.classes),
            "questions": pack_strings(self.questions),
            "branches": np.array(self.branches, np.int32),
            "leaves": self.leaves,
        }

    @staticmethod
    def load(model: Model) -> "DecisionTree":
        branches = model.array("branches", np.int32)
        goes_on = (branches < 0) | (branches > np.arange(len(branches))[:, None])
        model.require(goes_on.all(), "its tree has a loop")
        classes, questions = tuple(model.strings("classes")), model.strings("questions")
        return DecisionTree(classes, questions, branches.tolist(), model.array("leaves", np.float16))


def train_decision_tree(
    examples: Sequence[Collection[str]], labels: Sequence[str], *, most_leaves: int = 1500
) -> DecisionTree:
    """Splits by information gain, best first, as far as the number of leaves allows."""
    from sklearn.tree import DecisionTreeClassifier

    features = frequent_features(examples, min_count=1 if len(examples) < 1000 else 4)
    learner = DecisionTreeClassifier(
        criterion="entropy", max_leaf_nodes=most_leaves, min_samples_leaf=4, random_state=0
    )
    tree = learner.fit(feature_matrix(examples, features), labels).tree_
    names, is_leaf = list(features), tree.children_left < 0
    branches = np.column_stack([tree.children_left, tree.children_right])
    branches[is_leaf] = ~np.arange(is_leaf.sum())[:, None]
    counts = tree.value[is_leaf, 0] * tree.n_node_samples[is_leaf, None] + _SMOOTHING
    leaves = np.log(counts / counts.sum(axis=1, keepdims=True)).astype(np.float16)
    questions = [names[feature] if feature >= 0 else "" for feature in tree.feature]
    return DecisionTree(tuple(map(str, learner.classes_)), questions, branches.tolist(), leaves)
