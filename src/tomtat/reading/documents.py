"""Text, bytes or a file into a Document."""

from pathlib import Path

from tomtat.errors import UnreadableDocument
from tomtat.reading.blocks import Content, assemble, clean
from tomtat.reading.plain import read_plain
from tomtat.text.decoding import decode
from tomtat.text.document import Document, Sentence


def from_text(text: str, language: str = "en") -> Document:
    return _document(read_plain(text), None, language)


def from_lines(text: str, name: str | None = None) -> Document:
    """One sentence for each line, blank ones too. Only LF, CRLF and CR end a line."""
    if not text:
        raise UnreadableDocument(f"{name or 'The input'} is empty. Give it some text.")
    text = clean(text)
    sentences, offset = [], 0
    for number, line in enumerate(text.removesuffix("\n").split("\n")):
        start = offset + len(line.rstrip()) - len(line.strip())
        sentences.append(Sentence(line.strip(), start, start + len(line.strip()), paragraph=number))
        offset += len(line) + 1
    return Document(text, tuple(sentences), name=name)


def from_bytes(data: bytes, name: str | None, input_format: str | None = None, language: str = "en") -> Document:
    return _document(read_plain(text_of(data, name)), name, language)


def from_path(path: Path, input_format: str | None = None, language: str = "en") -> Document:
    return from_bytes(file_bytes(path), path.name, input_format, language)


def file_bytes(path: Path) -> bytes:
    return path.read_bytes()


def text_of(data: bytes, name: str | None) -> str:
    text = decode(data)
    if text is None:
        raise UnreadableDocument(f"{name or 'The input'} is binary, not text. Give a text, HTML, PDF or Word file.")
    return text


def _document(content: Content, name: str | None, language: str) -> Document:
    if not content.blocks:
        raise UnreadableDocument(f"{name or 'The input'} is empty. Give it some text.")
    return assemble(content, name, language)
