"""English sentences shortened by templates, plain or with the HMM. They use no parse, though the guards do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tomtat.guards.reduction import Limits
from tomtat.reduction.cuts import CutTemplates, model_name, padded
from tomtat.reduction.reducers import Reduction
from tomtat.rewriting.templates.template import Words
from tomtat.storage.library import Library

PLAIN, WITH_HMM = "templates", "templates-hmm"

# The log odds that a cut needs, tuned on development pairs: so many English templates fit a sentence that one of them
# would drop nearly any word.
_CAUTION = {"en": 1.3, "vi": 0.0}
_PRESSURES = (-1.5, -0.5, 0.0, 0.6, 1.5)  # each gives outputs of another length
_PATHS = 3  # for each form asked for, since several templates may make the same cut


@dataclass(frozen=True, slots=True)
class TemplateReducer:
    digest: str
    templates: CutTemplates
    hmm: bool
    caution: float

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        tokens = range(len(limits.tied))

        def allowed(span: range) -> bool:
            restored = limits.completed([token for token in tokens if token + 1 not in span])
            return not any(token + 1 in span for token in restored)

        words = padded(limits.outline.sentence.words)
        forms = self.forms(words, allowed if limits.binding else bool, n_best, ratio is not None)
        return [Reduction(tuple(t for t in tokens if t not in dropped), score) for score, dropped in forms]

    def forms(
        self, words: Words, allowed: Callable[[range], bool], n_best: int, many_lengths: bool
    ) -> list[tuple[float, frozenset[int]]]:
        """Scores, and the tokens that are dropped; best first."""
        scores: dict[frozenset[int], float] = {}
        for score, spans in sorted(self._found(words, allowed, n_best, many_lengths), key=lambda found: -found[0]):
            scores.setdefault(frozenset(place - 1 for span in spans for place in span), score)
        return [(score, dropped) for dropped, score in scores.items()]

    def _found(
        self, words: Words, allowed: Callable[[range], bool], n_best: int, many_lengths: bool
    ) -> Iterator[tuple[float, list[range]]]:
        cuts = self.templates.cuts(words, allowed)
        if not self.hmm:
            yield from self.templates.plain(cuts, self.caution - _PRESSURES[-1] * many_lengths)
            return
        for pressure in _PRESSURES if many_lengths else (0.0,):
            yield from self.templates.best(cuts, len(words), _PATHS * n_best - _PATHS + 1, self.caution, pressure)


def load(library: Library, name: str, lm: str | None, language: str = "en") -> TemplateReducer:
    model = model_name(language)
    templates = library.load(model, CutTemplates.load)
    return TemplateReducer(library.open(model).digest, templates, name == WITH_HMM, _CAUTION[language])
