"""Corpora in which people have linked a text to its source, word by word or span by span."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from tomtat.corpora.files import Record, records
from tomtat.errors import CorpusError
from tomtat.text.spans import Link, Span
from tomtat.text.tokens import Token


@dataclass(frozen=True, slots=True)
class LinkedWords:
    """Two tokenised sentences, and their sure links as (source word, target word)."""

    source: list[str]
    target: list[str]
    links: frozenset[tuple[int, int]]
    target_language: str = "en"


@dataclass(frozen=True, slots=True)
class LinkedSpans:
    """Two texts of one sentence a line. Not all of the summary need be linked."""

    document: str
    summary: str
    links: tuple[Link, ...]
    sentence_links: tuple[Link, ...]


def spaced(words: list[str]) -> list[Token]:
    """The words as tokens of the text that has one space between them."""
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    return [Token(word, start, start + len(word)) for word, start in zip(words, starts, strict=False)]


def read_linked(path: Path) -> list[LinkedWords] | list[LinkedSpans]:
    """The first record shows which kind of corpus it is."""
    found = list(records(path))
    if not found:
        raise CorpusError(f'{path} is empty. Give one JSON object a line, with "source", "target" and "sure".')
    if "document" in found[0].fields:
        return [_linked_spans(record) for record in found]
    return [_linked_words(record) for record in found]


def _linked_words(record: Record) -> LinkedWords:
    bilingual = "vi" in record.fields
    source, target = (_words(record, name) for name in (("en", "vi") if bilingual else ("source", "target")))
    links = record.fields.get("sure")
    if not isinstance(links, list) or not all(_is_pair(link, len(source), len(target)) for link in links):
        raise record.error('"sure" is not a list of [source word, target word], counted from 0')
    return LinkedWords(source, target, frozenset(map(tuple, links)), "vi" if bilingual else "en")


def _words(record: Record, name: str) -> list[str]:
    words = record.fields.get(name)
    if not words or not isinstance(words, list) or not all(isinstance(word, str) and word for word in words):
        raise record.error(f'no list of words under "{name}"')
    return words


def _linked_spans(record: Record) -> LinkedSpans:
    document, summary = record.text("document"), record.text("summary")

    def span(link: Any, name: str, text: str) -> Span:
        if not isinstance(link, dict) or not _is_pair(link.get(name), len(text), len(text) + 1):
            raise record.error(f'a link has no [start, end] inside the text under "{name}"')
        return Span(*link[name])

    def links(listed: Any) -> tuple[Link, ...]:
        if not isinstance(listed, list):
            raise record.error('no list under "links"')
        return tuple(Link(span(link, "summary", summary), span(link, "document", document)) for link in listed)

    phrases = links(record.fields.get("links"))
    return LinkedSpans(document, summary, phrases, links(record.fields.get("sentence_links", [])) or phrases)


def _is_pair(value: Any, *limits: int) -> bool:
    if not isinstance(value, list) or len(value) != 2:
        return False
    return all(isinstance(index, int) and 0 <= index < limit for index, limit in zip(value, limits, strict=True))
