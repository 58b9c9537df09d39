"""What a translation into Vietnamese may neither lose, add nor change, whoever made it.

The guards read the two sentences, and need neither a parser nor exact links. They keep to what must be exact: wrong
words in general are for the learned check, in `translation.confidence`.
"""

from collections.abc import Callable, Iterable

from tomtat.guards.translation import changes, cues, leftovers, negation, numbers, people
from tomtat.guards.translation.pair import Pair
from tomtat.text.candidate import Candidate, Notice

GUARDS: tuple[Callable[[Pair], Iterable[Notice]], ...] = (
    negation.lost,
    negation.affixes,
    negation.added,
    negation.moved,
    numbers.values,
    numbers.units,
    numbers.codes,
    changes.bounds,
    changes.levels,
    cues.counterparts,
    cues.bans,
    people.gender,
    people.names,
    people.homeland,
    leftovers.untranslated,
    leftovers.repetition,
)


def check(english: str, candidate: Candidate) -> list[Notice]:
    """The warnings that a translation deserves, with their places. Its text must be in NFC."""
    pair = Pair(english, candidate)
    return list(dict.fromkeys(notice for guard in GUARDS for notice in guard(pair)))
