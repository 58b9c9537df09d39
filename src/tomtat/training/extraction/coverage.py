"""Training the coverage extractor's three networks, each on the answers of those before it."""

from collections.abc import Sequence

import numpy as np

from tomtat.classifiers.perceptron import Perceptron, train_perceptron
from tomtat.extraction.coverage import COUNTS, Coverage, promising, spread_out
from tomtat.extraction.features import Features, Rows
from tomtat.extraction.terms import Flags, Indices
from tomtat.training.extraction.lessons import Lesson
from tomtat.training.extraction.lexicon import learn_lexicon
from tomtat.training.progress import progress

_ROWS = {"sentences": 120, "words": 160, "bigrams": 120}  # at most, from one document
_SMALL_CORPUS = 100_000  # rows below which the penalty on weights grows


def train_coverage(lessons: Sequence[Lesson]) -> Coverage:
    lexicon, unseen = learn_lexicon(lessons)
    random = np.random.default_rng(0)

    def features(index: int) -> Features:
        return Features(lessons[index].terms, unseen[index], lessons[index].length)

    def some(count: int, kind: str) -> Indices:
        return np.sort(random.permutation(count)[: _ROWS[kind]])

    tables = [features(index).sentences() for index in progress(range(len(lessons)), "Learning which sentences matter")]
    samples = [some(len(table), "sentences") for table in tables]
    sentences = _fitted([(t[s], lesson.used[s, None]) for t, s, lesson in zip(tables, samples, lessons, strict=True)])
    used = [sentences.probabilities(table)[:, 0] for table in tables]
    wanted = [promising(lesson.terms, p, lesson.length) for lesson, p in zip(lessons, used, strict=True)]

    tables, examples = [], []
    for index, lesson in enumerate(progress(lessons, "Learning which words matter")):
        tables.append(features(index).words(wanted[index][0], used[index]))
        sample = some(len(tables[-1]), "words")
        examples.append((tables[-1][sample], lesson.counts[wanted[index][0][sample], None] > np.arange(COUNTS)))
    words = _fitted(examples)

    examples = []
    for index, lesson in enumerate(progress(lessons, "Learning which bigrams matter")):
        kept = spread_out(lesson.terms, wanted[index][0], words.probabilities(tables[index])[:, 0])
        keys = wanted[index][1][some(len(wanted[index][1]), "bigrams")]
        examples.append((features(index).bigrams(keys, used[index], kept), np.isin(keys, lesson.bigrams)[:, None]))
    return Coverage(lexicon, sentences, words, _fitted(examples, hidden=(32, 16)))


def _fitted(examples: Sequence[tuple[Rows, Flags]], hidden: tuple[int, ...] = (64, 32)) -> Perceptron:
    rows, labels = map(np.concatenate, zip(*examples, strict=True))
    return train_perceptron(
        rows, labels, hidden=hidden, passes=7, decay=0.05 * max(1, _SMALL_CORPUS / len(rows)) ** 0.5
    )
