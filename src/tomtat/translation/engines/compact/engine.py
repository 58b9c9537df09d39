"""The compact engine: the network's hypotheses, ranked again so that one which drops or repeats words loses."""

import math
from collections.abc import Sequence
from itertools import pairwise

from tomtat.languages.english.stop_words import STOP_WORDS
from tomtat.storage.library import Library
from tomtat.text import tokens, vietnamese
from tomtat.text.spans import Span
from tomtat.translation.engine import Engine, Hypothesis, Request, Resources, Sureness
from tomtat.translation.engines.compact.network import NAME, Network, Output
from tomtat.translation.word_links import WordLinker

# Added to a log probability: for each piece, each repeat, and the log of each word's coverage.
_PIECE, _REPEAT, _COVERAGE = 1.2, -1.0, 1.0
_FLOOR = 0.05  # of coverage, since a good translation may be one that the word table lacks
_LABEL = 2  # words; the network learned from sentences, and guesses wildly at "Signature" or "Due date"


class CompactEngine:
    """It gives nothing for a short label, which is for its rival."""

    def __init__(self, library: Library) -> None:
        self._network, self._usual = library.load(NAME, Network), WordLinker(library).translations
        self.signature = f"{NAME} {self._network.digest}, words {library.open('translation').digest}"

    def translate(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        sentences = [request for request in requests if len(request.english.split()) > _LABEL]
        outputs = dict(zip(sentences, self._network.outputs(sentences), strict=True))
        return [self._ranked(request, outputs.get(request, ())) for request in requests]

    def _ranked(self, request: Request, outputs: Sequence[Output]) -> list[Hypothesis]:
        words = [word for word in map(str.lower, _free_words(request)) if word.isalpha() and word not in STOP_WORDS]
        hypotheses = []
        for text, log_probability, pieces in outputs:
            syllables = list(map(vietnamese.spelling, vietnamese.words(text)))
            written = set(syllables)
            score = log_probability + _COVERAGE * sum(self._coverage(word, written) for word in words)
            sureness = Sureness(self._network.digest, score / pieces)
            score += _PIECE * pieces + _REPEAT * _repeats(syllables)
            hypotheses.append(Hypothesis(text, (), score, sureness))
        return sorted(hypotheses, key=lambda hypothesis: -hypothesis.score)

    def _coverage(self, word: str, syllables: set[str]) -> float:
        """The log of the share of the word's usual translations that is there; a copy counts as all."""
        usual = self._usual(word)
        return math.log(min(_FLOOR + (word in syllables) + sum(usual.get(each, 0) for each in syllables), 1))


def load(resources: Resources, argument: str) -> Engine:
    return CompactEngine(resources.library)


def _free_words(request: Request) -> list[str]:
    """Those whose Vietnamese is neither settled nor suggested."""
    given = [wording.span for wording in (*request.forced, *request.hints)]
    return [t.text for t in tokens.tokenize(request.english) if not any(map(Span(t.start, t.end).overlaps, given))]


def _repeats(syllables: Sequence[str]) -> int:
    """One for each pair of syllables that comes again, and two for a syllable that is doubled."""
    pairs = list(pairwise(syllables))
    return len(pairs) - len(set(pairs)) + 2 * sum(first == second for first, second in pairs)
