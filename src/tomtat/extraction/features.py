"""Dense features of sentences, terms and bigrams. None reads paragraph breaks, which many texts have lost."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.extraction.lexicon import Lexicon
from tomtat.extraction.terms import Flags, Indices, Terms, Values, terms_of
from tomtat.text.document import Sentence

Rows = NDArray[np.float32]


class Features:
    """Of one text, for a summary of about `length` words."""

    def __init__(self, terms: Terms, lexicon: Lexicon, length: int) -> None:
        self._terms, self._lexicon = terms, lexicon
        self._traits = traits = lexicon.traits(terms.vocabulary)
        self._log_frequency = np.log(terms.frequency)
        self._weight = (0.3 + self._log_frequency) * traits.idf * terms.is_content  # tf-idf, [term]
        self._offset = np.arange(len(terms.term)) - terms.starts[terms.sentence]  # [word], within its sentence
        self._named = terms.capital & (self._offset > 0)
        self._earliest = -_greatest(terms.term, -terms.position[terms.sentence])  # [term]
        self._whole = [
            np.log(length),
            np.log(len(terms.term)),
            np.log(len(terms.term) / len(terms)),
            traits.lead.mean(),
            traits.idf[terms.term].mean(),
            terms.in_title.any(),
        ]

    def sentences(self) -> Rows:
        """[sentence, feature]."""
        columns = [*self._place(), *self._wording(), *self._centrality(), *self._whole]
        return _table(columns, len(self._terms))

    def centrality(self) -> Values:
        """[sentence], up to 1: how dense it is in the text's own frequent terms, wherever it stands."""
        terms = self._terms
        density = terms.sentence_sum(self._weight[terms.term] / self._repeats(terms.sentence)) / (terms.lengths + 15)
        return np.asarray(density / (density.max() or 1))

    def words(self, wanted: Indices, used: Values) -> Rows:
        """[wanted term, feature], given each sentence's probability of being used."""
        terms, traits, term = self._terms, self._traits, self._terms.term
        own = [
            *(self._log_frequency, self._weight, self._weight / self._weight.max(initial=1e-3)),
            *(traits.idf, traits.kept, traits.repeated, traits.cue),
            *(terms.in_title, terms.is_content, terms.is_number, np.log1p(self._earliest)),
            np.log([len(name) for name in terms.vocabulary]),
            np.log(np.bincount(term, 1 / self._repeats(terms.sentence))),
            np.log(np.bincount(term, 1 / self._repeats(terms.position[terms.sentence] // 8))),
        ]
        around = [
            *(self._named, self._shifted(self._named, 1), self._shifted(self._named, -1)),
            *(self._shifted(traits.next_kept[term], 1), self._shifted(traits.previous_kept[term], -1)),
            *(self._shifted(self._weight[term], 1), self._shifted(self._weight[term], -1)),
            *(terms.after_mark, self._shifted(terms.after_mark, -1)),
            np.log(self._bigram_frequency),
            np.log(np.roll(self._bigram_frequency, -1)),
        ]
        pooled = _pooled(term, used[terms.sentence], [*around, *self._context])
        return _table([*(column[wanted] for column in [*own, *pooled]), *self._whole], len(wanted))

    def bigrams(self, wanted: Indices, used: Values, kept: Values) -> Rows:
        """[wanted bigram, feature], given also each term's probability of being in the summary."""
        terms, traits = self._terms, self._traits
        ends = np.flatnonzero(np.isin(terms.bigram, wanted))
        group = np.searchsorted(wanted, terms.bigram[ends])
        left, right = wanted // len(terms.vocabulary) - 1, wanted % len(terms.vocabulary)
        log_kept = np.log(kept + 1e-4)
        own = [log_kept, self._log_frequency, traits.idf, terms.in_title, terms.is_number]
        around = [terms.after_mark, self._named, np.roll(self._named, 1), _smoothed(kept[terms.term], 3)]
        columns = [
            *(column[side] for column in own for side in (left, right)),
            *(traits.joins_next[left], traits.joins_previous[right], np.log(np.bincount(group))),
            np.minimum(log_kept[left], log_kept[right]),
            *_pooled(group, used[terms.sentence[ends]], [column[ends] for column in [*around, *self._context]]),
        ]
        return _table([*columns, *self._whole], len(wanted))

    def _place(self) -> list[NDArray[Any]]:
        terms = self._terms
        position, count = terms.position, np.bincount(terms.document)[terms.document]
        words_before = terms.starts[:-1] - terms.starts[np.arange(len(terms)) - position]
        section = cache(self._section)
        return [
            *(np.log1p(position), 1 / (1 + position), position == 0, position / count, 1 / (count - position)),
            np.log(20 + words_before),
            np.array([a is not b for a, b in zip(terms.heading, [None, *terms.heading], strict=False)]),
            np.array([section(heading) for heading in terms.heading]),
        ]

    def _section(self, heading: Sentence | None) -> float:
        words = terms_of(heading.text, self._terms.language) if heading else []
        return float(self._lexicon.traits(words).section.mean()) if words else 0.0

    def _wording(self) -> list[NDArray[Any]]:
        terms, traits, term, starts = self._terms, self._traits, self._terms.term, self._terms.starts[:-1]
        of_terms = [traits.idf, traits.kept, traits.joins_next, terms.is_content, terms.is_number, terms.in_title]
        of_words = [self._named, terms.quoted, terms.bracketed, terms.after_mark, *(c[term] for c in of_terms)]
        cue, length = traits.cue[term], np.log(terms.lengths)
        opener = traits.opener[term[starts]]
        return [
            *map(terms.sentence_mean, of_words),
            *(column for values in (length, terms.sentence_mean(cue), opener, terms.asks) for column in _near(values)),
            *(np.maximum.reduceat(cue, starts), np.minimum.reduceat(cue, starts), terms.sentence_sum(cue)),
            terms.sentence_sum(cue * (self._offset < 5)),
            cue[terms.starts[1:] - 1],
        ]

    def _centrality(self) -> list[NDArray[Any]]:
        """Several measures of how much a sentence shares with the rest, each also against the document's average."""
        terms, term = self._terms, self._terms.term
        once = 1 / self._repeats(terms.sentence)
        shared = (self._log_frequency * self._traits.idf * terms.is_content)[term] * once
        is_new = self._earliest[term] == terms.position[terms.sentence]
        measures = [
            shared,
            shared * is_new,
            shared * (self._earliest[term] < 3) * ~is_new,
            self._log_frequency[term] * terms.is_content[term] * once,
            self._weight[term] * terms.in_title[term] * once,
            np.log(self._bigram_frequency) * terms.is_content[term],
            is_new * terms.is_content[term],
        ]
        means = [terms.sentence_sum(measure) / (terms.lengths + 5) for measure in measures]
        standard = [(mean - mean.mean()) / (mean.std() + 1e-3) for mean in means]
        return [*means, *standard, *_near(standard[0])[1:], *_near(standard[1])[1:], _smoothed(standard[0], 4)]

    @cached_property
    def _context(self) -> list[NDArray[Any]]:
        """[word]: where in its sentence it stands, and among what."""
        terms, marks = self._terms, np.cumsum(self._terms.after_mark)
        return [
            np.log1p(self._offset),
            self._offset / terms.lengths[terms.sentence],
            np.log(terms.lengths)[terms.sentence],
            np.log1p(terms.position)[terms.sentence],
            np.log1p(marks - marks[terms.starts[terms.sentence]]),
            *(terms.quoted, terms.bracketed),
            *(_smoothed(column[terms.term], 3) for column in (self._weight, self._traits.kept, self._traits.cue)),
        ]

    @cached_property
    def _bigram_frequency(self) -> Indices:
        """[word]: how often the bigram that it ends occurs."""
        return np.where(self._terms.bigram < 0, 1, _multiplicity(self._terms.bigram))

    def _repeats(self, part: Indices) -> Indices:
        """[word]: how often its term occurs in its part of the text."""
        return _multiplicity(part * len(self._terms.vocabulary) + self._terms.term)

    def _shifted(self, values: NDArray[Any], step: int) -> NDArray[Any]:
        """[word]: the value of the word `step` places before it in the same sentence, or 0."""
        same: Flags = np.roll(self._terms.sentence, step) == self._terms.sentence
        return np.asarray(np.roll(values, step) * same)


def _pooled(group: Indices, used: Values, columns: Iterable[NDArray[Any]]) -> list[NDArray[Any]]:
    """[occurrence] to [group]: how likely its sentences are to be used, and each column's mean weighted by that."""
    weight = used + 1e-4
    total = np.bincount(group, weight)
    greatest = _greatest(group, weight)
    return [np.log(total), np.log(greatest), greatest, *(np.bincount(group, weight * c) / total for c in columns)]


def _greatest(group: Indices, values: NDArray[Any]) -> NDArray[Any]:
    greatest = np.full(group.max(initial=-1) + 1, values.min(initial=0))
    np.maximum.at(greatest, group, values)
    return greatest


def _multiplicity(keys: Indices) -> Indices:
    _, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return counts[inverse]


def _near(values: NDArray[Any]) -> list[NDArray[Any]]:
    """Each value, the one before and the one after."""
    padded = np.concatenate([[0], values, [0]])
    return [values, padded[:-2], padded[2:]]


def _smoothed(values: NDArray[Any], reach: int) -> NDArray[Any]:
    return np.convolve(values, np.ones(2 * reach + 1) / (2 * reach + 1))[reach:-reach]


def _table(columns: Sequence[Any], count: int) -> Rows:
    table = np.empty((len(columns), count), np.float32)
    for row, column in zip(table, columns, strict=True):
        row[:] = column
    return table.T
