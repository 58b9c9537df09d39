"""Putting the sentences of a text into words: as they are, shortened, translated, or both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tomtat.summarization.forms import Form, detached, projected, then, without
from tomtat.summarization.ladders import Ladder, levelled
from tomtat.summarization.stages import Stages
from tomtat.text.candidate import Candidate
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
        """A scrap such as "The" has no translation, and stays as it is."""
        english = form.original
        translations = [then(english, each) for each in self._translate(english.text, count) if each.text]
        return [Form(english, each) for each in translations or [english]]


class Cautious(Pipeline):
    """Turns to another form or sentence where the translator warns, if that costs little content."""

    def doubt(self, form: Form) -> float:
        return _WARNING_PRICE * len(form.output.warnings)


class Fusion(Cautious):
    """Translates every form of a chosen sentence, shortens the longest translation too, and keeps the best."""

    def rivals(self, sentence: int) -> list[Form]:
        translated = [self.finished(draft) for draft in self.drafts(sentence)]
        cuts = ((form.original, projected(translated[0], form.original)) for form in translated[1:])
        return translated + [Form(english, cut) for english, cut in cuts if cut is not None]


@dataclass(frozen=True)
class Translated:
    """Writes from a text that has been translated whole. `wholes` has a finished form for each sentence."""

    wholes: Sequence[Form]
    ladder: Callable[[str], list[Candidate]] | None  # shortens the Vietnamese
    growth: float = 1.0

    def drafts(self, sentence: int) -> list[Form]:
        whole = self.wholes[sentence]
        rungs = levelled(self.ladder(whole.output.text)) if self.ladder else [without(whole.output.text, [])]
        return [
            Form(replace(whole.original, score=each.score), each)
            for rung in rungs
            for each in detached(replace(then(whole.output, rung), warnings=whole.output.warnings), "vi")
        ]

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
