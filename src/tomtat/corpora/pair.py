"""An English text and its Vietnamese: a training pair, a correction or a glossary's entry."""

from typing import NamedTuple


class Pair(NamedTuple):
    en: str
    vi: str
    line: int = 0  # where it starts in its file, from 1
