"""How long a summary is to be."""

import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Literal

from tomtat.errors import UsageError

_SENTENCE_WORDS = 16  # of a typical sentence in a summary


@dataclass(frozen=True, slots=True)
class Budget:
    """So many sentences, words of the output, or words in the source's language."""

    amount: int
    unit: Literal["sentences", "output words", "source words"]
    longest: float = math.inf  # output words in any one sentence
    easy: int | None = None  # source words beyond which a sentence pays for its length; by default, as in prose

    def words(self, growth: float) -> int:
        """About how many words of the source that is, if each becomes `growth` words of the output."""
        per_unit = {"sentences": _SENTENCE_WORDS, "output words": 1 / growth, "source words": 1}[self.unit]
        return math.ceil(self.amount * per_unit)


@dataclass(frozen=True, slots=True)
class Length:
    """What the user asked for: one of the three, or none."""

    sentences: int | None = None
    words: int | None = None
    ratio: float | None = None

    def __post_init__(self) -> None:
        if sum(value is not None for value in (self.sentences, self.words, self.ratio)) > 1:
            raise UsageError("--sentences, --words and --ratio each set the length. Give only one of them.")
        for flag, count in (("--sentences", self.sentences), ("--words", self.words)):
            if count is not None:
                check_count(flag, count)
        check_ratio(self.ratio)

    def budget(self, source_words: int) -> Budget:
        """By default three sentences for a news article, and ten for a book."""
        if self.words is not None:
            return Budget(min(int(self.words), 10 * source_words), "output words")
        if self.ratio is not None:
            return Budget(max(1, round(self.ratio * source_words)), "source words")
        count = self.sentences or max(1, round(3 * (source_words / 560) ** 0.2))
        return Budget(min(int(count), source_words), "sentences")


def check_count(flag: str, count: object) -> None:
    if not isinstance(count, Integral) or isinstance(count, bool) or int(count) < 1:
        raise UsageError(f"{flag} must be a whole number of 1 or more, not {count!r}.")


def check_ratio(ratio: object) -> None:
    if ratio is not None and (not isinstance(ratio, Real) or isinstance(ratio, bool) or not 0 < float(ratio) <= 1):
        raise UsageError(f"--ratio is the share to keep: above 0 and at most 1, such as 0.2, not {ratio!r}.")
