"""A parsed sentence, in the labels of spaCy's English pipelines: Penn tags, ClearNLP relations, OntoNotes entities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from tomtat.text.tokens import Token


class Entity(NamedTuple):
    """Tokens start..end, end excluded, and a label such as PERSON, GPE or DATE."""

    start: int
    end: int
    label: str


@dataclass(frozen=True)
class ParsedSentence:
    """One tree over all the tokens. The root's head is -1 and its relation ROOT. Lemmas are lower-case."""

    text: str
    tokens: tuple[Token, ...]
    tags: tuple[str, ...]
    lemmas: tuple[str, ...]
    heads: tuple[int, ...]
    relations: tuple[str, ...]
    entities: tuple[Entity, ...] = ()

    def __len__(self) -> int:
        return len(self.tokens)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens)

    @cached_property
    def root(self) -> int:
        """Not defined for a sentence without tokens."""
        return self.heads.index(-1)

    @cached_property
    def children(self) -> tuple[tuple[int, ...], ...]:
        """Each token's dependents, left to right."""
        children: list[list[int]] = [[] for _ in self.heads]
        for token, head in enumerate(self.heads):
            if head >= 0:
                children[head].append(token)
        return tuple(map(tuple, children))

    @cached_property
    def entity_labels(self) -> tuple[str, ...]:
        """The label of the entity that each token is in, or ""."""
        labels = [""] * len(self)
        for start, end, label in self.entities:
            labels[start:end] = [label] * (end - start)
        return tuple(labels)

    def subtree(self, head: int) -> list[int]:
        """The token and all below it, left to right."""
        found = [head]
        for token in found:
            found.extend(self.children[token])
        return sorted(found)

    def ancestors(self, token: int) -> Iterator[int]:
        """From the token's head up to the root."""
        while (token := self.heads[token]) >= 0:
            yield token


class Parser(Protocol):
    @property
    def digest(self) -> str:
        """Names the model, for signatures and caches."""

    def parse(self, text: str) -> ParsedSentence:
        """The text as one sentence. Safe across threads."""

    def parse_tokens(self, text: str, tokens: Sequence[Token]) -> ParsedSentence:
        """The same, where a corpus has already cut the text into tokens."""


def spaced(words: Sequence[str]) -> tuple[str, list[Token]]:
    """Arguments for `Parser.parse_tokens` from bare words."""
    tokens, start = [], 0
    for word in words:
        tokens.append(Token(word, start, start + len(word)))
        start += len(word) + 1
    return " ".join(words), tokens
