"""What an engine is: it turns a batch of English sentences into hypotheses, and knows nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from tomtat.storage.library import Library
from tomtat.syntax.parsed import Parser
from tomtat.syntax.parsers import load_parser
from tomtat.text.candidate import Notice
from tomtat.text.spans import Link, Span

LONGEST = 120  # tokens of a request

# The kinds of wordings that are no literals.
TERM = "term"  # the user's
PHRASE = "phrase"  # from one of the user's corrections
NAME = "name"  # as Vietnamese papers write it
COPY = "copy"  # a code, or a word in another script


class Wording(NamedTuple):
    """Vietnamese for a span of the English. `kind` is one of those above, or a literal's kind such as "money"."""

    span: Span
    text: str
    kind: str


class Sureness(NamedTuple):
    """An engine's own score for a hypothesis, per word, with the digest of the model on whose scale it is."""

    model: str
    value: float


@dataclass(frozen=True, slots=True)
class Request:
    """One English sentence of bounded length."""

    english: str
    forced: tuple[Wording, ...] = ()  # must be written exactly; in order, and apart
    hints: tuple[Wording, ...] = ()  # may be used; they may overlap
    context: str = ""  # the English just before the sentence
    n_best: int = 1
    examples: tuple[tuple[str, str], ...] = ()  # English and Vietnamese of the corrections that are most like it
    pinned: tuple[Span, ...] = ()  # words that an earlier hypothesis dropped


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """Finished Vietnamese, with the forced wordings in place. An engine that has no links or scores gives none."""

    text: str
    links: tuple[Link, ...] = ()
    score: float = 0.0
    sureness: Sureness | None = None
    warnings: tuple[Notice, ...] = ()
    uncovered: tuple[Span, ...] = ()  # English words that have none of their usual translations in it


class Engine(Protocol):
    @property
    def signature(self) -> str:
        """The method, and the hashes of all that it reads."""

    def translate(self, requests: Sequence[Request]) -> list[list[Hypothesis]]:
        """Each request's hypotheses, best first; none where the engine fails on it. Safe across threads."""


@dataclass(frozen=True, slots=True)
class Resources:
    """What an engine's factory gets. Nothing is loaded until it is asked for."""

    library: Library
    parser_name: str | None = None  # a spaCy pipeline, in place of our parser

    def parser(self) -> Parser:
        return load_parser(self.library, self.parser_name)
