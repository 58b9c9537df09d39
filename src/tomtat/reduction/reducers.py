"""What a reducer is, and the reducers by name."""

from importlib import import_module
from typing import NamedTuple, Protocol

from tomtat.errors import chosen
from tomtat.guards.reduction import Limits
from tomtat.storage.library import Library


class Reduction(NamedTuple):
    """Tokens in the order of the output, and a log probability."""

    kept: tuple[int, ...]
    score: float


class Reducer(Protocol):
    @property
    def digest(self) -> str:
        """Names its models, for signatures."""

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        """Forms of the sentence `limits.outline.sentence`, best first; given a ratio, forms of many lengths."""


DEFAULT = "rules"

# Each is "module:function" in this package, imported only when chosen; the function takes (library, lm).
REDUCERS = {
    "rules": "rules:load",
}


def load_reducer(library: Library, name: str, lm: str | None = None) -> Reducer:
    module, function = chosen("reducer", name, REDUCERS).split(":")
    reducer: Reducer = getattr(import_module(f"tomtat.reduction.{module}"), function)(library, lm)
    return reducer
