"""What a reducer is, and the reducers by name."""

from importlib import import_module
from typing import NamedTuple, Protocol

from tomtat.errors import UsageError, chosen
from tomtat.guards.reduction import Limits
from tomtat.storage.library import Library


class Reduction(NamedTuple):
    """Tokens in the order of the output, and a score on the scale of a log probability."""

    kept: tuple[int, ...]
    score: float


class Reducer(Protocol):
    @property
    def digest(self) -> str:
        """Names its models, for signatures."""

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        """Forms of the sentence `limits.outline.sentence`, best first; given a ratio, forms of many lengths."""


DEFAULT = "keep-or-drop"

# Each name's module in this package, which is imported only when chosen and has `load(library, name, lm)`.
REDUCERS = {
    "keep-or-drop": "keep_or_drop",
    "rules": "rules",
    "decision-tree": "tree_rewriting",
    "decision-tree-greedy": "tree_rewriting",
    "maxent": "tree_rewriting",
    "maxent-greedy": "tree_rewriting",
    "maxent-rules": "tree_rewriting",
    "svm": "tree_rewriting",
    "svm-greedy": "tree_rewriting",
    "word-channel": "word_channel",
    "tree-channel": "tree_channel",
    "templates": "by_templates",
    "templates-hmm": "by_templates",
    "bigram": "bigram",
}


def load_reducer(library: Library, name: str, lm: str | None = None) -> Reducer:
    module = chosen("reducer", name, REDUCERS)
    if lm is not None and not name.endswith("-channel"):
        raise UsageError(f"The reducer {name} takes no --lm. Add --reducer word-channel or --reducer tree-channel.")
    reducer: Reducer = import_module(f"tomtat.reduction.{module}").load(library, name, lm)
    return reducer
