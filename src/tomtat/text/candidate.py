"""What every stage that rewrites a sentence gives back."""

from dataclasses import dataclass

from tomtat.text.spans import Link


@dataclass(frozen=True, slots=True)
class Notice:
    """A warning for the reader, with a code for programs."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Candidate:
    """One way to put a sentence. Links are in the output's order; their sources count from the sentence's start."""

    text: str
    links: tuple[Link, ...]
    score: float = 0.0
    warnings: tuple[Notice, ...] = ()
