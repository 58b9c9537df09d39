"""Labels for the English pipeline: a large spaCy pipeline parses raw text, cut into our tokens."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.syntax.spacy_parser import load_pipeline
from tomtat.text.tokens import words

if TYPE_CHECKING:
    from spacy.language import Language

_LONGEST_SENTENCE = 70  # tokens; longer ones are mostly tables and lists
_LONGEST_PASSAGE = 20_000  # characters


class Labelled(NamedTuple):
    words: list[str]
    tags: list[str]
    heads: list[int]  # the root has -1
    relations: list[str]
    entities: list[str]  # "O", "B-PERSON", "I-PERSON"


class Teacher:
    """A spaCy pipeline, by name or folder."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _nlp(self) -> "Language":
        return load_pipeline(self.name)

    def label(self, passages: Sequence[str], cache: Path) -> list[Labelled]:
        """The passages' sentences as the teacher parses them; made once, then read from the cache."""
        key = hashlib.sha256("\n".join([self.name, *passages]).encode()).hexdigest()[:16]
        path = cache / f"labelled-{key}.json"
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_text(json.dumps(list(self._sentences(passages))))
            partial.replace(path)
        return [Labelled(*fields) for fields in json.loads(path.read_text())]

    def _sentences(self, passages: Sequence[str]) -> Iterator[Labelled]:
        from spacy.tokens import Doc

        docs = (Doc(self._nlp.vocab, words(text[:_LONGEST_PASSAGE])) for text in passages)
        for doc in self._nlp.pipe(docs, batch_size=16, disable=["attribute_ruler", "lemmatizer"]):
            for sentence in doc.sents:
                tokens = list(sentence)
                if len(tokens) <= _LONGEST_SENTENCE:
                    yield Labelled(
                        [t.text for t in tokens],
                        [t.tag_ for t in tokens],
                        [-1 if t.dep_ == "ROOT" else t.head.i - sentence.start for t in tokens],
                        [t.dep_ for t in tokens],
                        [f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type else "O" for t in tokens],
                    )

    def lemmas(self, tagged: Iterable[tuple[str, str]]) -> list[str]:
        """The lower-case lemma of each (word, tag)."""
        from spacy.tokens import Doc

        pairs = list(tagged)
        doc = Doc(self._nlp.vocab, [word for word, _ in pairs], tags=[tag for _, tag in pairs])
        for name in ("attribute_ruler", "lemmatizer"):
            if self._nlp.has_pipe(name):
                doc = self._nlp.get_pipe(name)(doc)
        return [token.lemma_.lower() or token.lower_ for token in doc]

    def vectors(self, vocabulary: Sequence[str]) -> NDArray[np.float32]:
        """[word, dimension]: the mean over a word's two cases; zero where the teacher has no vector."""
        vocab = self._nlp.vocab
        return np.asarray(
            np.array([vocab.get_vector(w) + vocab.get_vector(w.capitalize()) for w in vocabulary], np.float32) / 2
        )
