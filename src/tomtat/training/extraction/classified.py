"""Training the thesis's extractors: MaxEnt, and co-training of its two views."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from math import log
from typing import NamedTuple

import numpy as np

from tomtat.classifiers.maxent import MaxEnt, feature_matrix, fit_maxent, frequent_features, train_maxent
from tomtat.extraction.classified import CLASSES
from tomtat.extraction.families import VIEWS, Families, in_view
from tomtat.extraction.terms import Flags, Indices, Terms, Values
from tomtat.syntax.parsed import Parser
from tomtat.training.extraction.lessons import Lesson
from tomtat.training.progress import progress

_IDF_TERMS = 4000
_SAMPLE = 20  # sentences from each document: parsing them all would take most of the time
_VARIANCE = 0.1
_LEAST_COUNT = 4
_ADDED = 50  # sentences a round
_ROUNDS = 20


class Examples(NamedTuple):
    features: list[list[str]]
    labels: list[bool]


def learn_idf(texts: Sequence[Terms]) -> dict[str, float]:
    counts = Counter(chain.from_iterable(terms.vocabulary for terms in texts))
    return {term: log((len(texts) + 1) / count) for term, count in counts.most_common(_IDF_TERMS)}


def labelled_examples(lessons: Sequence[Lesson], idf: Mapping[str, float], parser: Parser | None) -> Examples:
    """From each document, the sentences used, up to half of its sample, and others at random."""
    examples, random = Examples([], []), np.random.default_rng(0)
    for lesson in progress(lessons, "Finding the features of labelled sentences"):
        used = random.permutation(np.flatnonzero(lesson.used))[: _SAMPLE // 2]
        sample = [*used, *random.permutation(np.flatnonzero(~lesson.used))][:_SAMPLE]
        families = Families(lesson.terms, idf)
        examples.features.extend(families.of(sentence, parser) for sentence in sample)
        examples.labels.extend(lesson.used[sample])
    return examples


def unlabelled_examples(texts: Sequence[Terms], idf: Mapping[str, float], parser: Parser | None) -> list[list[str]]:
    examples: list[list[str]] = []
    random = np.random.default_rng(0)
    for terms in progress(texts, "Finding the features of unlabelled sentences"):
        families = Families(terms, idf)
        examples.extend(families.of(sentence, parser) for sentence in random.permutation(len(terms))[:_SAMPLE])
    return examples


def train_one_view(examples: Examples) -> dict[str, MaxEnt]:
    labels = _names(np.array(examples.labels))
    return {"maxent": train_maxent(examples.features, labels, min_count=_LEAST_COUNT, variance=_VARIANCE)}


def cotrain(labelled: Examples, unlabelled: Sequence[list[str]], rounds: int = _ROUNDS) -> dict[str, MaxEnt]:
    """Each round, the sentences of which both views are surest join the labelled ones, in the classes' proportion."""
    views = {view: [in_view(features, view) for features in (*labelled.features, *unlabelled)] for view in VIEWS}
    columns = {view: frequent_features(examples, _LEAST_COUNT) for view, examples in views.items()}
    matrices = {view: feature_matrix(examples, columns[view]) for view, examples in views.items()}
    labels = np.array([*labelled.labels, *[False] * len(unlabelled)])
    known = np.arange(len(labels)) < len(labelled.labels)
    share = labels[known].mean()

    def fitted() -> dict[str, MaxEnt]:
        names = _names(labels[known])
        return {view: fit_maxent(matrices[view][known], names, columns[view], variance=_VARIANCE) for view in VIEWS}

    for _ in progress(range(min(rounds, len(unlabelled) // _ADDED)), "Co-training"):
        odds = [matrices[view] @ model.weights[:, 1] + model.bias[1] for view, model in fitted().items()]
        true, false = surest(np.array(odds), np.flatnonzero(~known), round(share * _ADDED))
        labels[true], known[true], known[false] = True, True, True
    return fitted()


def surest(odds: Values, candidates: Indices, positives: int) -> tuple[Indices, Indices]:
    """The candidates to label true and false, each ranked by the less sure view. `odds` is [view, sentence]."""
    true = candidates[np.argsort(-odds.min(axis=0)[candidates], kind="stable")[:positives]]
    others = np.setdiff1d(candidates, true)
    return true, others[np.argsort(odds.max(axis=0)[others], kind="stable")[: _ADDED - positives]]


def _names(labels: Flags) -> list[str]:
    return [CLASSES[label] for label in labels.tolist()]
