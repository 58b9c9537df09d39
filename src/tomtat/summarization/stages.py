"""The stages that a user has chosen, each loaded on first use, once."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tomtat.extraction.extractors import Extractor, load_extractor
from tomtat.storage.library import Library
from tomtat.syntax.parsed import Parser
from tomtat.syntax.parsers import load_parser

if TYPE_CHECKING:
    from tomtat.decomposition.decomposers import Decomposer
    from tomtat.reduction.shortener import Shortener
    from tomtat.reduction.vietnamese import VietnameseShortener
    from tomtat.similarity.bilingual import WordTable
    from tomtat.translation.translators import Translator

_Stage = TypeVar("_Stage")


@dataclass(frozen=True, slots=True)
class Stages:
    """Safe across threads. Imports wait too, since extraction alone needs neither Numba nor the decoder."""

    library: Library
    parser_name: str | None = None
    reducer_name: str | None = None
    lm_name: str | None = None
    translator_name: str | None = None
    decomposer_name: str | None = None
    glossary: Path | None = None
    memory: Path | None = None
    _loaded: dict[tuple[str | None, ...], Any] = field(default_factory=dict)
    _lock: threading.RLock = field(default_factory=threading.RLock)

    def parser(self) -> Parser:
        return self._once(lambda: load_parser(self.library, self.parser_name), "parser")

    def extractor(self, language: str, name: str | None) -> tuple[Extractor, str]:
        """With its signature."""
        return self._once(
            lambda: load_extractor(self.library, language, self.parser, name), "extractor", language, name
        )

    def shortener(self) -> "Shortener":
        from tomtat.reduction.shortener import load_shortener

        return self._once(
            lambda: load_shortener(self.library, self.parser(), self.reducer_name, self.lm_name), "reducer"
        )

    def vietnamese_shortener(self, name: str | None) -> "VietnameseShortener":
        from tomtat.reduction.vietnamese import load_vietnamese_shortener

        return self._once(lambda: load_vietnamese_shortener(self.library, name), "Vietnamese reducer", name)

    def translator(self) -> "Translator":
        from tomtat.translation.translators import load_translator

        choices = self.translator_name, self.glossary, self.memory
        return self._once(lambda: load_translator(self.library, self.parser(), *choices), "translator")

    def word_table(self) -> "WordTable":
        from tomtat.similarity.bilingual import WordTable

        return self.library.load("translation", WordTable)

    def decomposer(self) -> "Decomposer":
        from tomtat.decomposition.decomposers import load_decomposer

        return self._once(lambda: load_decomposer(self.library, self.decomposer_name), "decomposer")

    def _once(self, load: Callable[[], _Stage], *key: str | None) -> _Stage:
        if key not in self._loaded:
            with self._lock:
                if key not in self._loaded:
                    self._loaded[key] = load()
        return cast(_Stage, self._loaded[key])
