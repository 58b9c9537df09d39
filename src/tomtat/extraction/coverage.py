"""The default extractor: predicts which terms and bigrams a human summary would hold.

Three small networks feed each other: P(sentence is used), then P(term occurs k times or more), then P(bigram occurs).
Their sum over a summary is its expected number of ROUGE matches, which selection then maximises.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.classifiers.perceptron import Perceptron
from tomtat.extraction.assessment import MENTIONS, Assessment, Worth
from tomtat.extraction.features import Features
from tomtat.extraction.lexicon import Lexicon
from tomtat.extraction.query import Query
from tomtat.extraction.terms import Indices, Terms, Values
from tomtat.storage.folder import Model

COUNTS = 4  # the term network's outputs: at least once, twice, and so on
_LONGEST = 300  # words; a longer summary is put together from sections
_SENTENCE_WEIGHT = 0.15
_SUBSTANTIAL = 5  # content words; a sentence with fewer is less likely to serve, whatever the network says
_UNSURE = 0.15  # where no sentence is this likely, as in a meeting, those on the text's main subjects make it up
_NEAR_ANSWER = 2.5  # log odds given to the passage that best answers a query


@dataclass(frozen=True, slots=True)
class Coverage:
    lexicon: Lexicon
    sentences: Perceptron
    words: Perceptron
    bigrams: Perceptron

    def assess(self, terms: Terms, length: int, query: Query | None) -> Assessment:
        features = Features(terms, self.lexicon, min(length, _LONGEST))
        used = self.sentences.probabilities(features.sentences())[:, 0]
        used = used * np.minimum(terms.sentence_sum(terms.is_content[terms.term]) / _SUBSTANTIAL, 1) ** 2
        if used.max() < _UNSURE:
            used += (_UNSURE - used.max()) * features.centrality() ** 4
        if query is not None:
            used = _focused(used, query)
        words, bigrams = promising(terms, used, length)
        counts = self.words.probabilities(features.words(words, used))
        kept = spread_out(terms, words, counts[:, 0])
        joined = self.bigrams.probabilities(features.bigrams(bigrams, used, kept))
        gains = np.vstack([_geometric_tail(counts), np.pad(joined, ((0, 0), (0, MENTIONS - 1)))])
        matches = terms.sentence_sum(
            (kept / np.sqrt(terms.frequency.clip(1, 4)))[terms.term] * terms.is_content[terms.term]
        )
        scores = np.sqrt(used) * matches / (terms.lengths + 10)
        worth = Worth(np.concatenate([words, bigrams]), gains)
        return Assessment(scores / (scores.max() or 1), _SENTENCE_WEIGHT * used, worth, variety=0.2)

    def arrays(self) -> dict[str, NDArray[Any]]:
        networks = self.sentences.arrays("sentences-") | self.words.arrays("words-") | self.bigrams.arrays("bigrams-")
        return self.lexicon.arrays() | networks

    @staticmethod
    def load(model: Model) -> "Coverage":
        networks = (Perceptron.load(model, prefix) for prefix in ("sentences-", "words-", "bigrams-"))
        return Coverage(Lexicon.load(model), *networks)


def promising(terms: Terms, used: Values, length: int) -> tuple[Indices, Indices]:
    """The terms and the bigrams of the likeliest sentences: only these are worth predicting."""
    likeliest = np.argsort(-used, kind="stable")[: 15 + length // 4]
    inside = np.isin(terms.sentence, likeliest)
    return np.unique(terms.term[inside]), np.setdiff1d(terms.bigram[inside], [-1])


def spread_out(terms: Terms, words: Indices, values: Values) -> Values:
    """[term], with 0 for the terms that were not predicted."""
    every = np.zeros(len(terms.vocabulary))
    every[words] = values
    return every


def _focused(used: Values, query: Query) -> Values:
    """As many sentences as before, drawn from round the answers."""
    raised = used * np.exp(_NEAR_ANSWER * (query.surroundings + query.relevance / 2))
    return np.asarray(np.minimum(raised * used.sum() / raised.sum(), 0.95))


def _geometric_tail(counts: Values) -> Values:
    """P(k mentions or more) for k up to MENTIONS, each after the predicted ones a fixed share of the one before."""
    falling = np.minimum.accumulate(counts, axis=1)
    ratio = np.minimum(falling[:, -1:] / (falling[:, -2:-1] + 1e-6), 0.85)
    return np.hstack([falling, falling[:, -1:] * ratio ** np.arange(1, MENTIONS - COUNTS + 1)])
