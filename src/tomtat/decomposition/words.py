"""A text as one run of words, cut into passages: its sentences, and pieces of any that are very long."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tomtat.similarity.numbers import plain_number
from tomtat.text import tokens, vietnamese
from tomtat.text.document import Document
from tomtat.text.spans import Span
from tomtat.text.tokens import Token

Integers = NDArray[np.int64]
Reals = NDArray[np.float64]

LONGEST_PASSAGE = 80  # words; the search is quadratic within a passage
_TREEBANK_MARKS = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")"}


@dataclass(frozen=True, slots=True)
class Words:
    language: str
    tokens: list[Token]  # offsets count from the start of each one's sentence
    forms: list[str]
    vocabulary: dict[str, int]
    ids: Integers  # [word], into the vocabulary
    passage: Integers  # [word]
    bounds: Integers  # [passage + 1], the word with which each begins
    sentence: Integers  # [passage]
    paragraph: Integers  # [passage]

    @staticmethod
    def of(document: Document, language: str) -> "Words":
        tokenize = (vietnamese if language == "vi" else tokens).tokenize
        sentences = [tokenize(sentence.text) for sentence in document.sentences]
        return Words.of_tokens(sentences, [sentence.paragraph for sentence in document.sentences], language)

    @staticmethod
    def of_tokens(sentences: Sequence[Sequence[Token]], paragraphs: Iterable[int], language: str) -> "Words":
        flat = [token for sentence in sentences for token in sentence]
        forms = [form(token.text, language) for token in flat]
        vocabulary: dict[str, int] = {}
        ids = np.array([vocabulary.setdefault(word, len(vocabulary)) for word in forms], np.int64)
        passages = [(index, size) for index, sentence in enumerate(sentences) for size in _sizes(len(sentence))]
        sentence, sizes = np.array(passages, np.int64).reshape(-1, 2).T
        passage, bounds = np.repeat(np.arange(len(sizes)), sizes), np.concatenate([[0], np.cumsum(sizes)])
        paragraph = np.fromiter(paragraphs, np.int64)[sentence]
        return Words(language, flat, forms, vocabulary, ids, passage, bounds, sentence, paragraph)

    def __len__(self) -> int:
        return len(self.forms)

    def passages(self) -> list[range]:
        return [range(start, end) for start, end in pairwise(self.bounds.tolist())]

    def sentence_of(self, word: int) -> int:
        return int(self.sentence[self.passage[word]])

    def sentence_lengths(self) -> Counter[int]:
        """In words other than marks, for each sentence that has any."""
        sentences = self.sentence[self.passage].tolist()
        return Counter(sentence for sentence, word in zip(sentences, self.forms, strict=True) if is_word(word))

    def span(self, words: range, document: Document) -> Span:
        """Where some words of one sentence lie in the text of the document that they were cut from."""
        offset = document.sentences[self.sentence_of(words[0])].start
        return Span(self.tokens[words[0]].start, self.tokens[words[-1]].end).shifted(offset)


@lru_cache(100_000)
def form(token: str, language: str) -> str:
    """What two tokens share if they are the same word."""
    if token[0].isdigit():
        token = plain_number(token, language)
    return _TREEBANK_MARKS.get(token) or vietnamese.spelling(token.replace("\u00ad", "") or token)


def is_word(token: str) -> bool:
    """Not a mark."""
    return any(map(str.isalnum, token))


def _sizes(length: int) -> list[int]:
    """The sizes of the fewest, nearly equal, passages that make up a sentence."""
    count = -(-length // LONGEST_PASSAGE)
    return [(length + index) // count for index in range(count)]
