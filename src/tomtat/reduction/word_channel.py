"""The IBM models' channel, as options for the shared decoder: a word is copied, or is spurious and came from nothing.

Only copies are allowed, and in the source's order, so that every word of the output can be traced and guarded.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

from tomtat.guards.outline import Outline
from tomtat.guards.reduction import Limits
from tomtat.lm.ngram import NgramModel
from tomtat.lm.source_models import SourceModel, load_source_model
from tomtat.reduction.channel import MODEL, RERANKED, SOURCE_WEIGHT, Channel, digest, with_source
from tomtat.reduction.reducers import Reduction
from tomtat.rewriting.decoder import Decoder
from tomtat.rewriting.options import Option
from tomtat.storage.library import Library
from tomtat.text.model_words import model_word

_GAP = -1.0  # the log probability of opening a run of spurious words, as in an HMM's jumps
_PRESSURES = (-1.5, -0.7, 0.0, 0.7, 1.5)  # bonuses for a word, each of which gives outputs of another length


def contexts(outline: Outline, token: int) -> tuple[str, ...]:
    """From wide to narrow. As in IBM 2, a word's place counts; the parse does not."""
    place = f"word {min(token // 4, 8)} {token == len(outline.lower) - 1}"
    word = model_word(outline.lower[token])
    return place, f"{place} {outline.sentence.words[token][0].isupper()}", f"word {word} {min(token // 8, 2)}"


def events(outline: Outline, kept: Sequence[int]) -> Iterator[tuple[tuple[str, ...], bool]]:
    return ((contexts(outline, token), token in kept) for token in range(len(outline.lower)))


@dataclass(frozen=True, slots=True)
class WordChannel:
    digest: str
    channel: Channel
    ngrams: NgramModel
    source: SourceModel

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        """The decoder's best forms under the n-gram model, in the order that the source model gives them."""
        words = [model_word(word) for word in limits.outline.lower]
        options = list(self._options(limits, words))
        usual_cost = -SOURCE_WEIGHT * self.ngrams.score(words) / len(words)
        pressures = (0.0,) if ratio is None else _PRESSURES
        forms: dict[tuple[int, ...], float] = {}
        for pressure in pressures:
            decoder = Decoder([self.ngrams], {"lm": SOURCE_WEIGHT, "channel": 1, "words": usual_cost + pressure})
            for found in decoder.decode(len(words), options, max(n_best, RERANKED // len(pressures))):
                kept = tuple(option.start for option in found.options if option.words)
                forms.setdefault(kept, sum(option.features["channel"] for option in found.options))
        return with_source(limits, (Reduction(*form) for form in forms.items() if form[0]), self.source)

    def _options(self, limits: Limits, words: Sequence[str]) -> Iterator[Option]:
        chances = [self.channel.chance(contexts(limits.outline, token)) for token in range(len(words))]
        for token, word in enumerate(words):
            yield Option(token, token + 1, (word,), {"channel": log(chances[token]), "words": 1})
        for gap in _gaps(limits):
            yield Option(gap.start, gap.stop, (), {"channel": _GAP + sum(log(1 - chances[token]) for token in gap)})


def _gaps(limits: Limits) -> set[range]:
    """The runs of tokens that may go: under the guards, each free phrase with or without the marks round it."""
    outline, n = limits.outline, len(limits.tied)
    if not limits.binding:
        return {range(start, end) for start in range(n) for end in range(start + 1, n + 1)}
    return {
        range(start, end)
        for word in limits.free()
        for start in (outline.first[word], outline.first[word] - 1)
        for end in (outline.last[word] + 1, outline.last[word] + 2)
        if 0 <= start < end <= n
        and not any(outline.is_word[token] for token in (start, end - 1) if token not in outline.phrase(word))
    }


def load(library: Library, name: str, lm: str | None) -> WordChannel:
    channel, source = library.load(MODEL, Channel.load), load_source_model(library, lm)
    return WordChannel(digest(library, lm), channel, library.load("lm-en", NgramModel.load), source)
