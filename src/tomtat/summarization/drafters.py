"""Putting the sentences of a text into words: as they are, shortened, translated, or both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tomtat.summarization.forms import Form, detached, projected, then
from tomtat.summarization.ladders import Ladder
from tomtat.summarization.stages import Stages
from tomtat.text.document import Sentence

VIETNAMESE_GROWTH = 1.36  # syllables for each English word
_WARNING_PRICE = 1.5  # in words expected to match a human summary


class Monolingual:
    """Writes in the language of the text."""

    growth = 1.0

    def __init__(self, sentences: Sequence[Sentence], language: str, stages: Stages, ladder: Ladder) -> None:
        self._sentences, self._language, self._ladder = sentences, language, ladder
        self._drafts: dict[int, list[Form]] = {}

    def drafts(self, sentence: int) -> list[Form]:
        if sentence not in self._drafts:
            rungs = self._ladder(self._sentences[sentence].text)
            self._drafts[sentence] = [Form(form) for rung in rungs for form in detached(rung, self._language)]
        return self._drafts[sentence]

    def wording(self, form: Form) -> str:
        return form.original.text

    def finished(self, form: Form) -> Form:
        return form

    def doubt(self, form: Form) -> float:
        return 0.0

    def rivals(self, sentence: int) -> list[Form]:
        return []

    def variants(self, form: Form, count: int) -> list[Form]:
        return []


class Pipeline(Monolingual):
    """Shortens the English, and translates only what is chosen."""

    growth = VIETNAMESE_GROWTH

    def __init__(self, sentences: Sequence[Sentence], language: str, stages: Stages, ladder: Ladder) -> None:
        super().__init__(sentences, language, stages, ladder)
        self._translate = cache(stages.translator().translate)

    def finished(self, form: Form) -> Form:
        return form if form.translation else self.variants(form, 1)[0]

    def variants(self, form: Form, count: int) -> list[Form]:
        return [Form(form.original, then(form.original, each)) for each in self._translate(form.original.text, count)]


class Cautious(Pipeline):
    """Turns to another form or sentence where the translator warns, if that costs little content."""

    def doubt(self, form: Form) -> float:
        return _WARNING_PRICE * len(form.output.warnings)


class Fusion(Cautious):
    """Translates every form of a chosen sentence, shortens the longest translation too, and keeps the best."""

    def rivals(self, sentence: int) -> list[Form]:
        translated = [self.finished(draft) for draft in self.drafts(sentence)]
        return translated + _cut_translations(translated[0], self.drafts(sentence)[1:])


@dataclass(frozen=True)
class Translated:
    """Writes from a text that has been translated whole. `wholes` has a finished form for each sentence."""

    wholes: Sequence[Form]
    shorter: Callable[[int], list[Form]]  # a sentence's English drafts, by which its translation is cut
    growth: float = 1.0

    def drafts(self, sentence: int) -> list[Form]:
        whole = self.wholes[sentence]
        forms = [whole, *_cut_translations(whole, self.shorter(sentence))]
        return [replace(form, translation=each) for form in forms for each in detached(form.output, "vi")]

    def wording(self, form: Form) -> str:
        return form.output.text

    def finished(self, form: Form) -> Form:
        return form

    def doubt(self, form: Form) -> float:
        return 0.0

    def rivals(self, sentence: int) -> list[Form]:
        return []

    def variants(self, form: Form, count: int) -> list[Form]:
        return []


def _cut_translations(whole: Form, drafts: Sequence[Form]) -> list[Form]:
    cuts = ((draft.original, projected(whole, draft.original)) for draft in drafts)
    return [Form(english, cut) for english, cut in cuts if cut is not None]
