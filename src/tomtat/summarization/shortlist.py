"""The few sentences that are worth parsing: good, unlike each other, and with whatever they refer to."""

import re
from collections.abc import Iterator
from itertools import islice

import numpy as np

from tomtat.extraction.assessment import Assessment
from tomtat.extraction.terms import Indices, Terms
from tomtat.summarization.discourse import Discourse
from tomtat.summarization.flaws import flaws
from tomtat.summarization.forms import prose

LONGEST_CHAIN = 4  # sentences brought in for the sake of one
_CONSIDERED = 150
_HALVING_PRICE = 2.0  # flaws of this price halve a sentence's score
_CHAIN_PRICE = 0.3  # for each sentence that another needs
_SAME = 0.8  # the share of a sentence's content terms that another must have to repeat it
_NEGATION = re.compile(r"(?i)\b(?:no|not|never|cannot|không|chưa)\b|n['’]t\b")


class Shortlister:
    """Remembers what the summary already says, from one section of a long text to the next."""

    def __init__(self, terms: Terms, assessment: Assessment, discourse: Discourse) -> None:
        self._terms, self._assessment, self._discourse = terms, assessment, discourse
        self._said: set[bytes] = set()

    def note(self, sentence: int) -> None:
        self._said.add(self._terms.words_of(sentence).tobytes())

    def pick(self, section: Indices, costs: Indices, wanted: float) -> list[int]:
        """Sentences of the section, in order, until their costs reach what is wanted. `costs` is [sentence]."""
        picked: set[int] = set()
        for sentence in self._by_marginal_relevance(section):
            chain = list(islice(self._discourse.chain(sentence), LONGEST_CHAIN + 1))
            if len(chain) <= LONGEST_CHAIN or not picked.isdisjoint(chain):
                picked.update(link for link in chain if link >= section[0])
            if costs[list(picked)].sum() >= wanted:
                break
        return sorted(picked)

    def _by_marginal_relevance(self, section: Indices) -> Iterator[int]:
        """Next is the greatest score less `variety` times the overlap with those before. Repeats are passed over."""
        terms, scores = self._terms, self._assessment.scores.copy()
        examined: set[int] = set()
        ranked = section[np.argsort(-scores[section], kind="stable")].tolist()
        for start in range(0, len(ranked), _CONSIDERED):
            batch = [s for s in ranked[start : start + _CONSIDERED] if terms.words_of(s).tobytes() not in self._said]
            overlap = dict.fromkeys(batch, 0.0)
            content = {sentence: terms.content_of(sentence) for sentence in batch}
            while overlap:
                best = max(
                    overlap, key=lambda sentence: scores[sentence] - self._assessment.variety * overlap[sentence]
                )
                if best not in examined:  # flaws are looked for only in a sentence that comes up
                    examined.add(best)
                    scores[best] *= 0.5 ** (self._price(best) / _HALVING_PRICE)
                    continue
                yield best
                del overlap[best]
                for other in list(overlap):
                    shared = len(content[other] & content[best]) / max(1, min(len(content[other]), len(content[best])))
                    overlap[other] = max(overlap[other], shared)
                    if shared >= _SAME and self._repeats(other, best):
                        del overlap[other]

    def _price(self, sentence: int) -> float:
        """Of its flaws, and of those of the sentences that it would bring in."""
        chain = list(islice(self._discourse.chain(sentence), LONGEST_CHAIN))
        texts = [prose(self._terms.sentences[link].text).text for link in chain]
        prices = (
            flaws(self._terms, self._discourse, link, text, self._terms.words_of(link))
            for link, text in zip(chain, texts, strict=True)
        )
        return sum(prices) + _CHAIN_PRICE * (len(chain) - 1)

    def _repeats(self, one: int, other: int) -> bool:
        """Two sentences of much the same words say the same, unless a number, a name or a negation tells them apart."""
        terms = self._terms
        negated = [bool(_NEGATION.search(terms.sentences[sentence].text)) for sentence in (one, other)]
        particular = [
            self._particulars(one) - terms.content_of(other),
            self._particulars(other) - terms.content_of(one),
        ]
        substantial = min(len(terms.content_of(one)), len(terms.content_of(other))) > 3
        same_words = np.array_equal(terms.words_of(one), terms.words_of(other))
        return same_words or (substantial and negated[0] == negated[1] and not all(particular))

    def _particulars(self, sentence: int) -> frozenset[int]:
        terms, words = self._terms, self._terms.words_of(sentence)
        capital = terms.capital[terms.starts[sentence] : terms.starts[sentence + 1]]
        return frozenset(words[(capital | terms.is_number[words]) & terms.is_content[words]].tolist())
