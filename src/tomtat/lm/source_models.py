"""The source models of the noisy channel: how likely a string of English tokens is as a sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from tomtat.errors import chosen
from tomtat.lm.ngram import NgramModel
from tomtat.storage.library import Library
from tomtat.text.model_words import model_word


class SourceModel(Protocol):
    def score(self, words: Sequence[str]) -> float:
        """The natural log probability of tokens as written: finite, in linear time, and safe across threads."""


@dataclass(frozen=True, slots=True)
class NgramSource:
    model: NgramModel

    def score(self, words: Sequence[str]) -> float:
        return self.model.score(model_word(word) for word in words if word)


def _ngram(library: Library) -> SourceModel:
    return NgramSource(library.load("lm-en", NgramModel.load))


def _cyk(library: Library) -> SourceModel:
    from tomtat.lm.cyk import cyk
    from tomtat.lm.pcfg import Pcfg, PcfgSource

    return PcfgSource(library.load("lm-pcfg", Pcfg), cyk)


def _earley(library: Library) -> SourceModel:
    from tomtat.lm.earley import earley
    from tomtat.lm.pcfg import Pcfg, PcfgSource

    return PcfgSource(library.load("lm-pcfg", Pcfg), earley)


def _link_grammar(library: Library) -> SourceModel:
    from tomtat.lm.link_grammar import LinkGrammarSource

    return library.load("lm-links", LinkGrammarSource)


SOURCE_MODELS: dict[str, Callable[[Library], SourceModel]] = {
    "ngram": _ngram,
    "pcfg": _cyk,
    "earley": _earley,
    "link-grammar": _link_grammar,
}
MODEL_FOLDERS = {"ngram": "lm-en", "pcfg": "lm-pcfg", "earley": "lm-pcfg", "link-grammar": "lm-links"}


def load_source_model(library: Library, name: str | None = None) -> SourceModel:
    """The model of this name; by default, the n-gram model."""
    return chosen("lm", name or "ngram", SOURCE_MODELS)(library)
