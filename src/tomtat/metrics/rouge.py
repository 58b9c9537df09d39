"""ROUGE, as the rouge-score package computes it, in English (stemmed) and in Vietnamese (by syllables)."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from nltk.stem.porter import PorterStemmer
from numpy.typing import ArrayLike
from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenize import tokenize

from tomtat.text.vietnamese import spelling

_RESAMPLES = 1000


class Rouge(NamedTuple):
    """In points out of 100. `longest` is ROUGE-Lsum, which takes one sentence a line."""

    unigrams: float
    bigrams: float
    longest: float


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ({self.low:.1f} to {self.high:.1f})"


class _English:
    """rouge-score's default tokeniser, with the stems remembered."""

    stem = staticmethod(lru_cache(200_000)(PorterStemmer().stem))

    def tokenize(self, text: str) -> list[str]:
        return list(tokenize(text, self))


class _Vietnamese:
    """The default tokeniser would drop every letter that has a diacritic."""

    def tokenize(self, text: str) -> list[str]:
        return [spelling(word) for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text))]


@cache
def _scorer(language: str, kinds: tuple[str, ...]) -> RougeScorer:
    return RougeScorer(kinds, tokenizer=_Vietnamese() if language == "vi" else _English())


def rouge(summary: str, references: Sequence[str], language: str = "en", measure: str = "fmeasure") -> Rouge:
    """The mean over the references of "fmeasure", "recall" or "precision"."""
    return Rouge(*_points(_scorer(language, ("rouge1", "rouge2", "rougeLsum")), summary, references, measure))


def rouge_n(summary: str, references: Sequence[str], language: str = "en", measure: str = "fmeasure") -> list[float]:
    """ROUGE-1 and ROUGE-2 alone: the longest common subsequence takes most of the time."""
    return _points(_scorer(language, ("rouge1", "rouge2")), summary, references, measure)


def _points(scorer: RougeScorer, summary: str, references: Sequence[str], measure: str) -> list[float]:
    scores = [scorer.score(reference, summary).values() for reference in references]
    return list(map(float, np.mean([[100 * getattr(score, measure) for score in row] for row in scores], axis=0)))


def first_words(text: str, count: int) -> str:
    """The text cut after this many space-separated words, with its line breaks."""
    ends = [word.end() for word, _ in zip(re.finditer(r"\S+", text), range(count), strict=False)]
    return text[: ends[-1]] if ends else ""


def bootstrap(values: ArrayLike) -> Estimate:
    """The percentile interval of the mean. To compare two systems, pass their differences document by document."""
    sample, random = np.asarray(values, np.float64), np.random.default_rng(0)
    means = [random.choice(sample, len(sample)).mean() for _ in range(_RESAMPLES)]
    return Estimate(float(sample.mean()), *map(float, np.percentile(means, [2.5, 97.5])))
