"""From an assessment of a text to the sentences of its summary, each in the form that serves it best."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from tomtat.extraction.assessment import Assessment
from tomtat.extraction.query import Query
from tomtat.extraction.terms import Indices, Terms
from tomtat.summarization.discourse import Discourse, Ties
from tomtat.summarization.flaws import flaws
from tomtat.summarization.forms import Form
from tomtat.summarization.knapsack import Context, Option, best_options
from tomtat.summarization.length import Budget
from tomtat.summarization.shortlist import Shortlister

# Values are in words expected to match a human summary.
_SENTENCE_PRICE = 0.5  # keeps scraps from filling the last few words
_OPENING_PRICE = 0.5
_TOO_LONG_PRICE = 20.0
_WORD_SHARE = 0.55  # where the number of words is free, each must be worth this share of the best sentences' words
_LONG_PRICE = 0.2  # and each that makes a sentence hard to read costs this much more
_EASY = {"en": 16, "vi": 22}  # words in a sentence that is easy to read
_FLUENCY = {"words": 0.1, "sentences": 0.4}  # the worth of one nat of the reducer's log probability
_SPARE = {"words": (3.0, 60), "sentences": (1.3, 1)}  # shortlisted: so many times the budget, and so much more

_SECTION_WORDS = 320
_ROUNDS = 3
_FULL_ENOUGH = 0.9


class Drafter(Protocol):
    """Puts sentences into words, in two steps, of which the second is dear."""

    @property
    def growth(self) -> float:
        """Output words expected for each word of a draft."""

    def drafts(self, sentence: int) -> list[Form]: ...

    def wording(self, form: Form) -> str:
        """The form in the language of the text that was assessed."""

    def finished(self, form: Form) -> Form: ...

    def doubt(self, form: Form) -> float:
        """What to take off the value of a finished form."""

    def rivals(self, sentence: int) -> list[Form]:
        """Finished forms to weigh once the sentence is chosen."""

    def variants(self, form: Form, count: int) -> list[Form]:
        """Other ways to finish the same draft."""


class Pick(NamedTuple):
    sentence: int
    form: Form


class _Entry(NamedTuple):
    option: Option
    form: Form
    is_finished: bool = False


class Selector:
    """Makes one summary."""

    def __init__(
        self, terms: Terms, assessment: Assessment, drafter: Drafter, budget: Budget, query: Query | None = None
    ) -> None:
        self._counts_sentences = budget.unit == "sentences"
        self._word_price = _WORD_SHARE * assessment.density(terms) if self._counts_sentences else 0.0
        assessment = query.applied(assessment) if query else assessment
        self._terms, self._assessment, self._drafter, self._budget = terms, assessment, drafter, budget
        self._mode = "sentences" if self._counts_sentences else "words"
        self._growth = drafter.growth if budget.unit == "output words" else 1
        self._costs = np.ones(len(terms), np.int64) if self._counts_sentences else terms.lengths
        self._discourse = Discourse(terms)
        self._shortlister = Shortlister(terms, assessment, self._discourse)
        self._context = Context()
        self._gains = assessment.worth.unrepeating(terms, budget.words(drafter.growth))

    def picks(self) -> list[Pick]:
        """In the order of the text. Empty if nothing fits."""
        chosen: list[_Entry] = []
        spent = 0
        for section, allowed in self._sections():
            if allowed > spent:
                for entry in self._fill(section, allowed - spent):
                    chosen.append(entry)
                    spent += entry.option.cost
                    self._context = self._context.after(entry.option)
                    self._shortlister.note(entry.option.sentence)
        return [Pick(entry.option.sentence, entry.form) for entry in chosen]

    def shortest(self) -> Pick:
        """The shortest form among the best sentences, whatever the budget."""
        best = self._shortlister.pick(np.arange(len(self._terms)), np.ones_like(self._costs), 5)
        entries = [entry for sentence in best or [0] for entry in self._entries(sentence)]
        entry = min(entries, key=lambda e: (max(e.option.follows, e.option.refers_to) >= 0, e.option.cost))
        return Pick(entry.option.sentence, self._drafter.finished(entry.form))

    def _sections(self) -> Iterator[tuple[Indices, int]]:
        """Runs of sentences, each with the budget up to its end: a long summary is made in pieces, in linear time."""
        count = math.ceil(min(self._budget.words(self._drafter.growth), len(self._terms.term)) / _SECTION_WORDS)
        order = np.argsort(-self._assessment.scores, kind="stable")
        costs = self._costs[order] * self._growth
        mass = np.zeros(len(order))
        mass[order] = costs * (np.cumsum(costs) - costs < 1.5 * self._budget.amount)
        share = np.cumsum(mass) / mass.sum()
        ends = np.searchsorted(share, np.arange(1, count) / count) + 1
        for section in np.split(np.arange(len(order)), np.unique(ends[ends < len(order)])):
            yield section, round(share[section[-1]] * self._budget.amount)

    def _fill(self, section: Indices, budget: int) -> list[_Entry]:
        spare, extra = _SPARE[self._mode] if len(self._assessment.worth.keys) else (1, 0)
        for longest in (4 * budget, budget):  # if no good sentence can be cut to fit, try those that fit whole
            fitting = section[self._costs[section] * self._growth <= longest]
            shortlist = self._shortlister.pick(fitting, self._costs, spare * budget / self._growth + extra)
            chosen = self._settle([entry for sentence in shortlist for entry in self._entries(sentence)], budget)
            if chosen:
                return chosen
        return []

    def _settle(self, entries: list[_Entry], budget: int) -> list[_Entry]:
        """Chooses on estimates, finishes only what is chosen, and chooses again if that has changed the picture."""
        for _ in range(_ROUNDS):
            chosen = self._best(entries, budget)
            before = [entries[index].option for index in chosen]
            for index in chosen:
                entries[index] = self._finished(entries[index])
            after = [entries[index].option for index in chosen]
            spent = sum(option.cost for option in after)
            fits = _FULL_ENOUGH * sum(option.cost for option in before) <= spent <= budget
            if fits and all(a.bonus >= b.bonus for a, b in zip(after, before, strict=True)):
                break
        rivals = [
            self._finished(rival)
            for sentence in {entries[index].option.sentence for index in chosen}
            for rival in self._entries(sentence, self._drafter.rivals(sentence))
        ]
        if fits and not rivals and sum(entry.is_finished for entry in entries) == len(chosen):
            return [entries[index] for index in chosen]
        known = sorted([*(e for e in entries if e.is_finished), *rivals], key=lambda entry: entry.option.sentence)
        return [known[index] for index in self._best(known, budget)]

    def _best(self, entries: Sequence[_Entry], budget: int) -> list[int]:
        options = [entry.option for entry in entries]
        everything = self._budget.amount >= self._costs.sum() * self._growth
        return best_options(options, self._gains, budget, self._context, fill=self._counts_sentences or everything)

    def _entries(self, sentence: int, forms: Sequence[Form] | None = None) -> list[_Entry]:
        entries = []
        for form in self._drafter.drafts(sentence) if forms is None else forms:
            ties = self._discourse.ties(sentence, self._drafter.wording(form))
            if ties is not None:
                entries.append(_Entry(self._option(sentence, form, ties), form))
        return entries

    def _option(self, sentence: int, form: Form, ties: Ties) -> Option:
        text = self._drafter.wording(form)
        words, length = self._terms.encode(text), len(text.split())
        per_word = self._assessment.per_word[sentence] - self._word_price
        price = _SENTENCE_PRICE + flaws(self._terms, self._discourse, sentence, text, words)
        price += self._excess(length * self._drafter.growth)
        price += (
            _LONG_PRICE * self._counts_sentences * max(0, length - (self._budget.easy or _EASY[self._terms.language]))
        )
        worth = self._assessment.worth
        return Option(
            sentence,
            1 if self._counts_sentences else round(length * self._growth),
            per_word * length + _FLUENCY[self._mode] * form.original.score - price,
            worth.concepts(self._terms, words),
            *ties,
            tuple(worth.places(self._discourse.presumed(sentence, text)).tolist()),
            _OPENING_PRICE * self._discourse.opens_badly(sentence, text),
        )

    def _excess(self, words: float) -> float:
        return _TOO_LONG_PRICE + words - self._budget.longest if words > self._budget.longest else 0.0

    def _finished(self, entry: _Entry) -> _Entry:
        if entry.is_finished:
            return entry
        form, option = self._drafter.finished(entry.form), entry.option
        words, expected = len(form.output.text.split()), len(self._drafter.wording(form).split()) * self._drafter.growth
        bonus = option.bonus - self._drafter.doubt(form) + self._excess(expected) - self._excess(words)
        cost = words if self._budget.unit == "output words" else option.cost
        return _Entry(option._replace(cost=cost, bonus=bonus), form, True)
