"""Joining wrapped lines: is the hyphen at a line's end the word's own, or the typesetter's?"""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_FIRST_HALVES = frozenset(
    [
        "self",
        "well",
        "ill",
        "half",
        "high",
        "low",
        "long",
        "short",
        "full",
        "part",
        "cross",
        "ex",
        "anti",
        "all",
        "first",
        "second",
        "third",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "twenty",
        "thirty",
        "forty",
        "fifty",
        "sixty",
        "seventy",
        "eighty",
        "ninety",
        "large",
        "small",
        "real",
        "open",
        "so",
        "non",
        "year",
        "old",
        "middle",
        "world",
        "left",
        "right",
        "far",
        "best",
        "top",
        "hard",
        "free",
        "close",
    ]
)
_SECOND_HALVES = frozenset(
    [
        "based",
        "related",
        "specific",
        "like",
        "free",
        "old",
        "year",
        "term",
        "scale",
        "level",
        "known",
        "called",
        "driven",
        "owned",
        "led",
        "made",
        "wide",
        "looking",
        "class",
        "making",
        "oriented",
        "dependent",
        "independent",
        "style",
        "sized",
        "up",
        "off",
    ]
)
_SUFFIXES = frozenset(
    [
        "ing",
        "ed",
        "er",
        "ers",
        "est",
        "ly",
        "ness",
        "ment",
        "ments",
        "able",
        "less",
        "ful",
        "ship",
        "ward",
        "wards",
        "ance",
        "age",
        "ally",
        "ity",
        "tion",
        "al",
    ]
)
_PREFIXES = frozenset(
    [
        "a",
        "be",
        "in",
        "on",
        "re",
        "de",
        "un",
        "con",
        "com",
        "for",
        "pro",
        "per",
        "pre",
        "dis",
        "mis",
        "sub",
        "over",
        "under",
        "out",
        "with",
        "any",
        "some",
        "every",
        "there",
        "where",
        "inter",
    ]
)


class LineJoiner:
    """Decides by how the document spells the word elsewhere, and failing that by its halves."""

    def __init__(self, document: str) -> None:
        self._document = document

    @cached_property
    def _words(self) -> frozenset[str]:
        whole = re.sub(r"-[ \t]*\n\s*\w+", "0", self._document.lower())
        return frozenset(
            word for token in set(whole.split()) if not token.endswith("0") for word in _WORD.findall(token)
        )

    def before(self, line: str, following: str) -> str:
        """The line as it should stand before the following one: with a space, with its hyphen, or without."""
        if len(line) < 2 or line[-1] not in "-—–" or line[-2] in " -":
            return line + " "
        second = _WORD.match(following)
        if line[-1] != "-" or not line[-2].isalpha() or not second:
            return line
        if second[0] in ("and", "or", "to") and not self._is_word(line, second[0]):  # "pre- and post-war"
            return line + " "
        return line[:-1] if self._is_word(line, second[0]) or self._looks_broken(line, second[0]) else line

    def _is_word(self, line: str, second: str) -> bool:
        return (_last_word(line) + second).lower() in self._words

    def _looks_broken(self, line: str, second: str) -> bool:
        first = _last_word(line)
        if second[0].isupper() != (first.isupper() and len(first) > 1) or len(first) == 1:
            return False
        first, second = first.lower(), second.lower()
        if f"{first}-{second}" in self._words:
            return False
        if second in _SUFFIXES or first in _PREFIXES:
            return True
        first, second, in_compound = first.rpartition("-")[2], second.partition("-")[0], "-" in first + second
        if first in _FIRST_HALVES or second in _SECOND_HALVES:
            return False
        known = (first in self._words) + (second in self._words)
        return known < (1 if in_compound else 2)


def _last_word(line: str) -> str:
    return re.split(r"[^\w-]", line[-41:-1])[-1]
