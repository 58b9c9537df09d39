"""Eisner's algorithm: the best projective dependency tree with one root."""

import numpy as np
from numpy.typing import NDArray

from tomtat.jit import kernel

_LEFT, _RIGHT = 0, 1  # the way in which a span's head looks
_OPEN, _CLOSED = 0, 1  # a span that is one arc, or a head with all its dependents on that side


@kernel
def best_tree(arcs: NDArray[np.float32], roots: NDArray[np.float32]) -> NDArray[np.int64]:
    """Each token's head, or -1, from the scores arcs[dependent, head] and roots[token]."""
    n = len(roots)
    score = np.zeros((2, 2, n, n), np.float32)
    split = np.zeros((2, 2, n, n), np.int64)
    for width in range(1, n):
        for i in range(n - width):
            j = i + width
            best, at = _best_split(score[_CLOSED, _RIGHT], score[_CLOSED, _LEFT], i, j, i, j, 1)
            score[_OPEN, _LEFT, i, j], split[_OPEN, _LEFT, i, j] = best + arcs[i, j], at
            score[_OPEN, _RIGHT, i, j], split[_OPEN, _RIGHT, i, j] = best + arcs[j, i], at
            best, at = _best_split(score[_CLOSED, _LEFT], score[_OPEN, _LEFT], i, j, i, j, 0)
            score[_CLOSED, _LEFT, i, j], split[_CLOSED, _LEFT, i, j] = best, at
            best, at = _best_split(score[_OPEN, _RIGHT], score[_CLOSED, _RIGHT], i, j, i + 1, j + 1, 0)
            score[_CLOSED, _RIGHT, i, j], split[_CLOSED, _RIGHT, i, j] = best, at
    root, best = 0, np.float32(-np.inf)
    for token in range(n):
        total = roots[token] + score[_CLOSED, _LEFT, 0, token] + score[_CLOSED, _RIGHT, token, n - 1]
        if total > best:
            root, best = token, total
    return _heads(split, root)


@kernel
def _best_split(
    left: NDArray[np.float32], right: NDArray[np.float32], i: int, j: int, first: int, last: int, gap: int
) -> tuple[np.float32, int]:
    best, at = np.float32(-np.inf), first
    for k in range(first, last):
        if left[i, k] + right[k + gap, j] > best:
            best, at = left[i, k] + right[k + gap, j], k
    return best, at


@kernel
def _heads(split: NDArray[np.int64], root: int) -> NDArray[np.int64]:
    n = split.shape[2]
    heads = np.empty(n, np.int64)
    heads[root] = -1
    spans = [(_CLOSED, _LEFT, 0, root), (_CLOSED, _RIGHT, root, n - 1)]
    while spans:
        kind, side, i, j = spans.pop()
        if i == j:
            continue
        k = split[kind, side, i, j]
        if kind == _OPEN:
            heads[i if side == _LEFT else j] = j if side == _LEFT else i
            spans.append((_CLOSED, _RIGHT, i, k))
            spans.append((_CLOSED, _LEFT, k + 1, j))
        else:
            spans.append((_CLOSED if side == _LEFT else _OPEN, side, i, k))
            spans.append((_OPEN if side == _LEFT else _CLOSED, side, k, j))
    return heads
