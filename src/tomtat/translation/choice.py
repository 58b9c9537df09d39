"""The guards' verdict on a candidate, and the choice among the candidates of one sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tomtat.guards.translation import check
from tomtat.text.candidate import Candidate, Notice
from tomtat.text.spans import Span
from tomtat.translation.confidence.assessor import DOUBTFUL, OMISSION
from tomtat.translation.engine import TERM, Request
from tomtat.translation.restore import placed_terms

_FALSE_ALARMS = 0.5  # a rough share of the guards' warnings that are false
_HOPELESS = 0.2  # confidence


class Checked(NamedTuple):
    """A candidate, and what the guards found wrong with it."""

    candidate: Candidate
    faults: tuple[Notice, ...] = ()

    @property
    def is_doubtful(self) -> bool:
        return any(warning.code == DOUBTFUL for warning in self.candidate.warnings)

    @property
    def dropped(self) -> tuple[Span, ...]:
        return tuple(each.source for each in self.candidate.warnings if each.code == OMISSION and each.source)

    def warned(self) -> Candidate:
        """The candidate, with its faults as its first warnings, and less confidence for each kind of them.

        An engine's warning that repeats one is left out.
        """
        own = [w for w in self.candidate.warnings if not any(_repeats(w, fault) for fault in self.faults)]
        confidence = self.candidate.confidence
        lowered = confidence and round(confidence * _FALSE_ALARMS ** len({fault.code for fault in self.faults}), 3)
        return replace(self.candidate, warnings=(*self.faults, *own), confidence=lowered)


def faults_of(request: Request, candidate: Candidate) -> tuple[Notice, ...]:
    """The guards' warnings. They see neither side of a user's term, since "not guilty" may rightly be "vô tội"."""
    terms = placed_terms(request, candidate.text)
    placed = {link.source for link in terms}
    lost = [
        Notice("glossary", f'"{span.of(request.english)}" is not put as "{text}".', source=span, detail=text)
        for span, text, kind in request.forced
        if kind == TERM and span not in placed
    ]
    english = _blanked(request.english, placed)
    output = _blanked(candidate.text, (link.output for link in terms))
    return (*check(english, replace(candidate, text=output)), *lost)


def none_sound(found: Iterable[Checked]) -> bool:
    """Whether more candidates are worth having. Mere doubt is no reason: the one that then wins is no oftener right,
    and has no warning."""
    return all(each.faults or (each.is_doubtful and (each.candidate.confidence or 0) < _HOPELESS) for each in found)


def best(found: Iterable[Checked], most: int, by_confidence: bool = False) -> list[Checked]:
    """The candidates with the fewest faults and then the fewest dropped words, no two alike. Among equals the earlier
    wins, unless it is doubtful."""

    def rank(each: Checked) -> tuple[int, int, float]:
        doubt = 1 - (each.candidate.confidence or 0) if by_confidence and each.is_doubtful else 0
        return len(each.faults), len(each.dropped), doubt

    distinct: dict[str, Checked] = {}
    for each in sorted(found, key=rank):
        distinct.setdefault(each.candidate.text, each)
    return list(distinct.values())[:most]


def preferring(first: Sequence[Candidate], others: Sequence[Candidate], most: int) -> list[Candidate]:
    """The first candidates and then the others, no two alike."""
    texts = {candidate.text for candidate in first}
    return [*first, *(other for other in others if other.text not in texts)][:most]


def _repeats(warning: Notice, fault: Notice) -> bool:
    return warning.code == fault.code and bool(
        warning.source and fault.source and warning.source.overlaps(fault.source)
    )


def _blanked(text: str, spans: Iterable[Span]) -> str:
    for span in spans:
        text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text
