"""The noisy channel: a long sentence is a short one with words added, so P(short | long) ∝ P(long | short) P(short).

Both factors are taken relative to the long sentence's own words, or the shortest output would always win. So a
channel gives, for each piece, the chance that it was in the source rather than added, and a source model gives how
much more fluent the short sentence is than as many words of the long one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.guards.reduction import Limits
from tomtat.lm.source_models import MODEL_FOLDERS, SourceModel
from tomtat.reduction.reducers import Reduction
from tomtat.reduction.tidy import punctuated
from tomtat.storage.folder import Model, pack_strings
from tomtat.storage.library import Library

MODEL = "reduction-channel"
SOURCE_WEIGHT = 0.2
RERANKED = 30

_PRIOR = 4  # observations' worth of trust in the next wider context
_RAREST = 8


@dataclass(frozen=True, slots=True)
class Channel:
    """P(a piece is from the source | its context), each context smoothed towards the wider one before it."""

    chances: Mapping[str, float]

    def chance(self, contexts: Sequence[str]) -> float:
        """Contexts go from wide to narrow; the narrowest that was seen answers."""
        return next((self.chances[context] for context in reversed(contexts) if context in self.chances), 0.5)

    @staticmethod
    def load(model: Model) -> "Channel":
        chances = model.array("chances", np.float32).tolist()
        return Channel(dict(zip(model.strings("contexts"), chances, strict=True)))


def count_channel(events: Iterable[tuple[Sequence[str], bool]]) -> dict[str, NDArray[Any]]:
    """A `Channel`'s arrays, from each piece's contexts and whether it was in the source."""
    seen: Counter[str] = Counter()
    stayed: Counter[str] = Counter()
    wider: dict[str, str] = {}
    for contexts, stays in events:
        seen.update(contexts)
        stayed.update(contexts if stays else ())
        wider.update(zip(contexts[1:], contexts, strict=False))
    chances: dict[str, float] = {}
    for context, count in seen.items():  # a context is first met no later than the narrower ones
        if count >= _RAREST:
            prior = chances.get(wider.get(context, ""), 0.5)
            chances[context] = (stayed[context] + _PRIOR * prior) / (count + _PRIOR)
    return {"contexts": pack_strings(chances), "chances": np.clip(list(chances.values()), 1e-3, 1 - 1e-3, dtype="f")}


def digest(library: Library, lm: str | None) -> str:
    """Names the channel and the source model."""
    name = lm or "ngram"
    return f"{library.open(MODEL).digest}+{name}:{library.open(MODEL_FOLDERS[name]).digest}"


def with_source(limits: Limits, forms: Iterable[Reduction], source: SourceModel) -> list[Reduction]:
    """The forms, best first once the source model's score is added to the channel's."""
    outline = limits.outline
    words = outline.sentence.words
    per_token = source.score(words) / len(words)

    def fluency(kept: Sequence[int]) -> float:
        tokens = punctuated(outline, [t for t in kept if outline.is_word[t]]) if limits.binding else kept
        return source.score([words[token] for token in tokens]) - len(tokens) * per_token

    scored = (Reduction(kept, score + SOURCE_WEIGHT * fluency(kept)) for kept, score in forms)
    return sorted(scored, key=lambda form: -form.score)
