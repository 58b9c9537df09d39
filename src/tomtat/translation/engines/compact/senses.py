"""Vietnamese for rare words and set expressions, found in a sentence however they are inflected."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tomtat.languages.english.irregular import BASE_FORMS
from tomtat.text import vietnamese

GAP = "*"  # in a headword, the place of an object: "keep * at bay"
POSSESSIVE = "one's"
SEPARATOR = ", "  # between the senses of a headword

_WIDEST_GAP = 3  # words
_ENDINGS = [
    (re.compile(ending), stem)
    for ending, stem in (
        *(("$", ""), ("ie[sd]$|ily$", "y"), ("s$|(?<=e)d$", ""), ("ing$", "e"), ("(?:es|ed|ing|ly)$", "")),
        (r"(.)\1(?:ed|ing)$", r"\1"),
    )
]
_STANDS_FOR = BASE_FORMS | {
    word: form
    for form, words in {
        POSSESSIVE: "my your his her its our their",
        "oneself": "myself yourself himself herself itself ourselves yourselves themselves",
        "be": "am is are was were been being",
        "have": "has had",
        "do": "does did done doing",
        "go": "goes going",
        "not": "n't",
        "a": "an",
    }.items()
    for word in words.split()
}


class Expression(NamedTuple):
    places: tuple[int, ...]  # of its own words; an object inside it is not among them
    headword: str
    hint: str


@dataclass(frozen=True, slots=True)
class Senses:
    """Sorted lines of a headword, a tab, and its Vietnamese. An expression has a space between its tokens."""

    lines: Sequence[str]

    def of_word(self, word: str) -> str | None:
        return next(filter(None, map(self._of, stems(word))), None)

    def expressions(self, words: Sequence[str]) -> list[Expression]:
        """No two share a word, and the longer wins. Only the first word's capital may be the sentence's, so that a
        name or a title is not taken for an idiom. An empty word belongs to none."""
        forms = list(map(_forms, words))
        if (first := next((n for n, word in enumerate(words) if word[:1].isalpha()), None)) is not None:
            forms[first] += _forms(words[first].lower())
        found = [each for place in range(len(words)) for each in self._continued("", (), forms, place)]
        kept, taken = [], set[int]()
        for each in sorted(found, key=lambda each: (-len(each.places), each.places[-1] - each.places[0])):
            if taken.isdisjoint(each.places):
                kept.append(each)
                taken.update(each.places)
        return kept

    def _continued(
        self, begun: str, places: tuple[int, ...], forms: Sequence[tuple[str, ...]], place: int
    ) -> Iterator[Expression]:
        """Those whose headword has begun so, at these places, and goes on at this one."""
        for form in forms[place] if place < len(forms) else ():
            headword, own = begun + form, (*places, place)
            if places and (hint := self._of(headword)):
                yield Expression(own, headword, hint)
            if self._line(f"{headword} "):
                yield from self._continued(f"{headword} ", own, forms, place + 1)
                for inside in range(place + 1, min(place + 1 + _WIDEST_GAP, len(forms))):
                    if forms[inside] and not forms[inside][0][0].isalnum():
                        break
                    yield from self._continued(f"{headword} {GAP} ", own, forms, inside + 1)

    def _of(self, headword: str) -> str:
        return self._line(f"{headword}\t")[len(headword) + 1 :]

    def _line(self, start: str) -> str:
        place = bisect_left(self.lines, start)
        return self.lines[place] if place < len(self.lines) and self.lines[place].startswith(start) else ""


def is_taken(hint: str, syllables: set[str]) -> bool:
    """Whether a translation with these syllables has most of those of one of the hint's senses."""
    senses = (list(map(vietnamese.spelling, vietnamese.words(sense))) for sense in hint.split(SEPARATOR))
    return any(2 * sum(each in syllables for each in sense) > len(sense) for sense in senses)


def stems(word: str) -> list[str]:
    """The word, and then all that it may be inflected or derived from."""
    return list(dict.fromkeys(ending.sub(stem, word, 1) for ending, stem in _ENDINGS))


@lru_cache(2**14)
def _forms(word: str) -> tuple[str, ...]:
    """How a headword may have this word, the word itself first."""
    inflects = word.isalpha() and not word.endswith("ly")
    forms = [word, *(stem for stem in stems(word)[1:] if inflects and len(stem) > 2), _STANDS_FOR.get(word, "")]
    return tuple(form for form in forms if form)
