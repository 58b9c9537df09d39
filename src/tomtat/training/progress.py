"""Progress bars on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import track

_Item = TypeVar("_Item")


def progress(items: Iterable[_Item], description: str, total: int | None = None) -> Iterator[_Item]:
    """The items, under a bar on a terminal; in a log, the step is one line."""
    if sys.stderr.isatty():
        yield from track(items, description, total, console=Console(stderr=True))
    else:
        report(description)
        yield from items


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
