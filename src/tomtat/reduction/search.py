"""Exact search for the best reductions of each length, where a token's score depends on its own and its head's fate."""

from collections.abc import Sequence
from math import inf

from tomtat.guards.reduction import Limits
from tomtat.reduction.reducers import Reduction

Scores = Sequence[Sequence[Sequence[float]]]  # [token][head is kept][token is kept]; the root's head counts as kept
_Table = dict[int, list[tuple[float, int]]]  # length -> the best (score, kept tokens as bits)

_NOTHING: _Table = {0: [(0.0, 0)]}


def best_reductions(limits: Limits, scores: Scores, n_best: int) -> list[Reduction]:
    """The n best of every length within the limits, best first: a knapsack over the tree, quadratic in its size."""
    heads, n = limits.outline.heads, len(limits.tied)
    order = limits.top_down()
    unit = list(range(n))  # a tied token shares the fate of the nearest free token above it
    sizes, bits, own = list(limits.sizes), [1 << token for token in range(n)], [0.0] * n
    for token in order[1:]:
        if limits.tied[token]:
            top = unit[token] = unit[heads[token]]
            sizes[top] += sizes[token]
            bits[top] |= bits[token]
            own[top] += scores[token][1][1]
    if_kept = {top: {sizes[top]: [(own[top], bits[top])]} for top in order if unit[top] == top}
    if_dropped = dict.fromkeys(if_kept, _NOTHING)

    def choices(top: int, head_is_kept: bool) -> _Table:
        drop, keep = scores[top][head_is_kept]
        return _either(if_kept[top], keep, if_dropped[top], -inf if limits.tied[top] else drop, n_best)

    for top in reversed(list(if_kept)[1:]):
        above = unit[heads[top]]
        if_kept[above] = _both(if_kept[above], choices(top, True), n_best)
        if not limits.binding:
            if_dropped[above] = _both(if_dropped[above], choices(top, False), n_best)
    found = sorted((entry for entries in choices(order[0], True).values() for entry in entries), reverse=True)
    return [Reduction(tuple(t for t in range(n) if kept >> t & 1), score) for score, kept in found if kept]


def _either(first: _Table, first_score: float, second: _Table, second_score: float, n_best: int) -> _Table:
    table: _Table = {}
    for part, added in ((first, first_score), (second, second_score)):
        if added > -inf:
            for length, entries in part.items():
                table.setdefault(length, []).extend([(score + added, kept) for score, kept in entries])
    return _pruned(table, n_best)


def _both(first: _Table, second: _Table, n_best: int) -> _Table:
    table: _Table = {}
    for length, entries in first.items():
        for more, others in second.items():
            cell = table.setdefault(length + more, [])
            for rank, (score, kept) in enumerate(entries, 1):
                for other_score, other in others[: n_best // rank]:  # any later pair is beaten by n others
                    cell.append((score + other_score, kept | other))
    return _pruned(table, n_best)


def _pruned(table: _Table, n_best: int) -> _Table:
    for entries in table.values():
        entries.sort(reverse=True)
        del entries[n_best:]
    return table
