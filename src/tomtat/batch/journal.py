"""A batch's output, which is also the only record of how far it has come."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import portalocker

from tomtat.batch.inputs import Item
from tomtat.errors import TomtatError, UsageError


class Journal:
    """Lines are only ever appended. What is done is indexed on disk, so memory does not grow with it."""

    def __init__(self, path: Path, file: IO[bytes], index: sqlite3.Connection, job: str) -> None:
        self._path, self._file, self._index = path, file, index
        self._opening = json.dumps({"job": job}).removesuffix("}").encode()
        index.execute("CREATE TABLE done (key TEXT PRIMARY KEY, count INTEGER, failed INTEGER) WITHOUT ROWID")
        index.executemany(
            "INSERT INTO done VALUES (?, 1, ?) ON CONFLICT (key) DO UPDATE SET count = count + 1", self._earlier_lines()
        )

    def claim(self, item: Item) -> bool | None:
        """Whether the item's earlier line is an error; None if it has none. Each line stands for one item only."""
        statement = "UPDATE done SET count = count - 1 WHERE key = ? AND count > 0 RETURNING failed"
        rows = self._index.execute(statement, [_key(item.id, item.digest)]).fetchall()
        return bool(rows[0][0]) if rows else None

    def append(self, lines: Iterable[str]) -> None:
        try:
            self._file.write("".join(line + "\n" for line in lines).encode())
            self._file.flush()
        except OSError as error:
            remedy = "Make room, and run the same command again to go on."
            raise TomtatError(f"Cannot write {self._path}: {error.strerror}. {remedy}") from error

    def _earlier_lines(self) -> Iterator[tuple[str, bool]]:
        """Cuts off a last line that was being written when a run was killed."""
        self._file.seek(0)
        whole = 0
        for number, line in enumerate(self._file, 1):
            start = line.rstrip(b"\0")[: len(self._opening)]  # a power cut can leave zeros
            if not line.endswith(b"\n") and self._opening.startswith(start) and (start or whole):
                self._file.truncate(whole)
                break
            if line.strip():
                yield self._entry(line, number)
            whole += len(line)
        self._file.seek(0, os.SEEK_END)

    def _entry(self, line: bytes, number: int) -> tuple[str, bool]:
        try:
            fields = json.loads(line)
            job, key = fields["job"], _key(fields["id"], fields["digest"])
        except (ValueError, TypeError, KeyError, RecursionError):
            problem = f"Line {number} of {self._path} was not written by tomtat batch"
            raise UsageError(f"{problem}. Choose another --output, or remove that line.") from None
        if json.dumps({"job": job}).encode() != self._opening + b"}":
            raise UsageError(f"{self._path} was made with other options. Give the same ones, or another --output.")
        if not line.endswith(b"\n"):  # an editor saved it so
            self._file.write(b"\n")
        return key, "error" in fields


@contextmanager
def open_journal(path: Path, job: str) -> Iterator[Journal]:
    """One run at a time may have it."""
    if path.exists() and not path.is_file():
        raise UsageError(f"--output {path} is not a file. Name one, such as summaries.jsonl.")
    with path.open("a+b") as file, closing(sqlite3.connect("")) as index:  # "" is a file that SQLite deletes
        try:
            portalocker.lock(file, portalocker.LockFlags.EXCLUSIVE | portalocker.LockFlags.NON_BLOCKING)
        except portalocker.AlreadyLocked:
            raise TomtatError(f"Another run is writing {path}. Wait for it, or choose another --output.") from None
        yield Journal(path, file, index, job)
        os.fsync(file.fileno())


def _key(id: object, digest: object) -> str:
    return json.dumps([id, digest])
