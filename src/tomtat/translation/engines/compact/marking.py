"""An English sentence as the network reads it, and the network's output as Vietnamese.

The network never spells a name, a number or a term. Each has a symbol before it in the English, and the network writes
that symbol: so they come out exact, and whether a word is copied or translated is still the network's choice. A pin
makes it translate a word that it would drop, in a sense of its own choosing.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tomtat.encoder.pieces import CLOSE, COPIES, GLUE, HINT, PINS, WORDINGS, plain
from tomtat.text.spans import Span
from tomtat.text.tokens import Token, tokenize
from tomtat.translation.engine import COPY, TERM, Wording
from tomtat.translation.engines.compact.words import KnownWords

SHOWN = (TERM, "name")  # the kinds of wording whose Vietnamese the network is shown
# Between an opening mark and its word. The network has a space there, since it knows a word's piece by that space.
OPENED = re.compile(r'(?<=["(\[])(?<!\S.)(?=\w)')


class Marked(NamedTuple):
    text: str
    meanings: dict[str, Wording]  # by symbol
    hints: dict[Span, str]  # for each word that has one, alone or in an expression


def mark(
    english: str,
    forced: Sequence[Wording],
    hints: Sequence[Wording],
    known: KnownWords,
    pins: Mapping[int, str],
    symbols: tuple[str, str] = (COPIES, WORDINGS),
    shows: Callable[[str], bool] = bool,
) -> Marked:
    """The English with a symbol before each forced span and each word that may be copied, and hints after rare words
    and set expressions.

    `pins` has a symbol for the start of each pinned word. `symbols` are given out in order. Words beyond them go
    unmarked, and there must be enough for the forced spans. A lesson `shows` only some of the known hints.
    """
    text, copies = plain(english), iter(symbols[0])
    tokens = tokenize(text)
    meanings = dict(zip(symbols[1], forced, strict=False))
    shouts = 5 * sum(map(str.isupper, text)) > 3 * sum(map(str.isalpha, text)) and " " in text
    read = known.unshouted if shouts else str
    found = _suggested([t._replace(text=read(t.text)) for t in tokens], [*forced, *hints], known)
    suggested = [(words, hint) for words, hint in found if shows(hint)]
    hinted = {words[-1].end: hint for words, hint in suggested} | {hint.span.end: hint.text for hint in hints}
    copy_of: dict[str, str] = {}
    parts: list[str] = []
    position = 0
    for symbol, (span, vietnamese, kind) in [*meanings.items(), ("", Wording(Span(len(text), len(text)), "", ""))]:
        for start, end in _within(tokens, position, span.start):
            word = text[start:end]
            seen = read(word)
            parts.append(pins.get(start, ""))
            if seen not in known.translated and word[0].isalnum():
                if word not in copy_of and (copy := next(copies, None)):
                    copy_of[word], meanings[copy] = copy, Wording(Span(start, end), english[start:end], COPY)
                parts.append(copy_of.get(word, ""))
            parts.append(_space_before(text, start) + seen)
            if hint := hinted.get(end):
                parts.append(f"{HINT} {plain(hint)}{CLOSE}")
        if symbol:
            shown = f"{HINT} {plain(vietnamese)}" if kind in SHOWN else ""
            parts.append(f"{symbol}{_space_before(text, span.start)}{text[span.start : span.end][:60]}{shown}{CLOSE}")
        position = span.end
    return Marked("".join(parts), meanings, {word: hint for words, hint in suggested for word in words})


def written(pieces: Sequence[str], meanings: dict[str, Wording]) -> list[str]:
    """Each piece of an output but the pins as text, with the space before it."""
    pieces = [piece for piece in pieces if piece not in PINS]
    return [
        "" if piece == GLUE else " " * (before != GLUE) + meanings[piece].text if piece in meanings else _spaced(piece)
        for before, piece in zip(["", *pieces], pieces, strict=False)
    ]


def _suggested(tokens: Sequence[Token], given: Sequence[Wording], known: KnownWords) -> list[tuple[list[Span], str]]:
    """The words of each expression, and each other rare word, with their Vietnamese; none is in a wording given."""
    spans = [Span(token.start, token.end) for token in tokens]
    free = ["" if any(span.overlaps(w.span) for w in given) else t.text for t, span in zip(tokens, spans, strict=True)]
    found = [(each.places, each.hint) for each in known.senses.expressions(free)]
    taken = {place for places, _ in found for place in places}
    for place, word in enumerate(free):
        if place not in taken and (word.islower() or not spans[place].start) and (hint := known.hint(word.lower())):
            found.append(((place,), hint))
    return [([spans[place] for place in places], hint) for places, hint in found]


def _within(tokens: Sequence[Token], start: int, end: int) -> list[tuple[int, int]]:
    """The places of the tokens between two places, cut to fit."""
    return [(max(t.start, start), min(t.end, end)) for t in tokens if start < end and t.start < end and start < t.end]


def _spaced(piece: str) -> str:
    return piece.replace("▁", " ")


def _space_before(text: str, position: int) -> str:
    is_spaced = not text[position - 1 : position].strip() or OPENED.match(text, position)
    return " " if is_spaced else ""
