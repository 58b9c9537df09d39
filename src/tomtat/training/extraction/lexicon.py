"""Learning each term's traits: smoothed means over the documents that hold it."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.extraction.lexicon import Lexicon, Traits
from tomtat.extraction.terms import Indices, Values
from tomtat.training.extraction.lessons import Lesson

_FOLDS = 8
_LEAST_DOCUMENTS = 4
_MOST_TERMS = 20_000
_PRIOR = 15  # imagined documents in which a term is average


def learn_lexicon(lessons: Sequence[Lesson]) -> tuple[Lexicon, list[Lexicon]]:
    """The lexicon, and for each lesson one that has not seen it: a model would trust the first too much."""
    common = Counter(chain.from_iterable(lesson.terms.vocabulary for lesson in lessons)).most_common(_MOST_TERMS)
    rows = {term: row for row, term in enumerate(sorted(term for term, count in common if count >= _LEAST_DOCUMENTS))}
    folds = [len(lesson.terms.term) % _FOLDS for lesson in lessons]  # a document given twice falls in one fold
    tallies = np.zeros((_FOLDS, 2, len(rows) + 1, len(Traits._fields)))  # [fold, sum or count, term, trait]
    for lesson, fold in zip(lessons, folds, strict=True):
        known = np.array([rows.get(term, -1) for term in lesson.terms.vocabulary])
        for trait, (seen, values) in enumerate(_observations(lesson)):
            counts = np.bincount(seen, minlength=len(known))
            tallies[fold, 0, known, trait] += np.bincount(seen, values, len(known)) / np.maximum(counts, 1)
            tallies[fold, 1, known, trait] += counts > 0
    total = tallies.sum(axis=0)
    without = [_estimate(rows, total - tallies[fold], len(folds) - folds.count(fold)) for fold in range(_FOLDS)]
    return _estimate(rows, total, len(lessons)), [without[fold] for fold in folds]


def _estimate(rows: dict[str, int], tally: Values, documents: int) -> Lexicon:
    sums, counts = tally * (np.arange(len(rows) + 1) < len(rows))[:, None]  # nothing is known of unknown terms
    table = sums / (counts + _PRIOR)
    table[:, 0] = np.log((documents + _LEAST_DOCUMENTS) / np.maximum(counts[:, 0], _LEAST_DOCUMENTS))
    return Lexicon(rows, table.astype(np.float16))


def _observations(lesson: Lesson) -> list[tuple[Indices, Values]]:
    """For each of the traits in order, terms and the value seen with each."""
    terms, term = lesson.terms, lesson.terms.term
    every = np.arange(len(terms.vocabulary))
    alike = np.log2(terms.frequency).astype(np.int64)
    kept = _above_average(lesson.counts > 0, alike)
    joined = np.isin(terms.bigram, lesson.bigrams)
    joins = joined - joined.mean()
    use = lesson.used + 2 * terms.sentence_sum(joined) / (terms.lengths + 5)
    use = (use - use.mean()) / (use.std() + 0.1)
    inner = np.flatnonzero(terms.bigram >= 0)
    return [
        (every, np.zeros(len(every))),
        (every, kept),
        (every, _above_average(np.log1p(lesson.counts), alike)),
        (term, (use - use[terms.sentence].mean())[terms.sentence]),
        (term[terms.starts[:-1]], use),
        _headings(lesson, use),
        (term[inner - 1], kept[term[inner]]),
        (term[inner], kept[term[inner - 1]]),
        (term[inner - 1], joins[inner]),
        (term[inner], joins[inner]),
        (every, np.full(len(every), use[terms.position < 3].mean())),
    ]


def _above_average(values: NDArray[Any], group: Indices) -> Values:
    return np.asarray(values - (np.bincount(group, values) / np.maximum(np.bincount(group), 1))[group])


def _headings(lesson: Lesson, use: Values) -> tuple[Indices, Values]:
    terms = lesson.terms
    seen: list[int] = []
    values: list[float] = []
    for heading, under in groupby(range(len(terms)), terms.heading.__getitem__):
        words = terms.encode(heading.text if heading else "")
        seen.extend(words[words >= 0])
        values.extend([use[list(under)].mean()] * (words >= 0).sum())
    return np.array(seen, np.int64), np.array(values)
