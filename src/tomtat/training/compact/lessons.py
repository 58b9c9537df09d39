"""Pairs as the network learns them: the English marked, and a symbol in the Vietnamese for all that it must not spell.

Literals are found in the Vietnamese however the translator wrote them, so the network meets only our conventions.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.encoder.pieces import COPIES, END, GLUE, PINS, STYLES, UNKNOWN, WORDINGS, Pieces, plain
from tomtat.errors import CorpusError
from tomtat.languages.english.stop_words import STOP_WORDS
from tomtat.text import tokens, vietnamese
from tomtat.text.literals import Literal
from tomtat.text.spans import Span
from tomtat.training.transformer.fitting import Batch
from tomtat.training.transformer.layers import padded
from tomtat.training.transformer.pairs import LinkedPair
from tomtat.training.transformer.sampling import by_length, draws
from tomtat.translation.engine import TERM, Request, Wording
from tomtat.translation.engines.compact.marking import OPENED, mark
from tomtat.translation.engines.compact.senses import is_taken
from tomtat.translation.engines.compact.words import KnownWords
from tomtat.translation.protect import protect
from tomtat.translation.styles import styles

LONGEST = 200  # pieces of a side
# The share of lessons with terms, with a hint, with pins, in Title Case, and joined to the next.
_TERMS, _HINTS, _PINNED, _TITLES, _JOINED = 0.12, 0.04, 0.3, 0.015, 0.02
_DOLLARS = ("USD", "đô la Mỹ", "đô-la Mỹ", "đôla Mỹ", "đô la", "đô-la", "đôla", "đô")
_OTHER_POINTS = str.maketrans(".,", ",.")
_UNFORCED = 0.35
# The share shown of the hints that a translation does not take. Most are right too, and would teach distrust of all.
_UNTAKEN = 0.2
_POOL = 16_000  # lessons that are sorted into batches at once
_SHORT = 3  # letters of a word that Title Case leaves alone, and that no term opens or ends with

Lesson = tuple[list[int], list[int]]


class _Found(NamedTuple):
    wording: Wording
    output: Span


class _Pin(NamedTuple):
    start: int  # of the English word
    output: int  # where its Vietnamese starts
    symbol: str


@dataclass(frozen=True, slots=True)
class Course:
    """Pair n has the style styles[n], and comes weights[n] times in a pass."""

    pairs: Sequence[LinkedPair]
    styles: Sequence[str]
    weights: NDArray[np.float64]
    source: Pieces
    target: Pieces
    batch_pieces: int
    known: KnownWords

    def __call__(self, seed: int) -> Iterator[Batch]:
        random, numbers = Random(seed), draws(self.weights, seed)
        while True:
            lessons = [self._lesson(number, random) for number in islice(numbers, min(_POOL, 2 * len(self.pairs)))]
            lessons = [(s, t) for s, t in lessons if UNKNOWN not in t and max(len(s), len(t)) <= LONGEST]
            if not lessons:
                raise CorpusError(
                    "No pair is short enough, and in letters that the network can write. Check the pairs."
                )
            lessons.sort(key=lambda lesson: len(lesson[1]))  # among sources of one length, like targets go together
            batches = by_length([len(source) for source, _ in lessons], self.batch_pieces)
            for batch in random.sample(batches, len(batches)):
                source, target = (padded([lessons[n][side] for n in batch]) for side in (0, 1))
                yield {"source": source, "target": target}

    def _lesson(self, number: int, random: Random) -> Lesson:
        pair, other = self.pairs[number], random.randrange(max(number - 50, 0), number + 1)
        if random.random() < _JOINED and self.styles[other] == self.styles[number] and pair.en.endswith("."):
            pair = LinkedPair(f"{pair.en} {self.pairs[other].en}", f"{pair.vi} {self.pairs[other].vi}", pair.corpus)
        source, target = marked_pair(pair, self.known, random)
        return [*self.source.ids(STYLES[self.styles[number]] + source), END], [*self.target.ids(target), END]


def marked_pair(pair: LinkedPair, known: KnownWords, random: Random) -> tuple[str, str]:
    """The English as the network reads it, and the Vietnamese as it should write it."""
    english, translation = pair.en, plain(pair.vi)
    found = _protected(english, translation, random)
    hints: list[Wording] = []
    if pair.links and (draw := random.random()) < _TERMS + _HINTS:
        for phrase in _linked_phrases(pair, random):
            if draw >= _TERMS:
                hints.append(phrase.wording)
            elif not any(
                phrase.output.overlaps(f.output) or phrase.wording.span.overlaps(f.wording.span) for f in found
            ):
                found.append(phrase)
    found = sorted(found, key=lambda each: each.wording.span.start)[: len(WORDINGS)]
    if random.random() < _TITLES:
        english = re.sub(rf"\b[a-z](?=[a-z]{{{_SHORT}}})", lambda letter: letter[0].upper(), english)
    symbols = "".join(random.sample(COPIES, len(COPIES))), "".join(random.sample(WORDINGS, len(found)))
    pins = _pins(pair, found, random) if pair.links and random.random() < _PINNED else []
    forced, pinned = [each.wording for each in found], {pin.start: pin.symbol for pin in pins}
    syllables = set(map(vietnamese.spelling, vietnamese.words(translation)))

    def shows(hint: str) -> bool:
        return is_taken(hint, syllables) or random.random() < _UNTAKEN

    marked = mark(english, forced, hints, known, pinned, symbols, shows)
    places = {each.output: symbol for each, symbol in zip(found, symbols[1], strict=True)}
    for symbol, wording in marked.meanings.items():
        if symbol in COPIES:
            places |= dict.fromkeys(list(_occurrences(wording.text, translation, list(places))), symbol)
    places |= {Span(pin.output, pin.output): pin.symbol for pin in pins}
    return marked.text, _with_symbols(translation, places)


def _with_symbols(translation: str, places: dict[Span, str]) -> str:
    """Each symbol takes the place of its span and of the space before it. A pin leaves that space to its word."""
    target, position = "", 0
    for span in sorted(places, key=lambda span: (span.start, span.end)):
        before = f" {translation}"[position : span.start + 1]
        target += (before[:-1] if before.endswith(" ") else before + GLUE) + places[span]
        position = span.end + (places[span] not in PINS)
    return OPENED.sub(" ", target + f" {translation}"[position:])


def _pins(pair: LinkedPair, found: Sequence[_Found], random: Random) -> list[_Pin]:
    """A few content words outside what is forced, whose Vietnamese stands together after a space."""
    source, target = tokens.tokenize(pair.en), vietnamese.tokenize(pair.vi)
    linked: dict[int, list[int]] = {}
    for i, j in pair.link_list():
        if j < len(target) and source[i].text.isalpha() and source[i].text.lower() not in STOP_WORDS:
            linked.setdefault(i, []).append(j)
    starts: dict[int, int] = {}  # of the English, by that of the Vietnamese
    for i, places in linked.items():
        word, first = Span(source[i].start, source[i].end), target[min(places)]
        output = Span(first.start, first.end)
        is_free = not any(word.overlaps(each.wording.span) or output.overlaps(each.output) for each in found)
        if is_free and max(places) - min(places) < len(places) and f" {pair.vi}"[first.start] == " ":
            starts.setdefault(first.start, word.start)
    symbols = random.sample(PINS, min(random.choice((1, 1, 2, 2, 3, 4)), len(starts)))
    chosen = random.sample(list(starts), len(symbols))
    return [_Pin(starts[output], output, symbol) for output, symbol in zip(chosen, symbols, strict=True)]


def _protected(english: str, translation: str, random: Random) -> list[_Found]:
    """What would be forced, where the translation has it in any style. Some names are left to the network."""
    found: list[_Found] = []
    lower = translation.lower()
    for wording in sorted(protect(Request(english)).forced, key=lambda wording: -len(wording.text)):
        if len(lower) != len(translation) or (wording.kind in ("name", "month") and random.random() < _UNFORCED):
            continue
        taken = [each.output for each in found]
        spans = (span for form in _forms(wording, english) for span in _occurrences(form.lower(), lower, taken))
        if span := next(spans, None):
            found.append(_Found(wording, span))
    return found


def _forms(wording: Wording, english: str) -> list[str]:
    """The ways in which a translator may have written it, longest first."""
    span, text, kind = wording
    literal = Literal(span.start, span.end, kind, text.removeprefix("thứ ") if kind == "ordinal" else text)
    forms = {form for style, form in styles(literal, span.of(english)).items() if not style.startswith("part:")}
    forms |= {form.replace("USD", dollars) for form in forms if "USD" in form for dollars in _DOLLARS}
    forms |= {form.translate(_OTHER_POINTS) for form in forms}
    forms |= {form.replace("bảng Anh", "bảng").replace("%", " %").replace("/", " / ") for form in forms}
    forms |= {f"hôm {form}" for form in forms if kind == "date" and form[0].isdigit()}
    return sorted(forms, key=lambda form: (-len(form), form))


def _occurrences(words: str, text: str, taken: Sequence[Span]) -> Iterator[Span]:
    """Where the text has these words whole, outside what is taken."""
    start = text.find(words)
    while start >= 0:
        end = start + len(words)
        before, after = text[max(start - 2, 0) : start].rjust(2), text[end : end + 2].ljust(2)
        in_number = (before[0].isdigit() and before[1] in ".,") or (after[0] in ".," and after[1].isdigit())
        if not (before[1].isalnum() or after[0].isalnum() or in_number or any(map(Span(start, end).overlaps, taken))):
            yield Span(start, end)
        start = text.find(words, end)


def _linked_phrases(pair: LinkedPair, random: Random) -> Iterator[_Found]:
    """A few short English phrases, each with the Vietnamese that is linked to it and to nothing else."""
    source, target, links = tokens.tokenize(pair.en), vietnamese.tokenize(pair.vi), pair.link_list()
    for _ in range(4):
        first = random.randrange(len(source))
        phrase = source[first : first + random.choice((1, 1, 2, 2, 3, 4))]
        inside = [(i, j) for i, j in links if first <= i < first + len(phrase) and j < len(target)]
        ends = (phrase[0].text, phrase[-1].text)
        if not all(word.isalpha() and (len(word) > _SHORT or word.isupper()) for word in ends):
            continue
        if not {first, first + len(phrase) - 1} <= {i for i, _ in inside}:
            continue
        low, high = min(j for _, j in inside), max(j for _, j in inside)
        if high - low < 2 + 2 * len(phrase) and len(inside) == sum(low <= j <= high for _, j in links):
            output = Span(target[low].start, target[high].end)
            text = output.of(pair.vi) if low or ends[0][0].isupper() else output.of(pair.vi).lower()
            yield _Found(Wording(Span(phrase[0].start, phrase[-1].end), text, TERM), output)
