"""Any translator under the guards, for text of any length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from tomtat.guards.translation import check
from tomtat.text.candidate import Candidate
from tomtat.text.spans import Link, Span
from tomtat.text.splitting import split_sentences
from tomtat.text.tokens import tokenize

LONGEST = 120  # tokens given to a translator at once
_SECOND_LOOK = 20  # candidates read when the best fails the guards


class SentenceTranslator(Protocol):
    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        """At least one candidate, best first, for one sentence of at most LONGEST tokens."""


class GuardedTranslator:
    """Prefers the candidates that keep the meaning. Where none does, the best carries a warning."""

    def __init__(self, inner: SentenceTranslator, signature: str) -> None:
        self._inner, self.signature = inner, signature

    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        pieces = list(_pieces(text))
        lists = [self._sentence(text[piece.start : piece.end], n_best) for piece in pieces]
        best = [candidates[0] for candidates in lists]
        # A further candidate for the whole differs from the best in one sentence.
        changes = [
            (len(other.warnings) > len(first.warnings), first.score - other.score, i, other)
            for i, (first, *others) in enumerate(lists)
            for other in others
        ]
        changes.sort(key=lambda change: change[:2])
        variants = ([*best[:i], other, *best[i + 1 :]] for *_, i, other in changes[: n_best - 1])
        return [joined(text, pieces, parts) for parts in (best, *variants)]

    def _sentence(self, text: str, n_best: int) -> list[Candidate]:
        if not any(c.isalnum() and c < "\u0250" for c in text):  # symbols, or another script
            return [Candidate(text, (Link(Span(0, len(text)), Span(0, len(text))),))]
        checked = [(candidate, check(text, candidate)) for candidate in self._inner.translate(text, n_best)]
        if n_best < _SECOND_LOOK and all(faults for _, faults in checked):
            checked = [(candidate, check(text, candidate)) for candidate in self._inner.translate(text, _SECOND_LOOK)]
        checked.sort(key=lambda pair: len(pair[1]))
        distinct: dict[str, Candidate] = {}
        for candidate, faults in checked:
            distinct.setdefault(candidate.text, replace(candidate, warnings=(*faults, *candidate.warnings)))
        return list(distinct.values())[:n_best]


def _pieces(text: str) -> Iterator[Span]:
    for sentence in split_sentences(text):
        tokens = tokenize(text[sentence.start : sentence.end]) if sentence.end - sentence.start > LONGEST else []
        if len(tokens) <= LONGEST:
            yield sentence
        else:
            runs = (tokens[first : first + LONGEST] for first in range(0, len(tokens), LONGEST))
            yield from (Span(run[0].start, run[-1].end).shifted(sentence.start) for run in runs)


def joined(english: str, pieces: Sequence[Span], parts: Sequence[Candidate]) -> Candidate:
    texts, links, length = [], [], 0
    for piece, part in zip(pieces, parts, strict=True):
        space = " " if length and english[piece.start - 1].isspace() else ""
        offset = length + len(space)
        links += [Link(link.output.shifted(offset), link.source.shifted(piece.start)) for link in part.links]
        texts.append(space + part.text)
        length = offset + len(part.text)
    warnings = dict.fromkeys(warning for part in parts for warning in part.warnings)
    return Candidate("".join(texts), tuple(links), sum(part.score for part in parts), tuple(warnings))
