"""What an extractor is, and the extractors by name."""

from collections.abc import Callable
from functools import partial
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


def _classified(method: str, model: Model, parser: Callable[[], Parser]) -> Extractor:
    from tomtat.extraction.classified import Classified

    return Classified.load(model, method, parser() if model.manifest["languages"] == ["en"] else None)


EXTRACTORS: dict[str, Callable[[Model, Callable[[], Parser]], Extractor]] = {
    "coverage": lambda model, _: Coverage.load(model),
    "maxent": partial(_classified, "maxent"),
    "cotraining": partial(_classified, "cotraining"),
    "lead": lambda *_: Lead(),
}
TRAINED = ("coverage", "maxent", "cotraining")  # best first


def model_name(language: str) -> str:
    """One folder holds all the methods trained for a language."""
    return f"extraction-{language}"


def load_extractor(
    library: Library, language: str, parser: Callable[[], Parser], name: str | None = None
) -> tuple[Extractor, str]:
    """The extractor of this name, or else the model's best, and its signature. `parser` is called only if needed."""
    model = library.open(model_name(language))
    model.require(model.manifest["stage"] == "extraction", "it is not an extraction model")
    name = name or model.settings["methods"][0]
    load = chosen("extractor", name, EXTRACTORS)
    if name not in TRAINED:
        return load(model, parser), name
    if name not in model.settings["methods"]:
        raise ModelError(f"The model in {model.folder} has no {name} extractor. Train it with --extractor {name}.")
    return load(model, parser), f"{name}:{model.digest}"


def available(library: Library, language: str) -> list[str]:
    """The names of the extractors that the library can give."""
    return [*library.open(model_name(language)).settings["methods"], "lead"]
