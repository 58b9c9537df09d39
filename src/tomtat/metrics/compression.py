"""Token F1, the usual score of a shortened sentence."""

from collections import Counter
from collections.abc import Sequence


def token_f1(output: Sequence[str], reference: Sequence[str]) -> float:
    """The F1 of the two as multisets."""
    shared = (Counter(output) & Counter(reference)).total()
    return 2 * shared / (len(output) + len(reference)) if shared else 0.0
