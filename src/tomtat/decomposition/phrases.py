"""Phrases of a summary that the document has word for word, or as a known paraphrase."""

from collections.abc import Iterator
from typing import NamedTuple

from tomtat.decomposition.suffix_array import SuffixArray
from tomtat.decomposition.words import Words
from tomtat.similarity.learned import PairTable

LONGEST_PARAPHRASE = 4
_LONGEST_COPY = 12
_OCCURRENCES = 6


class Block(NamedTuple):
    """Summary words start..end, taken to come from document words first..stop; both ends are excluded."""

    start: int
    end: int
    first: int
    stop: int
    similarity: float

    @property
    def sources(self) -> range:
        return range(self.first, self.stop)

    def parts(self) -> list[tuple[range, range]]:
        """Summary words with their source: a copy word by word, a paraphrase whole."""
        words, sources = range(self.start, self.end), self.sources
        if self.similarity < 1 or len(words) != len(sources):
            return [(words, sources)]
        return [(words[k : k + 1], sources[k : k + 1]) for k in range(len(words))]


class PhraseFinder:
    def __init__(self, document: Words, paraphrases: PairTable) -> None:
        self._document = document
        self._paraphrases = paraphrases
        self._suffixes = SuffixArray(document.ids)

    def blocks(self, summary: Words, passage: range) -> Iterator[Block]:
        """For each word of the passage, the longest copy and the paraphrases that begin with it."""
        for start in passage:
            phrase = summary.forms[start : min(start + _LONGEST_COPY, passage.stop)]
            for source in self._occurrences(phrase):
                if len(source) > 1:
                    yield Block(start, start + len(source), source.start, source.stop, 1.0)
            for length in range(1, min(LONGEST_PARAPHRASE, len(phrase)) + 1):
                for source, similarity in self._paraphrased(phrase[:length]):
                    yield Block(start, start + length, source.start, source.stop, similarity)

    def _paraphrased(self, phrase: list[str]) -> Iterator[tuple[range, float]]:
        known = self._document.vocabulary.__contains__
        for partner, similarity in self._paraphrases.partners(" ".join(phrase)).items():
            if all(map(known, words := partner.split(" "))):
                yield from ((source, similarity) for source in self._occurrences(words) if len(source) == len(words))

    def _occurrences(self, phrase: list[str]) -> list[range]:
        """Of the longest beginning of the phrase that the document has; each stays inside its passage."""
        document = self._document
        absent = len(document.vocabulary)
        ids = (document.vocabulary.get(word, absent) for word in phrase)
        length, places = self._suffixes.longest_prefix(ids, _OCCURRENCES)
        return [range(first, min(first + length, document.bounds[document.passage[first] + 1])) for first in places]
