"""Training the three learners of tree rewriting on the oracle's actions."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from numpy.typing import NDArray

from tomtat.classifiers.decision_tree import train_decision_tree
from tomtat.classifiers.maxent import train_maxent
from tomtat.classifiers.svm import train_two_stage_svm
from tomtat.reduction.actions import Configuration, oracle, short_tree
from tomtat.reduction.contexts import context, input_tree
from tomtat.training.progress import report
from tomtat.training.reducers.examples import Example

_ASSIGNS = 600  # a tag is all but copied, so few of these are needed


def events(examples: Iterable[Example]) -> Iterator[tuple[tuple[str, ...], str]]:
    """(context, action) for each step of each pair's derivation."""
    assigns = 0
    for outline, kept in examples:
        tree = input_tree(outline)
        state = Configuration.start(tree)
        for action in oracle(tree, short_tree(tree, kept)):
            assigns += state.has_shifted
            if not state.has_shifted or assigns <= _ASSIGNS:
                yield context(outline, state), action
            state = state.after(action)


def train_learners(examples: Sequence[Example]) -> Iterator[tuple[str, dict[str, NDArray[Any]]]]:
    """Each learner's name and arrays."""
    contexts, actions = zip(*events(random.Random(0).sample(examples, len(examples))), strict=True)
    report(f"Training the decision tree on {len(actions):,} actions")
    yield "decision-tree", train_decision_tree(contexts, actions).arrays()
    report("Training MaxEnt")
    yield "maxent", train_maxent(contexts, actions, variance=0.5, iterations=80).arrays()
    report("Training the support vector machines")
    yield "svm", train_two_stage_svm(contexts, actions).arrays()
