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
from tomtat.translation.engines.compact.senses import is_taken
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
        words, hypotheses = _content_words(request), []
        for text, log_probability, pieces, hints in outputs:
            syllables = list(map(vietnamese.spelling, vietnamese.words(text)))
            written = set(syllables)
            shares = {s: self._share(w, written) + is_taken(hints.get(s, ""), written) for s, w in words.items()}
            score = log_probability + _COVERAGE * sum(math.log(min(_FLOOR + share, 1)) for share in shares.values())
            sureness = Sureness(self._network.digest, score / pieces)
            score += _PIECE * pieces + _REPEAT * _repeats(syllables)
            uncovered = tuple(span for span, share in shares.items() if share < _FLOOR)
            hypotheses.append(Hypothesis(text, (), score, sureness, uncovered=uncovered))
        return sorted(hypotheses, key=lambda hypothesis: -hypothesis.score)

    def _share(self, word: str, syllables: set[str]) -> float:
        """The share of the word's usual translations that is there; a copy counts as all."""
        usual = self._usual(word)
        return (word in syllables) + sum(usual.get(each, 0) for each in syllables)


def load(resources: Resources, argument: str) -> Engine:
    return CompactEngine(resources.library)


def _content_words(request: Request) -> dict[Span, str]:
    """In lower case, those whose Vietnamese is neither settled nor suggested."""
    given = [wording.span for wording in (*request.forced, *request.hints)]
    words = {Span(t.start, t.end): t.text.lower() for t in tokens.tokenize(request.english) if t.text.isalpha()}
    return {span: word for span, word in words.items() if word not in STOP_WORDS and not any(map(span.overlaps, given))}


def _repeats(syllables: Sequence[str]) -> int:
    """One for each pair of syllables that comes again, and two for a syllable that is doubled."""
    pairs = list(pairwise(syllables))
    return len(pairs) - len(set(pairs)) + 2 * sum(first == second for first, second in pairs)
