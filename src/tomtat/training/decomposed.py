"""What a decomposed summary teaches: which sentences matter, and how people shorten them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tomtat.decomposition.result import Decomposition, Origin
from tomtat.decomposition.words import is_word
from tomtat.text import tokens, vietnamese
from tomtat.text.document import Sentence
from tomtat.text.spans import Span
from tomtat.text.tokens import Token

LEAST_SHARE = 0.75  # of the short sentence's words that must come from the long one
FEWEST_WORDS = 4


@dataclass(frozen=True, slots=True)
class ShortenedPair:
    """The document's sentence of this index, and the summary sentence that a person made of it."""

    sentence: int
    long: tuple[str, ...]
    short: tuple[str, ...]
    links: tuple[tuple[int, int], ...]  # (long token, short token), in the short sentence's order

    @property
    def kept(self) -> tuple[str, ...]:
        """The short sentence in the long one's own tokens, reordered as the writer did."""
        return tuple(self.long[token] for token in dict.fromkeys(token for token, _ in self.links))


def extraction_labels(decomposition: Decomposition) -> NDArray[np.float64]:
    """For each sentence of the document, the share of the summary's letters and digits that it gives."""
    given = np.zeros(len(decomposition.document.sentences))
    for traced in decomposition.sentences:
        for origin in traced.origins:
            outputs = (decomposition.text[link.output.start : link.output.end] for link in origin.links)
            given[origin.sentence] += sum(map(_letters, outputs))
    return given / max(_letters(decomposition.text), 1)


def shortened_pairs(decomposition: Decomposition, least_share: float = LEAST_SHARE) -> Iterator[ShortenedPair]:
    """Each summary sentence that comes mostly from one longer sentence in the same language."""
    if decomposition.language != decomposition.document_language:
        return
    for traced in decomposition.sentences:
        if traced.origins:
            pair = _pair(decomposition, traced.sentence, traced.origins[0])
            words = {token for token, text in enumerate(pair.short) if is_word(text)}
            linked = words.intersection(token for _, token in pair.links)
            if len(linked) >= max(least_share * len(words), FEWEST_WORDS) and len(words) < sum(map(is_word, pair.long)):
                yield pair


def _pair(decomposition: Decomposition, sentence: Sentence, origin: Origin) -> ShortenedPair:
    tokenize = (vietnamese if decomposition.language == "vi" else tokens).tokenize
    source = decomposition.document.sentences[origin.sentence]
    long, short = tokenize(source.text), tokenize(sentence.text)
    links = tuple(
        (one, other)
        for link in origin.links
        for other in _within(short, link.output.shifted(-sentence.start))
        for one in _within(long, link.source.shifted(-source.start))
    )
    return ShortenedPair(origin.sentence, tuple(t.text for t in long), tuple(t.text for t in short), links)


def _within(sentence: list[Token], span: Span) -> range:
    return range(*(bisect_left(sentence, offset, key=lambda token: token.start) for offset in (span.start, span.end)))


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
