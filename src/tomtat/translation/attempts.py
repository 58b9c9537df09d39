"""Whom the translator asks for a sentence, and in what order: an engine, that engine again, and others behind it."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tomtat.text.candidate import Notice
from tomtat.translation.choice import Checked, best, none_sound
from tomtat.translation.engine import Engine, Hypothesis, Request, Resources
from tomtat.translation.engines.table import DEFAULT, ENGINES, Listing

FALLBACK = Notice("fallback", "The chosen translator gave nothing usable here, so tomtat's own translated it.")

_SPARE = 3  # the rest of a beam of four
_RIVALS = 4  # hypotheses of a rival, of which one is assessed

_Found = Mapping[Request, Sequence[Checked]]  # the candidates so far
_Replies = list[list[Hypothesis]]


class Attempt(NamedTuple):
    """One call of an engine, for the sentences whose candidates so far make it needed."""

    engine: Engine
    is_needed: Callable[[Sequence[Checked]], bool]
    ask: Callable[[Engine, _Found], _Replies]
    spare: int = 0  # further hypotheses of a reply to assess, where the first are not sound
    warning: Notice | None = None

    def replies(self, found: _Found) -> _Replies:
        """A reply for each of these sentences."""
        replies, added = self.ask(self.engine, found) if found else [], (self.warning,) if self.warning else ()
        return [[replace(each, warnings=each.warnings + added) for each in reply] for reply in replies]


class _Standby:
    """A shipped engine that is loaded only once a sentence needs it."""

    def __init__(self, name: str, resources: Resources) -> None:
        self._name, self._resources, self._lock = name, resources, threading.Lock()
        self._engine: Engine | None = None

    @property
    def signature(self) -> str:
        digests = (self._resources.library.open(model).digest for model in ENGINES[self._name].models)
        return " ".join([self._name, *digests])

    def translate(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        with self._lock:
            self._engine = self._engine or ENGINES[self._name].load(self._resources)
        return self._engine.translate(requests)


def attempts_for(engine: Engine, listing: Listing, resources: Resources) -> list[Attempt]:
    """The attempts of a translator over this engine, first to last."""
    attempts = [Attempt(engine, _has_nothing, partial(_for_at_least, 1), spare=0 if listing.classic else _SPARE)]
    if listing.second_look:
        attempts.append(Attempt(engine, _all_faulty, partial(_for_at_least, listing.second_look)))
    if listing.takes_pins:
        attempts.append(Attempt(engine, _drops_words, _with_pins))
    if listing.rival:
        attempts.append(Attempt(_Standby(listing.rival, resources), none_sound, partial(_for_at_least, _RIVALS)))
    if listing.classic or listing.rival:
        return attempts
    shipped = attempts_for(_Standby(DEFAULT, resources), ENGINES[DEFAULT], resources)
    return attempts + [_as_fallback(attempt) for attempt in shipped]


def _as_fallback(attempt: Attempt) -> Attempt:
    """The same attempt, for the sentences on which the chosen engine gave nothing."""

    def is_needed(found: Sequence[Checked]) -> bool:
        return all(FALLBACK in each.candidate.warnings for each in found) and attempt.is_needed(found)

    return attempt._replace(is_needed=is_needed, warning=FALLBACK)


def _has_nothing(found: Sequence[Checked]) -> bool:
    return not found


def _for_at_least(hypotheses: int, engine: Engine, found: _Found) -> _Replies:
    return engine.translate([replace(request, n_best=max(request.n_best, hypotheses)) for request in found])


def _with_pins(engine: Engine, found: _Found) -> _Replies:
    """Hypotheses with the words that each leader dropped. One that scores lower has mostly taken an idiom literally."""
    leaders = {request: best(candidates, 1)[0] for request, candidates in found.items()}
    replies = engine.translate([replace(request, pinned=own.dropped) for request, own in leaders.items()])
    return [
        [each for each in reply if each.score > leader.candidate.score]
        for reply, leader in zip(replies, leaders.values(), strict=True)
    ]


def _drops_words(found: Sequence[Checked]) -> bool:
    return any(leader.dropped for leader in best(found, 1))


def _all_faulty(found: Sequence[Checked]) -> bool:
    return all(each.faults for each in found)
