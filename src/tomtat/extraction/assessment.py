"""What an extractor makes of a text: the worth of its sentences, and of the terms and bigrams in them."""

from dataclasses import dataclass, field, replace

import numpy as np

from tomtat.extraction.terms import Indices, Terms, Values

MENTIONS = 12  # the most mentions of one term that can be worth anything
_BEST = 5  # sentences by which a text's density is judged
_AGAIN = 0.6  # of its worth that a content word loses when it is said again
_ECHO = 0.25  # the price of saying two content words again, side by side
_SHORT = 55  # words; a longer summary must name its subject more often, and pays less for that


@dataclass(frozen=True, slots=True)
class Worth:
    """A concept is a term or a bigram. Its worth is counted in words expected to match a human summary."""

    keys: Indices = field(default_factory=lambda: np.zeros(0, np.int64))  # [concept], ascending
    gains: Values = field(default_factory=lambda: np.zeros((0, MENTIONS)))  # [concept, earlier mentions]

    def concepts(self, terms: Terms, words: Indices) -> Indices:
        """The concepts among these words, once for each mention."""
        return self.places(np.concatenate([words, terms.bigram_keys(words)]))

    def places(self, keys: Indices) -> Indices:
        """The concepts that have these keys; a key without one is left out."""
        places = np.searchsorted(self.keys, keys)
        inside = places < len(self.keys)
        return np.asarray(places[inside][self.keys[places[inside]] == keys[inside]])

    def unrepeating(self, terms: Terms, length: int) -> Values:
        """The gains, for a reader of so many words: ROUGE likes repetition better than people do."""
        left, right = np.divmod(self.keys, len(terms.vocabulary))
        is_content = terms.is_content[right] & ((left == 0) | terms.is_content[left - 1])
        gains, strength = self.gains.copy(), min(1, _SHORT / length) ** 2
        gains[is_content, 1:] *= 1 - _AGAIN * strength
        gains[is_content & (left > 0), 1:] -= _ECHO * strength
        return gains

    def raised(self, keys: Indices, amounts: Values) -> "Worth":
        """With the first mention of each of these concepts worth so much more."""
        merged = np.union1d(self.keys, keys)
        gains = np.zeros((len(merged), MENTIONS))
        gains[np.searchsorted(merged, self.keys)] = self.gains
        gains[np.searchsorted(merged, keys), 0] += amounts
        return replace(self, keys=merged, gains=gains)


@dataclass(frozen=True, slots=True)
class Assessment:
    scores: Values  # [sentence], between 0 and 1: the order in which they are considered
    per_word: Values  # [sentence]: what each word kept of it is worth, beyond its concepts
    worth: Worth = field(default_factory=Worth)
    variety: float = 0.0  # the weight of novelty in maximal marginal relevance

    def density(self, terms: Terms) -> float:
        """What a word of the best sentences is worth."""
        best = np.argsort(-self.scores, kind="stable")[:_BEST]
        concepts = (np.unique(self.worth.concepts(terms, terms.words_of(sentence))) for sentence in best)
        total = sum(self.worth.gains[each, 0].sum() for each in concepts) + self.per_word[best] @ terms.lengths[best]
        return float(total / terms.lengths[best].sum())

    @staticmethod
    def of_ranking(scores: Values, variety: float) -> "Assessment":
        """For a method that only ranks sentences."""
        scaled = (scores - scores.min()) / (np.ptp(scores) or 1)
        return Assessment(scaled, 0.15 + 0.1 * scaled, variety=variety)
