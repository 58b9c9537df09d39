"""A document: its text, which is never edited after reading, and its sentences as spans of it."""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["sentence", "heading", "list_item", "aside"]


@dataclass(frozen=True, slots=True)
class Sentence:
    """Code points start..end of a document's text. An aside (a caption, a byline) is read but never summarized."""

    text: str
    start: int
    end: int
    kind: Kind = "sentence"
    paragraph: int = 0
    page: int | None = None

    @staticmethod
    def alone(text: str) -> "Sentence":
        """A sentence that is the whole of its text."""
        return Sentence(text, 0, len(text))


@dataclass(frozen=True, slots=True)
class Document:
    """What `tomtat.read` makes of a file."""

    text: str
    sentences: tuple[Sentence, ...]
    title: str | None = None
    name: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """What `tomtat read --format json` prints."""
        sentences = [
            {"start": s.start, "end": s.end, "text": s.text, "kind": s.kind, "paragraph": s.paragraph, "page": s.page}
            for s in self.sentences
        ]
        return {"title": self.title, "text": self.text, "sentences": sentences}
