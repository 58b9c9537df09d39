"""Corpus files, plain or compressed, as lines and as JSON records that know where they stand."""

import bz2
import gzip
import json
import lzma
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tomtat.errors import CorpusError
from tomtat.text.decoding import decode, normalize

_DECOMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    ".xz": lzma.decompress,
    ".gz": gzip.decompress,
    ".bz2": bz2.decompress,
}
_SURROGATE = re.compile("[\ud800-\udfff]")  # JSON can spell one alone, and UTF-8 cannot


@dataclass(frozen=True, slots=True)
class Record:
    """One JSON object of a corpus."""

    path: Path
    line: int
    fields: Mapping[str, Any]

    def error(self, problem: str) -> CorpusError:
        return line_error(self.path, self.line, problem)

    def text(self, *names: str) -> str:
        """The first of the named fields that holds a string, in NFC."""
        for name in names:
            if isinstance(value := self.fields.get(name), str):
                if _SURROGATE.search(value):
                    raise self.error(f"half of a character under {json.dumps(name)}")
                return normalize(value)
        raise self.error(f"no text under {' or '.join(map(json.dumps, names))}")


def line_error(path: Path, line: int, problem: str, remedy: str = "Mend or remove that line") -> CorpusError:
    return CorpusError(f"{path}, line {line}: {problem}. {remedy}.")


def kind(path: Path) -> str:
    """The lower-case extension under any compression: ".csv" for "Pairs.CSV.gz"."""
    compressed = path.suffix.lower() in _DECOMPRESSORS
    return (path.with_suffix("") if compressed else path).suffix.lower()


def content(path: Path) -> bytes:
    """The file's bytes, unpacked."""
    try:
        return _DECOMPRESSORS.get(path.suffix.lower(), bytes)(path.read_bytes())
    except (OSError, EOFError, ValueError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CorpusError(f"Cannot read {path}: {cause}. Check its name, and that it is whole.") from error


def lines(path: Path) -> list[str]:
    """The file's lines, without their ends."""
    return lines_of(content(path), path)


def lines_of(data: bytes, path: Path) -> list[str]:
    """The lines of bytes that came from the path."""
    text = decode(data)
    if text is None:
        raise CorpusError(f"{path} is not text. Save it as UTF-8.")
    return text.removesuffix("\n").split("\n") if text else []


def records(path: Path) -> Iterator[Record]:
    """The objects of a JSON Lines file; blank lines are passed over."""
    for number, line in enumerate(lines(path), 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise line_error(path, number, "not a JSON object")
        yield Record(path, number, fields)
