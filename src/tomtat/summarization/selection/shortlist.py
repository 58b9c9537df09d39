"""The second step: the few sentences that are worth parsing. They are good, unlike each other, and understandable."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from tomtat.extraction.terms import Indices, Terms, Values
from tomtat.languages.english.negation import NEGATION as ENGLISH_NEGATION
from tomtat.languages.vietnamese.negation import NEGATION as VIETNAMESE_NEGATION
from tomtat.summarization.forms import prose
from tomtat.summarization.scoring import Scores
from tomtat.summarization.selection.discourse import LONGEST_CHAIN
from tomtat.summarization.selection.flaws import flaws

_PART_WORDS = 320  # of the summary
_SPARE = {"words": (3.0, 60), "sentences": (1.3, 1)}  # shortlisted: so many times the budget, and so much more
_FOR_EACH_REGION = 2
_TRIED_IN_REGION = 6
_BEST_FEW = 5
_CONSIDERED = 150  # sentences compared with each other at a time
_HALVING_PRICE = 2.0  # flaws of this price halve a sentence's score
_CHAIN_PRICE = 0.3  # for each sentence that another needs
_SAME = 0.8  # the share of a sentence's content terms that another must have to repeat it
_NEGATION = {"en": ENGLISH_NEGATION, "vi": VIETNAMESE_NEGATION}


class Part(NamedTuple):
    """The shortlisted sentences of one stretch of the text. Only a long summary has more than one part."""

    sentences: list[int]
    budget_so_far: int  # for this part and those before it


def shortlist(scores: Scores, overshoot: int) -> list[Part]:
    """More sentences than the budget holds. A sentence is considered if it is within `overshoot` times the budget."""
    budget, costs = scores.budget, scores.costs
    knows_concepts = len(scores.assessment.worth.keys) > 0  # if not, the ranking is all, and nothing is to be spared
    times, more = _SPARE["sentences" if budget.counts_sentences else "words"] if knows_concepts else (1, 0)
    parts: list[Part] = []
    listed: set[bytes] = set()
    for stretch, budget_so_far in _stretches(scores):
        share = budget_so_far - (parts[-1].budget_so_far if parts else 0)
        fitting = stretch[costs[stretch] * budget.word_cost <= overshoot * share]
        picked: set[int] = set()
        wanted = times * share / budget.word_cost + more
        _add_best(scores, picked, _by_marginal_relevance(scores, fitting, listed), costs, wanted)
        for region in _wanted_regions(scores, fitting):
            _add_best_of_region(scores, picked, region, listed)
        sentences = sorted(sentence for sentence in picked if stretch[0] <= sentence <= stretch[-1])
        listed.update(scores.terms.words_of(sentence).tobytes() for sentence in sentences)
        parts.append(Part(sentences, budget_so_far))
    return parts


def best_few(scores: Scores) -> list[int]:
    """The best few sentences, whatever the budget."""
    everything, picked = np.arange(len(scores.terms)), set[int]()
    _add_best(scores, picked, _by_marginal_relevance(scores, everything, set()), np.ones_like(everything), _BEST_FEW)
    return sorted(picked) or [0]


def _stretches(scores: Scores) -> Iterator[tuple[Indices, int]]:
    """Runs of sentences, each with the budget up to its end. No region is divided between two of them."""
    count = math.ceil(min(scores.budget.source_words, len(scores.terms.term)) / _PART_WORDS)
    share = np.cumsum(_expected_spending(scores))
    share /= share[-1]
    ends = np.searchsorted(share, np.arange(1, count) / count) + 1
    if scores.spread is not None:
        ends = np.searchsorted(scores.spread.region, scores.spread.region[ends - 1], side="right")
    for stretch in np.split(np.arange(len(share)), np.unique(ends[ends < len(share)])):
        yield stretch, round(share[stretch[-1]] * scores.budget.amount)


def _expected_spending(scores: Scores) -> Values:
    """[sentence]: its part of the budget. Each wanted region has a sentence's worth, and the best share the rest."""
    budget, values = scores.budget, scores.assessment.scores
    costs = scores.costs * budget.word_cost
    reserved, spending = np.zeros(len(values)), np.zeros(len(values))
    for region in _wanted_regions(scores, np.arange(len(values))):
        reserved[region[values[region].argmax()]] = np.median(costs[region])
    free = max(0.0, budget.amount - reserved.sum())
    order = np.argsort(-values, kind="stable")
    order = order[reserved[order] == 0]
    spending[order] = costs[order] * (np.cumsum(costs[order]) - costs[order] < 1.5 * free)
    return np.asarray(reserved + spending * free / (spending.sum() or 1))


def _wanted_regions(scores: Scores, among: Indices) -> list[Indices]:
    """These sentences, region by region, for the regions that are to have a sentence each."""
    if scores.spread is None or not len(among):
        return []
    regions = np.split(among, np.flatnonzero(np.diff(scores.spread.region[among])) + 1)
    return [region for region in regions if scores.spread.wants(region[0])]


def _add_best(scores: Scores, picked: set[int], ranked: Iterable[int], costs: Indices, wanted: float) -> None:
    """Adds the ranked sentences, and those that they need, until the costs of all that are picked reach `wanted`."""
    for sentence in ranked:
        chain = list(islice(scores.discourse.chain(sentence), LONGEST_CHAIN + 1))
        if len(chain) <= LONGEST_CHAIN or not picked.isdisjoint(chain):
            picked.update(chain)
        if costs[list(picked)].sum() >= wanted:
            break


def _add_best_of_region(scores: Scores, picked: set[int], region: Indices, listed: set[bytes]) -> None:
    """Adds sentences that repeat none of those picked, until the region has enough that stand alone."""
    terms, discourse = scores.terms, scores.discourse

    def stands_alone(sentence: int) -> bool:
        return len(list(islice(discourse.chain(sentence), 2))) == 1

    lacking = _FOR_EACH_REGION - sum(region[0] <= s <= region[-1] and stands_alone(s) for s in picked)
    for sentence in islice(_by_marginal_relevance(scores, region, listed), _TRIED_IN_REGION if lacking > 0 else 0):
        if sentence not in picked and not any(_repeats(terms, sentence, other) for other in picked):
            _add_best(scores, picked, [sentence], terms.lengths, 0)
            lacking -= stands_alone(sentence)
        if not lacking:
            break


def _by_marginal_relevance(scores: Scores, among: Indices, listed: set[bytes]) -> Iterator[int]:
    """Next is the greatest score less `variety` times the overlap with those before. Repeats are passed over.

    `listed` holds the words of each sentence that an earlier part has.
    """
    terms, variety, values = scores.terms, scores.assessment.variety, scores.assessment.scores.copy()
    examined: set[int] = set()
    ranked = _distinct(terms, among[np.argsort(-values[among], kind="stable")].tolist(), listed)
    while batch := list(islice(ranked, _CONSIDERED)):
        overlap = dict.fromkeys(batch, 0.0)
        content = {sentence: terms.content_of(sentence) for sentence in batch}
        while overlap:
            best = max(overlap, key=lambda sentence: values[sentence] - variety * overlap[sentence])
            if best not in examined:  # flaws are looked for only in a sentence that comes up
                examined.add(best)
                values[best] *= 0.5 ** (_price(scores, best) / _HALVING_PRICE)
                continue
            yield best
            del overlap[best]
            for other in list(overlap):
                shared = len(content[other] & content[best]) / max(1, min(len(content[other]), len(content[best])))
                overlap[other] = max(overlap[other], shared)
                if shared >= _SAME and _repeats(terms, other, best):
                    del overlap[other]


def _distinct(terms: Terms, sentences: Iterable[int], listed: set[bytes]) -> Iterator[int]:
    """The first sentence of each wording that is not listed."""
    met: set[bytes] = set()
    for sentence in sentences:
        if (words := terms.words_of(sentence).tobytes()) not in listed and words not in met:
            met.add(words)
            yield sentence


def _price(scores: Scores, sentence: int) -> float:
    """The price of the sentence's flaws, and of those of the sentences that it would bring in."""
    terms, discourse = scores.terms, scores.discourse
    chain = list(islice(discourse.chain(sentence), LONGEST_CHAIN))
    prices = (flaws(terms, discourse, s, prose(terms.sentences[s].text).text, terms.words_of(s)) for s in chain)
    return sum(prices) + _CHAIN_PRICE * (len(chain) - 1)


def _repeats(terms: Terms, one: int, other: int) -> bool:
    """Two sentences of much the same words say the same, unless a number, a name or a negation tells them apart."""
    first, second = terms.content_of(one), terms.content_of(other)
    fewest = min(len(first), len(second))
    if fewest <= 3 or len(first & second) < _SAME * fewest:
        return np.array_equal(terms.words_of(one), terms.words_of(other))
    negated = [bool(_NEGATION[terms.language].search(terms.sentences[sentence].text)) for sentence in (one, other)]
    return negated[0] == negated[1] and not (_particulars(terms, one) - second and _particulars(terms, other) - first)


def _particulars(terms: Terms, sentence: int) -> frozenset[int]:
    """The names and numbers among the sentence's terms."""
    words = terms.words_of(sentence)
    capital = terms.capital[terms.starts[sentence] : terms.starts[sentence + 1]]
    return frozenset(words[(capital | terms.is_number[words]) & terms.is_content[words]].tolist())
