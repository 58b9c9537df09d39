"""What an extractor is, and the extractors by name."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from tomtat.errors import ModelError, chosen
from tomtat.extraction.assessment import Assessment
from tomtat.extraction.coverage import Coverage
from tomtat.extraction.query import Query
from tomtat.extraction.terms import Terms
from tomtat.storage.folder import Model
from tomtat.storage.library import Library
from tomtat.syntax.parsed import Parser


class Extractor(Protocol):
    def assess(self, terms: Terms, length: int, query: Query | None) -> Assessment:
        """For a summary of about `length` words. The query's own terms are rewarded later, alike for all methods."""


class Lead:
    """The first sentences of each document."""

    def assess(self, terms: Terms, length: int, query: Query | None) -> Assessment:
        return Assessment.of_ranking(1 / np.sqrt(1 + terms.position), variety=0)


Loader = Callable[[Library, str, Callable[[], Parser]], Extractor]

EXTRACTORS: dict[str, Loader] = {
    "coverage": lambda library, model, _: library.load(model, Coverage.load),
    "lead": lambda *_: Lead(),
}


def model_name(language: str) -> str:
    """One folder holds all the methods trained for a language."""
    return f"extraction-{language}"


def load_extractor(
    library: Library, language: str, parser: Callable[[], Parser], name: str | None = None
) -> tuple[Extractor, str]:
    """The extractor of this name, or else the model's best, and its signature. `parser` is called only if needed."""
    if name == "lead":
        return Lead(), name
    model = library.open(model_name(language))
    name = name or _methods(model)[0]
    loader = chosen("extractor", name, EXTRACTORS)
    if name not in _methods(model):
        raise ModelError(f"The model in {model.folder} has no {name} extractor. Train it with --extractor {name}.")
    return loader(library, model_name(language), parser), f"{name}:{model.digest}"


def _methods(model: Model) -> list[str]:
    model.require(model.manifest["stage"] == "extraction", "it is not an extraction model")
    return list(model.settings["methods"])
