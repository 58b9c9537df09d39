"""The thesis's ten families of sentence features, each feature named "family:value", and its two views of them."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from tomtat.extraction.terms import Indices, Terms, terms_of
from tomtat.syntax.parsed import Parser

VIEWS = {
    "relation": ("distance", "similar", "cue", "title"),
    "isolated": ("location", "length", "tfidf", "section", "entity", "compound"),
}

_THEMATIC_WORDS = 10
_DISTANCES = (2, 4, 8, 16)  # in sentences: up to 1, 2-3, 4-7, 8-15, and more
_SHARED_LETTERS = 4  # by which two different terms count as similar
_CUE = re.compile(
    r"(?i)\b(?:in this \w+|this (?:paper|study|report|work)|we (?:propose|present|show|find|found|describe|introduce)|"
    r"in (?:conclusion|summary|short)|results? (?:shows?|suggests?|indicates?)|for (?:example|instance)|according to|"
    r"significant(?:ly)?|announced|said|told|tóm lại|kết luận|cho biết|ví dụ)\b"
)
_ENTITY_CLASSES = {
    **dict.fromkeys(("GPE", "LOC", "FAC"), "LOCATION"),
    **dict.fromkeys(("PRODUCT", "WORK_OF_ART", "LAW"), "ARTIFACT"),
    **{label: label for label in ("PERSON", "ORG", "DATE", "MONEY", "PERCENT", "TIME")},
}


class Families:
    """The features of one text's sentences. `idf` holds the commonest terms; any other counts as the rarest of them."""

    def __init__(self, terms: Terms, idf: Mapping[str, float]) -> None:
        self._terms, self._names = terms, list(terms.vocabulary)
        rarest = max(idf.values(), default=1.0)
        score = terms.frequency * terms.is_content * np.array([idf.get(name, rarest) for name in self._names])
        thematic = np.isin(terms.term, np.argsort(-score, kind="stable")[:_THEMATIC_WORDS])
        self._thematic = terms.sentence_sum(thematic)
        self._rank = np.argsort(np.argsort(-terms.sentence_mean(score[terms.term]), kind="stable"))
        self._title = terms.sentence_mean((terms.in_title & terms.is_content)[terms.term])
        _, prefix = np.unique([name[:_SHARED_LETTERS] for name in self._names], return_inverse=True)
        same, similar = _previous(terms.term), _previous(prefix[terms.term])
        self._previous = {"distance": same, "similar": np.where(similar == same, -1, similar)}
        self._counts = np.bincount(terms.document)

    def of(self, sentence: int, parser: Parser | None = None) -> list[str]:
        """Without a parser, names and numbers are all that is known of the entities."""
        text = self._terms.sentences[sentence].text
        words = [self._names[term] for term in self._terms.words_of(sentence)]
        labels = {entity.label for entity in parser.parse(text).entities} if parser else set()
        return [
            *self._place(sentence),
            *self._content(sentence),
            *self._distances(sentence),
            *(f"cue:{cue.lower()}" for cue in _CUE.findall(text)),
            *(f"cue:^{' '.join(words[:count])}" for count in (1, 2)),
            *(f"entity:{_ENTITY_CLASSES[label]}" for label in labels & _ENTITY_CLASSES.keys()),
        ]

    def _place(self, sentence: int) -> Iterator[str]:
        terms = self._terms
        position, count = terms.position[sentence], self._counts[terms.document[sentence]]
        yield f"location:{bisect_right((1, 2, 3, 5, 8, 16, 32, 64), position)}"
        yield f"location:tenth {10 * position // count}"
        yield f"length:{bisect_right((6, 12, 21, 35), terms.lengths[sentence])}"
        if position and terms.lengths[sentence - 1] < 5:
            yield "length:after short"
        yield from _paragraph_place(terms, sentence)
        if heading := terms.heading[sentence]:
            yield from (f"section:under {word}" for word in terms_of(heading.text, terms.language))

    def _content(self, sentence: int) -> Iterator[str]:
        terms, words = self._terms, self._terms.words_of(sentence)
        yield f"title:{bisect_right((0.01, 0.05, 0.1, 0.25), self._title[sentence])}"
        yield f"tfidf:thematic {min(self._thematic[sentence], 6):.0f}"
        yield f"tfidf:rank {bisect_right((1, 3, 6, 12, 24), self._rank[sentence])}"
        yield f"entity:capitals {min(terms.capital[terms.starts[sentence] + 1 : terms.starts[sentence + 1]].sum(), 5)}"
        yield f"entity:numbers {min(terms.is_number[words].sum(), 2)}"
        for left, right in pairwise(words):
            if terms.is_content[left] and terms.is_content[right]:
                yield f"compound:{self._names[left]} {self._names[right]}"

    def _distances(self, sentence: int) -> Iterator[str]:
        """For each band of distance to a word's previous occurrence, how many of the sentence's words lie in it."""
        terms = self._terms
        inside = slice(terms.starts[sentence], terms.starts[sentence + 1])
        for family, previous in self._previous.items():
            earlier = previous[inside][terms.is_content[terms.term[inside]]]
            bands = np.where(earlier < 0, -1, np.searchsorted(_DISTANCES, sentence - terms.sentence[earlier], "right"))
            yield from (f"{family}:{band} x{count.bit_length()}" for band, count in Counter(bands.tolist()).items())


def in_view(features: Sequence[str], view: str) -> list[str]:
    return [feature for feature in features if feature.startswith(VIEWS[view])]


def _paragraph_place(terms: Terms, sentence: int) -> Iterator[str]:
    def together(other: int) -> bool:
        return 0 <= other < len(terms) and terms.sentences[other].paragraph == terms.sentences[sentence].paragraph

    if not together(sentence - 1):
        yield "section:first"
    elif not together(sentence - 2):
        yield "section:second"
    if not together(sentence + 1):
        yield "section:last"


def _previous(keys: Indices) -> Indices:
    """The place of the same key's previous occurrence, or -1."""
    order = np.argsort(keys, kind="stable")
    previous = np.full(len(keys), -1)
    previous[order[1:]] = np.where(keys[order[1:]] == keys[order[:-1]], order[:-1], -1)
    return previous
