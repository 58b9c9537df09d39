"""The ways to put one sentence in a summary, each with links that count from the sentence's start."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tomtat.extraction.references import connective
from tomtat.summarization.speech import stumbles
from tomtat.text.candidate import Candidate
from tomtat.text.furniture import citation_marks, prose_start
from tomtat.text.spans import Link, Span, compose

_TIE_WORTH = 1.0  # in nats: a connective is kept where it can be
_STRANDED = re.compile(r"^[,;:\s]+| ?[,;:](?= ?[,;:.!?])| ?\( ?\)")


@dataclass(frozen=True, slots=True)
class Form:
    """A sentence, perhaps shortened, and perhaps translated as well."""

    original: Candidate
    translation: Candidate | None = None

    @property
    def output(self) -> Candidate:
        return self.translation or self.original


def then(first: Candidate, second: Candidate) -> Candidate:
    """The second rewriting, which was made from the first's text, linked to the first's source."""
    return replace(second, links=compose(second.links, first.links))


def prose(sentence: str) -> Candidate:
    """Without its dateline, speaker and citation marks."""
    start = prose_start(sentence)
    marks = [mark for mark in citation_marks(sentence) if mark.start >= start]
    cleaned = without(sentence, [Span(0, start), *marks])
    return cleaned if any(map(str.isalnum, cleaned.text)) else without(sentence, [])


def fluent(form: Candidate) -> Candidate:
    """Without the stumbles of English speech."""
    cuts = stumbles(form.text)
    if not cuts:
        return form
    cut = then(form, without(form.text, cuts))
    return _capitalised(cut, 0) if form.text[0].isupper() else cut


def detached(form: Candidate, language: str) -> list[Candidate]:
    """The form and, if it has a "However" that needs the sentence before, the form without that."""
    tie = connective(form.text, language)
    if tie is None:
        return [form]
    cut = replace(then(form, without(form.text, [tie])), score=form.score - _TIE_WORTH, warnings=form.warnings)
    return [form, _capitalised(cut, tie.start) if form.text[tie.start].isupper() else cut]


def unstopped(form: Form) -> Form:
    """Without its full stop, as a headline is written. That of "U.S." or of an ellipsis stays."""

    def cut(each: Candidate) -> Candidate:
        if not each.text.endswith(".") or "." in each.text.split()[-1][-3:-1]:
            return each
        text = each.text[:-1].rstrip()
        links = (Link(Span(link.output.start, min(link.output.end, len(text))), link.source) for link in each.links)
        return replace(each, text=text, links=tuple(link for link in links if link.output.start < len(text)))

    return Form(cut(form.original), form.translation and cut(form.translation))


def without(text: str, cuts: Iterable[Span]) -> Candidate:
    """The text less these spans, which are in order, and less the spaces that would be left before it."""
    kept, links, start = "", [], 0
    for cut in [*cuts, Span(len(text), len(text))]:
        piece = text[start : cut.start] if kept else text[start : cut.start].lstrip()
        if piece:
            links.append(Link(Span(len(kept), len(kept) + len(piece)), Span(cut.start - len(piece), cut.start)))
        kept, start = kept + piece, cut.end
    return Candidate(kept, tuple(links))


def projected(whole: Form, shorter: Candidate) -> Candidate | None:
    """The whole sentence's translation, less the phrases whose English the shorter form drops.

    So the guards of the English reduction hold for the Vietnamese. None if nothing goes, or if one phrase covers both
    kept and dropped words.
    """
    translation, dropped = whole.output, _letters(whole.original) - _letters(shorter)
    kept = _letters(shorter)
    sources: dict[Span, set[int]] = defaultdict(set)
    for link in translation.links:
        sources[link.output].update(range(link.source.start, link.source.end))
    going = [phrase for phrase, places in sources.items() if places & dropped]
    if not going or any(sources[phrase] & kept for phrase in going):
        return None
    text = translation.text
    cuts = [Span(phrase.start - (text[phrase.start - 1 : phrase.start] == " "), phrase.end) for phrase in going]
    cut = then(translation, without(text, sorted(cuts, key=lambda span: span.start)))
    cut = then(cut, without(cut.text, [Span(*mark.span()) for mark in _STRANDED.finditer(cut.text)]))
    return _capitalised(replace(cut, score=translation.score, warnings=translation.warnings), 0) if cut.text else None


def _letters(form: Candidate) -> set[int]:
    """The places in the source of the letters and digits that a shortened sentence has kept."""
    return {
        link.source.start + offset
        for link in form.links
        for offset, character in enumerate(form.text[link.output.start : link.output.end])
        if character.isalnum() and link.source.start + offset < link.source.end
    }


def _capitalised(form: Candidate, place: int) -> Candidate:
    """With a capital at this place, unless the word has one inside it, as "iPhone" has."""
    letter, following = form.text[place : place + 1], form.text[place + 1 : place + 2]
    if len(letter.upper()) != 1 or following.isupper():
        return form
    return replace(form, text=form.text[:place] + letter.upper() + form.text[place + 1 :])
