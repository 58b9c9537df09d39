"""Sentence pairs as tokens, for word alignment, with or without people's links."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tomtat.corpora import files
from tomtat.corpora.files import Record
from tomtat.corpora.pairs import read_pairs
from tomtat.errors import CorpusError
from tomtat.text import tokens, vietnamese

_SEPARATOR = "|||"


class TokenPair(NamedTuple):
    source: list[str]
    target: list[str]


class GoldPair(NamedTuple):
    tokens: TokenPair
    sure: set[tuple[int, int]]
    possible: set[tuple[int, int]]  # the sure links among them


def read_token_pairs(path: Path) -> Iterator[TokenPair]:
    """From JSON Lines, a table or TMX; any other file holds "source ||| target" lines."""
    match files.kind(path):
        case ".jsonl" | ".ndjson" | ".json":
            return map(_record_tokens, files.records(path))
        case ".csv" | ".tsv" | ".tmx":
            return (TokenPair(tokens.words(pair.en), vietnamese.words(pair.vi)) for pair in read_pairs(path))
        case _:
            return split_lines(files.lines(path), path)


def split_lines(lines: Iterable[str], path: Path) -> Iterator[TokenPair]:
    """One pair for each line, blank ones too. Tokens are what white space divides."""
    for number, line in enumerate(lines, 1):
        if line.count(_SEPARATOR) != 1 and line.strip():
            problem = f"{'more than one' if _SEPARATOR in line else 'no'} {_SEPARATOR}"
            raise files.line_error(path, number, problem, f'Write each pair as "source {_SEPARATOR} target"')
        source, _, target = line.partition(_SEPARATOR)
        yield TokenPair(source.split(), target.split())


def read_gold(path: Path) -> list[GoldPair]:
    """JSON Lines with two lists of tokens, "sure" links and perhaps "possible" ones, each [source, target] from 0."""
    gold = []
    for record in files.records(path):
        pair = _record_tokens(record)
        sure = _links(record, "sure", pair)
        gold.append(
            GoldPair(pair, sure, sure | _links(record, "possible", pair) if "possible" in record.fields else sure)
        )
    if not any(pair.sure for pair in gold):
        raise CorpusError(f'{path} has no links to score against. Give pairs with "sure" links.')
    return gold


def _record_tokens(record: Record) -> TokenPair:
    if "en" in record.fields:
        return TokenPair(_tokens(record, "en"), _tokens(record, "vi"))
    return TokenPair(_tokens(record, "source"), _tokens(record, "target"))


def _tokens(record: Record, name: str) -> list[str]:
    value = record.fields.get(name)
    if isinstance(value, list) and all(isinstance(token, str) for token in value):
        return value
    return {"en": tokens.words, "vi": vietnamese.words}.get(name, str.split)(record.text(name))


def _links(record: Record, name: str, pair: TokenPair) -> set[tuple[int, int]]:
    value = record.fields.get(name)
    if not isinstance(value, list):
        raise record.error(f"no list of links under {json.dumps(name)}")
    for link in value:
        match link:
            case [int(i), int(j)] if 0 <= i < len(pair.source) and 0 <= j < len(pair.target):
                continue
        raise record.error(f"{json.dumps(link)[:40]} does not link two of its tokens")
    return set(map(tuple, value))
