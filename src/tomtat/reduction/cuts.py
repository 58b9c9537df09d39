"""Reduction templates, in any language: each drops the words that it fits, given the marks on either side."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.rewriting.templates.hmm import FIRST, LAST, Arc, RuleHmm
from tomtat.rewriting.templates.template import Template, TemplateIndex, Words, places
from tomtat.storage.folder import Model, pack_strings
from tomtat.text.model_words import model_word

BEGIN, END = "<s>", "</s>"
MARKS = frozenset([BEGIN, END, ",", ";", ":", "(", ")", "[", "]", '"', "-", "...", ".", "?", "!"])
# The states: a word that stays, one that goes for no known reason (in training only), and the first template.
KEEP, OTHER, TEMPLATES = 0, 1, 2
LONGEST_CUT = 30


class Cut(NamedTuple):
    template: int
    places: range  # in the padded words


def model_name(language: str) -> str:
    return f"reduction-templates-{language}"


def padded(tokens: Sequence[str]) -> Words:
    """The sentence between its edges, without its last stop. Token t is word t + 1."""
    words = [model_word(token) for token in tokens]
    return BEGIN, *(words[:-1] if words[-1:] in (["."], ["?"], ["!"]) else words), END


def find_cuts(templates: Sequence[Template], index: TemplateIndex, words: Words) -> Iterator[Cut]:
    """A variable is filled by any words that have no mark among them."""
    next_mark = [len(words)] * (len(words) + 1)
    for place in reversed(range(len(words))):
        next_mark[place] = place if words[place] in MARKS else next_mark[place + 1]
    for number in index.candidates(words):
        opening, *constants = templates[number].constants
        for start in places(opening, words, 0, len(words)):
            ends = {start + len(opening)}
            for constant in constants:
                ends = {
                    place + len(constant) for end in ends for place in places(constant, words, end + 1, next_mark[end])
                }
            for end in sorted(ends):
                span = range(start + (words[start] in MARKS), end - (words[end - 1] in MARKS))
                if 0 < len(span) <= LONGEST_CUT:
                    yield Cut(number, span)


class CutTemplates:
    """Templates, most specific first, each with the log odds that a word which it fits is dropped.

    As in a hybrid HMM, an emission is those odds over the state's prior, against a word that stays.
    """

    def __init__(self, templates: Sequence[Template], odds: Sequence[float], hmm: RuleHmm) -> None:
        self.templates, self._odds, self._hmm = templates, odds, hmm
        self._staying = -hmm.step(KEEP, Arc(0, 1, KEEP))
        self._index = TemplateIndex(templates)

    @staticmethod
    def load(model: Model) -> "CutTemplates":
        templates = [Template.of_line(line) for line in model.strings("templates")]
        odds = model.array("odds", np.float32).tolist()
        return CutTemplates(templates, odds, RuleHmm.load(model, "", len(templates) + TEMPLATES))

    def arrays(self) -> dict[str, NDArray[Any]]:
        templates = pack_strings(template.line() for template in self.templates)
        return {"templates": templates, "odds": np.array(self._odds, np.float32), **self._hmm.arrays("")}

    def cuts(self, words: Words, allowed: Callable[[range], bool]) -> list[Cut]:
        cuts = list(find_cuts(self.templates, self._index, words))
        spans = set(filter(allowed, {cut.places for cut in cuts}))
        return [cut for cut in cuts if cut.places in spans]

    def plain(self, cuts: Sequence[Cut], least_odds: float) -> list[tuple[float, list[range]]]:
        """Without the HMM: each template in turn drops what is still there. Then the same with fewer and fewer."""
        spans: list[range] = []
        for cut in (cut for cut in cuts if self._odds[cut.template] > least_odds):
            if all(cut.places.stop <= span.start or span.stop <= cut.places.start for span in spans):
                spans.append(cut.places)
        return [(count - len(spans), spans[:count]) for count in range(len(spans), -1, -1)]

    def best(
        self, cuts: Sequence[Cut], size: int, n: int, caution: float, pressure: float
    ) -> list[tuple[float, list[range]]]:
        """Viterbi's n best, each as the spans that it drops.

        Each word dropped costs `caution`, and earns `pressure`, which steers the search but is no part of the score.
        """
        arcs = [span_arc(range(place, place + 1), size, KEEP, self._staying) for place in range(size)]
        for number, span in cuts:
            emission = (self._odds[number] - caution + pressure) * len(span) - self._hmm.prior(number + TEMPLATES)
            arcs.append(span_arc(span, size, number + TEMPLATES, emission))
        found = []
        for score, path in self._hmm.best(in_order(arcs), n):
            spans = [range(arc.start, arc.end) for arc in path if arc.state != KEEP]  # type: ignore[call-overload]
            found.append((score - pressure * sum(map(len, spans)), spans))
        return found


def span_arc(span: range, size: int, state: int, emission: float = 0.0) -> Arc:
    """Nodes are positions among `size` padded words."""
    return Arc(span.start or FIRST, LAST if span.stop == size else span.stop, state, emission)


def in_order(arcs: Sequence[Arc]) -> list[Arc]:
    return sorted(arcs, key=lambda arc: arc.start if isinstance(arc.start, int) else -math.inf)
