"""Perplexity of a language model, beside that of its unigrams."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tomtat.lm.ngram import NgramModel
from tomtat.lm.source_models import SourceModel
from tomtat.text.model_words import model_words
from tomtat.text.tokens import words

HEADER = "| model | perplexity | tokens | unknown |\n|---|--:|--:|--:|"


@dataclass(frozen=True, slots=True)
class Perplexity:
    """Every sentence's end is a token, and an unknown word is scored as <unk>."""

    log_probability: float
    tokens: int
    unknown: int | None = None

    @property
    def value(self) -> float:
        return math.exp(-self.log_probability / self.tokens)

    def row(self, name: str) -> str:
        unknown = "" if self.unknown is None else f"{self.unknown / self.tokens:.1%}"
        return f"| {name} | {self.value:.2f} | {self.tokens:,} | {unknown} |"


def ngram_perplexities(model: NgramModel, sentences: Sequence[str], language: str) -> dict[str, Perplexity]:
    """The model's unigrams alone, and then the model."""
    tokens = [model_words(sentence, language) for sentence in sentences]
    ids = np.array([word for sentence in tokens for word in (*map(model.index, sentence), model.end)])
    unknown = int(np.count_nonzero(ids == model.unknown))
    return {
        "its unigrams": Perplexity(float(model.unigram_scores()[ids].sum(dtype=np.float64)), len(ids), unknown),
        f"{model.order}-gram": Perplexity(sum(map(model.score, tokens)), len(ids), unknown),
    }


def source_perplexity(model: SourceModel, sentences: Sequence[str]) -> Perplexity:
    tokens = [words(sentence) for sentence in sentences]
    return Perplexity(sum(map(model.score, tokens)), sum(map(len, tokens)) + len(tokens))
