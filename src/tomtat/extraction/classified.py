"""The thesis's extractors: one MaxEnt classifier over all the features, or the product of one for each view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.classifiers.maxent import MaxEnt
from tomtat.extraction.assessment import Assessment
from tomtat.extraction.families import VIEWS, Families
from tomtat.extraction.query import Query
from tomtat.extraction.terms import Terms
from tomtat.storage.folder import Model, pack_strings
from tomtat.syntax.parsed import Parser

PARTS = {"maxent": ("maxent",), "cotraining": tuple(VIEWS)}
CLASSES = ("false", "true")
_VARIETY = 0.3


@dataclass(frozen=True, slots=True)
class Classified:
    idf: Mapping[str, float]
    classifiers: Mapping[str, MaxEnt]
    parser: Parser | None  # None for Vietnamese

    def assess(self, terms: Terms, length: int, query: Query | None) -> Assessment:
        """Scores all the sentences without their entities, then parses the best and scores those again."""
        families = Families(terms, self.idf)
        scores = np.array([self.score(families.of(sentence)) for sentence in range(len(terms))])
        if self.parser is not None:
            order = np.argsort(-scores, kind="stable")
            best, rest = np.split(order, [10 + length // 8])
            scores[best] = [self.score(families.of(sentence, self.parser)) for sentence in best]
            scores[rest] -= max(0, scores[rest].max(initial=-1) - scores[best].min())
        return Assessment.of_ranking(scores, _VARIETY)

    def score(self, features: Sequence[str]) -> float:
        """P(true) - P(false), where P is the classifiers' product, normalised."""
        false, true = np.sum([each.log_probabilities(features) for each in self.classifiers.values()], axis=0)
        return float(np.tanh((true - false) / 2))

    def arrays(self) -> dict[str, NDArray[Any]]:
        arrays: dict[str, NDArray[Any]] = {
            "idf-terms": pack_strings(self.idf),
            "idf": np.array(list(self.idf.values()), np.float16),
        }
        for part, classifier in self.classifiers.items():
            arrays |= classifier.arrays(f"{part}-")
        return arrays

    @staticmethod
    def load(model: Model, method: str, parser: Parser | None) -> "Classified":
        idf = dict(zip(model.strings("idf-terms"), model.array("idf", np.float16).tolist(), strict=False))
        return Classified(idf, {part: MaxEnt.load(model, f"{part}-") for part in PARTS[method]}, parser)
