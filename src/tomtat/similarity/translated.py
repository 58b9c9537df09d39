"""Vietnamese syllables against English words: the translation table is the similarity."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from tomtat.similarity.matching import Match
from tomtat.text.vietnamese import is_syllable

_WEAKEST = 0.1
_STRONGEST = 0.95  # 1 is for a word that is copied


class Translations(Protocol):
    def vietnamese(self, english_word: str, /) -> Mapping[str, float]: ...

    def english(self, syllable: str, /) -> Mapping[str, float]: ...


@dataclass(frozen=True, slots=True)
class TranslatedWords:
    table: Translations

    def __call__(self, summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
        """Names and numbers match by their form, but the syllable "an" is not the English article."""
        sources = {word: self.table.english(word) for word in summary}
        for source in document:
            translations = {} if source[0].isdigit() else self.table.vietnamese(source)
            if source in summary and not (translations and is_syllable(source)):
                yield Match(source, source, 1.0)
            for word, probability in translations.items():
                if word in summary:
                    similarity = _similarity(probability, sources[word].get(source, 0.0))
                    if similarity >= _WEAKEST:
                        yield Match(word, source, similarity)


def _similarity(forward: float, backward: float) -> float:
    """A word of two syllables gives each of them half its probability at most."""
    return min(2 * forward + backward, _STRONGEST)
