"""Words and phrases that people have linked to each other, with how often they did when they could."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomtat.similarity.matching import Match, grouped
from tomtat.similarity.spelling import stems
from tomtat.storage.folder import Model, pack_strings


class PairTable:
    """A symmetric table of similarities. A phrase is its words joined by spaces."""

    def __init__(self, pairs: Mapping[tuple[str, str], float]) -> None:
        self._pairs = pairs
        self._partners: dict[str, dict[str, float]] = defaultdict(dict)
        for (one, other), similarity in pairs.items():
            self._partners[one][other] = self._partners[other][one] = similarity

    def __len__(self) -> int:
        return len(self._pairs)

    def partners(self, entry: str) -> Mapping[str, float]:
        return self._partners.get(entry, {})

    def similar_words(self, summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
        """The matches given by a table of stems."""
        stem = stems([*summary, *document])
        sources = grouped(document, lambda word: [stem[word]])
        for word in summary:
            for partner, similarity in self.partners(stem[word]).items():
                if partner in sources:
                    yield from (Match(word, source, similarity) for source in sources[partner])

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        pairs = sorted(self._pairs)
        return {
            f"{name}_pairs": pack_strings(entry for pair in pairs for entry in pair),
            f"{name}_similarity": np.array([self._pairs[pair] for pair in pairs], np.float32),
        }

    @staticmethod
    def read(model: Model, name: str) -> "PairTable":
        entries, similarity = model.strings(f"{name}_pairs"), model.array(f"{name}_similarity", np.float32)
        model.require(similarity.ndim == 1 and len(entries) == 2 * len(similarity), f"its {name} table is cut short")
        model.require(((similarity > 0) & (similarity < 1)).all(), f"its {name} table holds no similarities")
        return PairTable(dict(zip(zip(entries[::2], entries[1::2], strict=True), similarity.tolist(), strict=True)))
