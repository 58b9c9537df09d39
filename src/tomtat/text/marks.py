"""Punctuation among a sentence's tokens: which tokens are words, and which quotes and brackets form pairs."""

from collections.abc import Sequence
from typing import NamedTuple

from tomtat.text.tokens import Token

SEPARATORS = frozenset({",", ";", ":", "-", "--", "---", "–", "—", "…", "..."})
STOPS = frozenset({".", "?", "!"})

_BRACKETS = {"(": ")", "[": "]"}
_QUOTES = {"“": '”"', '"': '"”', "''": '"', "``": '"', "‘": "’'", "'": "'’", "`": "'", "«": "»"}
_CLOSERS = _BRACKETS | _QUOTES
_ENCLOSING = frozenset({*_CLOSERS, *"".join(_CLOSERS.values())})


class Pair(NamedTuple):
    """The tokens that open and close a quotation or bracket. A missing one lies just outside the sentence."""

    opening: int
    closing: int
    is_quotation: bool


def touches(tokens: Sequence[Token], token: int) -> bool:
    """Does the token follow the one before it without a space?"""
    return 0 < token < len(tokens) and tokens[token - 1].end == tokens[token].start


def paired(tokens: Sequence[Token]) -> list[Pair]:
    """Apostrophes, as in "the workers' pay", are in no pair."""
    pairs: list[Pair] = []
    waiting: list[int] = []
    for index, token in enumerate(tokens):
        if token.text not in _ENCLOSING:
            continue
        mark = '"' if token.text == "''" else token.text
        follows_text = touches(tokens, index) and tokens[index - 1].text not in SEPARATORS - {","} | set("([")
        if waiting and mark in _CLOSERS[tokens[waiting[-1]].text]:
            pairs.append(Pair(waiting.pop(), index, mark not in ")]"))
        elif mark in _CLOSERS and not (mark in "'\"" and follows_text) and (mark != "'" or touches(tokens, index + 1)):
            waiting.append(index)
        elif mark not in "'’":
            pairs.append(Pair(-1, index, mark not in ")]"))
    return pairs + [Pair(index, len(tokens), tokens[index].text in _QUOTES) for index in waiting]


def is_word(tokens: Sequence[Token], pairs: Sequence[Pair]) -> list[bool]:
    """[token]: false for punctuation. Symbols, apostrophes, minus signs and the hyphens inside words count as words."""
    enclosing = {end for pair in pairs for end in (pair.opening, pair.closing)}
    return [
        _joins(tokens, index) if token.text in SEPARATORS else index not in enclosing and token.text not in STOPS
        for index, token in enumerate(tokens)
    ]


def _joins(tokens: Sequence[Token], index: int) -> bool:
    mark, before, after = tokens[index].text, touches(tokens, index), touches(tokens, index + 1)
    return (mark == "-" and (before or after)) or (mark == "–" and after and tokens[index + 1].text[0].isdigit())
