"""Corpora of documents with their human summaries."""

from dataclasses import dataclass
from pathlib import Path

from tomtat.corpora.files import Record, records
from tomtat.errors import CorpusError

_LANGUAGES = ("en", "vi")


@dataclass(frozen=True, slots=True)
class Example:
    """One or more documents on a subject, and references with one sentence a line."""

    id: str
    documents: tuple[str, ...]
    summaries: tuple[str, ...]
    title: str | None = None
    query: str | None = None
    language: str = "en"
    summary_language: str = "en"


def read_summaries(path: Path, *, unlabelled: bool = False) -> list[Example]:
    """The examples of a JSON Lines file. With `unlabelled`, a document may come without a summary."""
    examples = [_example(record, unlabelled) for record in records(path)]
    if not examples:
        raise CorpusError(f'{path} is empty. Give one JSON object a line, with "document" and "summaries".')
    return examples


def _example(record: Record, unlabelled: bool) -> Example:
    documents, summaries = _texts(record, "documents", "document"), _texts(record, "summaries", "summary")
    if not documents:
        raise record.error('no text under "document" or "documents"')
    if not summaries and not unlabelled:
        raise record.error('no text under "summaries" or "summary"')
    language = _language(record, "language", "en")
    return Example(
        str(record.fields.get("id", record.line)),
        documents,
        summaries,
        _optional(record, "title"),
        _optional(record, "query"),
        language,
        _language(record, "summary_language", language),
    )


def _texts(record: Record, plural: str, singular: str) -> tuple[str, ...]:
    """Under either name, a string or a list of them; blank ones are left out."""
    value = record.fields.get(plural) or record.fields.get(singular) or []
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise record.error(f'"{plural}" and "{singular}" take a string or a list of strings')
    return tuple(text for text in texts if text.strip())


def _optional(record: Record, name: str) -> str | None:
    return None if record.fields.get(name) is None else record.text(name).strip() or None


def _language(record: Record, name: str, default: str) -> str:
    language = _optional(record, name) or default
    if language not in _LANGUAGES:
        raise record.error(f'"{name}" is {language!r}, not "en" or "vi"')
    return language
