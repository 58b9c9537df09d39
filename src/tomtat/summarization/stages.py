"""The stages that a user has chosen, each loaded on first use, once."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tomtat.errors import chosen
from tomtat.extraction.extractors import EXTRACTORS, Extractor, load_extractor
from tomtat.storage.library import Library
from tomtat.summarization.settings import Settings
from tomtat.summarization.strategies import named_strategy
from tomtat.syntax.parsed import Parser
from tomtat.syntax.parsers import load_parser

if TYPE_CHECKING:
    from tomtat.decomposition.decomposers import Decomposer
    from tomtat.encoder.bilingual import BilingualEncoder
    from tomtat.reduction.shortener import Shortener
    from tomtat.reduction.vietnamese import VietnameseShortener
    from tomtat.similarity.bilingual import WordTable
    from tomtat.translation.translator import Translator

_Stage = TypeVar("_Stage")


class Stages:
    """Safe across threads. Imports wait too, since extraction alone needs neither Numba nor a translator."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.library = Library(settings.models)
        self._loaded: dict[tuple[str | None, ...], Any] = {}
        self._lock = threading.RLock()

    def check(self) -> None:
        """Loads the stages that the user named, so that a mistake in a name or a file shows at once."""
        settings = self.settings
        named_strategy(settings.strategy)
        if settings.extractor is not None:
            chosen("extractor", settings.extractor, EXTRACTORS)
        for choices, load in (
            ([settings.parser], self.parser),
            ([settings.reducer, settings.lm], self.shortener),
            ([settings.translator, settings.glossary], self.translator),
            ([settings.decomposer], self.decomposer),
        ):
            if any(choice is not None for choice in choices):
                load()

    def parser(self) -> Parser:
        return self._once(lambda: load_parser(self.library, self.settings.parser), "parser")

    def extractor(self, language: str, name: str | None) -> tuple[Extractor, str]:
        """The extractor of this name, or else the model's best, and its signature."""
        return self._once(
            lambda: load_extractor(self.library, language, self.parser, name), "extractor", language, name
        )

    def shortener(self) -> "Shortener":
        from tomtat.reduction.shortener import load_shortener

        names = self.settings.reducer, self.settings.lm
        return self._once(lambda: load_shortener(self.library, self.parser(), *names), "reducer")

    def shortener_signature(self) -> str:
        return f"parser {self.parser().digest}; reducer {self.shortener().signature}"

    def vietnamese_shortener(self, name: str | None) -> "VietnameseShortener":
        from tomtat.reduction.vietnamese import load_vietnamese_shortener

        return self._once(lambda: load_vietnamese_shortener(self.library, name), "Vietnamese reducer", name)

    def translator(self) -> "Translator":
        from tomtat.translation.loading import load_translator

        own = self.settings
        return self._once(
            lambda: load_translator(
                self.library, own.translator, glossary=own.glossary, memory=own.memory, parser=own.parser
            ),
            "translator",
        )

    def encoder(self) -> "BilingualEncoder":
        from tomtat.encoder.bilingual import NAME, BilingualEncoder

        return self.library.load(NAME, BilingualEncoder)

    def word_table(self) -> "WordTable":
        from tomtat.similarity.bilingual import WordTable

        return self.library.load("translation", WordTable)

    def decomposer(self) -> "Decomposer":
        from tomtat.decomposition.decomposers import load_decomposer

        return self._once(lambda: load_decomposer(self.library, self.settings.decomposer), "decomposer")

    def _once(self, load: Callable[[], _Stage], *key: str | None) -> _Stage:
        if key not in self._loaded:
            with self._lock:
                if key not in self._loaded:
                    self._loaded[key] = load()
        return cast(_Stage, self._loaded[key])
