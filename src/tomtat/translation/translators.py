"""What a translator is, and choosing one by name."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from tomtat.errors import chosen
from tomtat.lm.ngram import NgramModel
from tomtat.storage.library import Library
from tomtat.syntax.parsed import Parser
from tomtat.text.candidate import Candidate
from tomtat.translation.guarded import GuardedTranslator
from tomtat.translation.model import TranslationModel
from tomtat.translation.phrase_based import PhraseTranslator


class Translator(Protocol):
    @property
    def signature(self) -> str:
        """The method, and the hashes of all that it reads."""

    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        """English text in Vietnamese: at least one candidate, best first. Safe across threads."""


def _phrase_based(library: Library, parser: Parser) -> Translator:
    model, lm = library.load("translation", TranslationModel), library.load("lm-vi", NgramModel.load)
    signature = f"phrases {model.digest}, lm {library.open('lm-vi').digest}"
    return GuardedTranslator(PhraseTranslator(model, [lm], parser), signature)


TRANSLATORS: dict[str, Callable[[Library, Parser], Translator]] = {"phrases": _phrase_based}


def load_translator(
    library: Library, parser: Parser, name: str | None = None, glossary: Path | None = None, memory: Path | None = None
) -> Translator:
    return chosen("translator", "phrases" if name is None else name, TRANSLATORS)(library, parser)
