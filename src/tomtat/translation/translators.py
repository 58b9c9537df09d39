"""What a translator is, and choosing one by name."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from tomtat.corpora.pairs import read_pairs
from tomtat.errors import chosen
from tomtat.lm.ngram import NgramModel
from tomtat.storage.library import Library
from tomtat.syntax.parsed import Parser
from tomtat.text.candidate import Candidate
from tomtat.translation.guarded import GuardedTranslator
from tomtat.translation.memory.corrected import CorrectedTranslator
from tomtat.translation.memory.store import Memory
from tomtat.translation.model import TranslationModel
from tomtat.translation.phrase_based import PhraseTranslator
from tomtat.translation.rule_based import RuleTranslator
from tomtat.translation.sources import Source


class Translator(Protocol):
    @property
    def signature(self) -> str:
        """The method, and the hashes of all that it reads."""

    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        """English text in Vietnamese: at least one candidate, best first. Safe across threads."""


def _phrase_based(library: Library, parser: Parser, sources: Sequence[Source]) -> GuardedTranslator:
    model, lm = library.load("translation", TranslationModel), library.load("lm-vi", NgramModel.load)
    signature = f"phrases {model.digest}, lm {library.open('lm-vi').digest}"
    return GuardedTranslator(PhraseTranslator(model, [lm], parser, sources), signature)


def _rule_based(library: Library, parser: Parser, sources: Sequence[Source]) -> GuardedTranslator:
    model = library.load("translation", TranslationModel)
    return GuardedTranslator(RuleTranslator(model, parser, sources), f"rules {model.digest}")


# Each is given the sources of the user's terms and phrases.
TRANSLATORS: dict[str, Callable[[Library, Parser, Sequence[Source]], GuardedTranslator]] = {
    "phrases": _phrase_based,
    "rules": _rule_based,
}


def load_translator(
    library: Library, parser: Parser, name: str | None = None, glossary: Path | None = None, memory: Path | None = None
) -> Translator:
    build = chosen("translator", "phrases" if name is None else name, TRANSLATORS)
    if glossary is None and memory is None:
        return build(library, parser, ())
    terms = read_pairs(glossary, allow_empty_vi=True) if glossary else []
    store = Memory(memory) if memory else None
    return CorrectedTranslator(lambda source: build(library, parser, [source]), library, parser, terms, store)
