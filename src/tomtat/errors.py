"""Every error that tomtat raises on purpose. Each message names the cause and a remedy."""

from collections.abc import Mapping
from typing import TypeVar

_Method = TypeVar("_Method")


class TomtatError(Exception):
    """The base of all of tomtat's errors."""


class UsageError(TomtatError, ValueError):
    """An option has a value that makes no sense."""


class UnreadableDocument(TomtatError):
    """A document is missing, empty, damaged, too large or in the wrong language."""


class CorpusError(TomtatError):
    """A corpus is missing, malformed or too small to learn from."""


class ModelError(TomtatError):
    """A model is missing, damaged or too new, or cannot be written."""


class MissingDependency(TomtatError):
    """An optional library or system package is asked for and absent."""


def chosen(kind: str, name: str, methods: Mapping[str, _Method]) -> _Method:
    """The method of this name; `kind` is its flag, such as "reducer"."""
    if name not in methods:
        raise UsageError(f"There is no {kind} called {name!r}. Choose from: {', '.join(methods)}.")
    return methods[name]
