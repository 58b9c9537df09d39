"""What the network's training showed of each English word: whether it is ever copied, and whether it needs a hint."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tomtat.storage.folder import Model, pack_strings
from tomtat.translation.engines.compact.senses import Senses


@dataclass(frozen=True, slots=True)
class KnownWords:
    translated: frozenset[str]  # as written; translators hardly ever copy them
    common: frozenset[str]  # in lower case; the network has seen them often
    senses: Senses

    @staticmethod
    def load(model: Model) -> "KnownWords":
        translated, common, senses = map(model.strings, ("translated", "common", "senses"))
        return KnownWords(frozenset(translated), frozenset(common), Senses(senses))

    def arrays(self) -> dict[str, NDArray[np.uint8]]:
        lists = {"translated": sorted(self.translated), "common": sorted(self.common), "senses": self.senses.lines}
        return {name: pack_strings(strings) for name, strings in lists.items()}

    def hint(self, word: str) -> str | None:
        """The likeliest senses of a rare word in lower case, which may be inflected."""
        return None if word in self.common or len(word) < 4 else self.senses.of_word(word)

    def unshouted(self, word: str) -> str:
        """A word of a sentence in capitals, as prose would write it."""
        return next((form for form in (word, word.lower(), word.capitalize()) if form in self.translated), word)
