"""A (long, short) pair as a parsed sentence and the tokens that stay."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tomtat.corpora.compressions import Compression, positions, recut
from tomtat.guards.outline import Outline
from tomtat.reduction.shortener import LONGEST
from tomtat.syntax.parsed import Parser


class Example(NamedTuple):
    outline: Outline
    kept: list[int]  # in the order of the short sentence


def examples(pairs: Iterable[Compression], parser: Parser) -> Iterator[Example]:
    """Pairs that share no word, and sentences too long to shorten, are passed over."""
    for long, short in pairs:
        text, tokens, owners = recut(long)
        if len(tokens) <= LONGEST and (places := positions(long, short)):
            rank = {place: index for index, place in enumerate(places)}
            kept = sorted((t for t, owner in enumerate(owners) if owner in rank), key=lambda t: rank[owners[t]])
            yield Example(Outline(parser.parse_tokens(text, tokens)), kept)
