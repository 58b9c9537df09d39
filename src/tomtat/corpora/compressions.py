"""Corpora of (long, short) sentence pairs, and where each short word stands in the long sentence."""

from collections.abc import Sequence
from pathlib import Path

from tomtat.corpora.files import Record, records
from tomtat.errors import CorpusError
from tomtat.text.tokens import Token, tokenize, words

Compression = tuple[Sequence[str], Sequence[str]]  # the long sentence's tokens, and the short one's

_FORWARD, _BACKWARD, _AGAIN = 1, 20, 100  # what a jump costs, where the next word is free


def read_compressions(path: Path) -> list[Compression]:
    """JSON Lines with `long` and `short`; `long_tok` and `short_tok`, where given, are their tokens."""
    pairs: list[Compression] = [(_tokens(record, "long"), _tokens(record, "short")) for record in records(path)]
    if not pairs:
        raise CorpusError(f'{path} holds no pairs. Give one JSON object a line, with "long" and "short".')
    return pairs


def positions(long: Sequence[str], short: Sequence[str]) -> list[int]:
    """The places of the short sentence's words, with the fewest jumps. A word with no source is passed over."""
    places: dict[str, list[int]] = {}
    for place, word in enumerate(long):
        places.setdefault(word.lower(), []).append(place)
    paths: list[tuple[int, tuple[int, ...]]] = [(0, (-1,))]
    for word in short:
        if word.lower() in places:
            paths = [
                min((cost + _jump(path[-1], place), (*path, place)) for cost, path in paths)
                for place in places[word.lower()]
            ]
    return list(dict.fromkeys(min(paths)[1][1:]))


def recut(corpus_tokens: Sequence[str]) -> tuple[str, list[Token], list[int]]:
    """A corpus's tokens as a text, our own tokens of it, and for each of ours the corpus's token that holds it."""
    tokens: list[Token] = []
    owners: list[int] = []
    offset = 0
    for owner, word in enumerate(corpus_tokens):
        is_clitic = word[0] in "'’" and word[1:].isalpha()
        for text, start, end in [(word, 0, len(word))] if word.isalpha() or is_clitic else tokenize(word):
            tokens.append(Token(text, offset + start, offset + end))
            owners.append(owner)
        offset += len(word) + 1
    return " ".join(corpus_tokens), tokens, owners


def _tokens(record: Record, side: str) -> list[str]:
    given = record.fields.get(f"{side}_tok")
    if given is not None and not (isinstance(given, list) and all(isinstance(t, str) and t.strip() for t in given)):
        raise record.error(f'"{side}_tok" is not a list of words')
    if not (tokens := given or words(record.text(side))):
        raise record.error(f'"{side}" is empty')
    return tokens


def _jump(previous: int, place: int) -> int:
    if place > previous:
        return _FORWARD * (place > previous + 1 > 0)
    return _BACKWARD if place < previous else _AGAIN
