"""Any of spaCy's English pipelines in place of ours."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tomtat.errors import MissingDependency, ModelError
from tomtat.syntax.parsed import Entity, ParsedSentence
from tomtat.text.tokens import Token, tokenize

if TYPE_CHECKING:
    from spacy.language import Language


def load_pipeline(name: str) -> "Language":
    """The spaCy pipeline of this name, or in this folder."""
    try:
        import spacy
    except ImportError as error:
        raise MissingDependency(f"The pipeline {name} needs spaCy. Install it: pip install spacy") from error
    try:
        nlp = spacy.load(name)
    except OSError as error:
        raise ModelError(f"spaCy has no pipeline {name}. Install it: python -m spacy download {name}") from error
    if nlp.lang != "en" or not nlp.has_pipe("parser"):
        raise ModelError(f"The pipeline {name} does not parse English. Name one that does, such as en_core_web_sm.")
    return nlp


class SpacyParser:
    """A `Parser` that gives our tokens to a spaCy pipeline."""

    def __init__(self, name: str) -> None:
        self._name, self._nlp = name, load_pipeline(name)
        self._lock = threading.Lock()  # its vocabulary grows with use

    def __reduce__(self) -> tuple[type["SpacyParser"], tuple[str]]:
        """A worker loads its own copy of the pipeline."""
        return SpacyParser, (self._name,)

    @property
    def digest(self) -> str:
        return f"{self._nlp.meta['name']}-{self._nlp.meta['version']}"

    def parse(self, text: str) -> ParsedSentence:
        return self.parse_tokens(text, tokenize(text))

    def parse_tokens(self, text: str, tokens: Sequence[Token]) -> ParsedSentence:
        from spacy.tokens import Doc

        starts: list[bool | int | None] = [index == 0 for index in range(len(tokens))]
        with self._lock:
            doc = self._nlp(Doc(self._nlp.vocab, [token.text for token in tokens], sent_starts=starts))
            roots = [t.i for t in doc if t.head.i == t.i]
            return ParsedSentence(
                text,
                tuple(tokens),
                tuple(t.tag_ for t in doc),
                tuple(t.lemma_.lower() or t.lower_ for t in doc),
                tuple(-1 if t.i == roots[0] else roots[0] if t.i in roots else t.head.i for t in doc),
                tuple("dep" if t.i in roots[1:] else t.dep_ for t in doc),
                tuple(Entity(entity.start, entity.end, entity.label_) for entity in doc.ents),
            )
