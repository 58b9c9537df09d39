"""The sentences of one language in any kind of corpus."""

from collections.abc import Iterator
from pathlib import Path

from tomtat.corpora.files import Record, kind, lines, records
from tomtat.corpora.pairs import read_pairs
from tomtat.errors import CorpusError
from tomtat.text.language import guess_language
from tomtat.text.splitting import split_sentences

_SENTENCE_FIELDS = ("long", "short", "title")
_PROSE_FIELDS = ("text", "document", "documents", "summary", "summaries")


def read_monolingual(path: Path, language: str | None) -> tuple[str, list[str]]:
    """The corpus's language and sentences. Where no language is asked for, pairs give their English."""
    sentences = read_sentences(path, language or "en")
    found = language_of(" ".join(sentences[:: len(sentences) // 1000 + 1]), path, language)
    return found, sentences if found == (language or "en") else read_sentences(path, found)


def language_of(sample: str, path: Path, asked: str | None) -> str:
    """The language asked for, unless the sample is plainly in the other; English where nothing tells."""
    name = guess_language(sample)
    found = {"English": "en", "Vietnamese": "vi"}.get(name or "")
    if asked and found and found != asked:
        raise CorpusError(f"{path} seems to be in {name}, but the model is for {asked!r}. Check --language and --lm.")
    return asked or found or "en"


def read_sentences(path: Path, language: str) -> list[str]:
    """Plain text has one sentence a line. JSON Lines hold pairs, compressions, or documents, which are split."""
    if kind(path) in (".jsonl", ".ndjson", ".json"):
        texts = [text for record in records(path) for text in _texts(record, language)]
    elif kind(path) in (".csv", ".tsv", ".tmx"):
        texts = [pair.vi if language == "vi" else pair.en for pair in read_pairs(path)]
    else:
        texts = lines(path)
    sentences = [text.strip() for text in texts if text.strip()]
    if not sentences:
        raise CorpusError(f"{path} is empty. Give it one sentence a line.")
    return sentences


def _texts(record: Record, language: str) -> Iterator[str]:
    fields = (language, *_SENTENCE_FIELDS, *_PROSE_FIELDS)
    names = [name for name in fields if record.fields.get(name) is not None]
    if not names:
        raise record.error(f'no text under "{language}", "text", "document" or "short" (is --language right?)')
    for name in names:
        value = record.fields[name]
        for text in value if isinstance(value, list) else [value]:
            if not isinstance(text, str):
                raise record.error(f'"{name}" takes a string or a list of strings')
            yield from _split(text, language) if name in _PROSE_FIELDS else [text]


def _split(text: str, language: str) -> list[str]:
    return [line[span.start : span.end] for line in text.splitlines() for span in split_sentences(line, language)]
