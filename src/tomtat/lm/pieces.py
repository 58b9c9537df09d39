"""Long sentences cut into pieces, so that cubic parsers take linear time."""

from collections.abc import Iterator, Sequence

_BREAKS = frozenset(",;:—–")


def pieces(words: Sequence[str], longest: int) -> Iterator[Sequence[str]]:
    """Runs of at most `longest` words, none empty, cut after a comma or the like where there is one."""
    start = 0
    while len(words) - start > longest:
        limit = start + min(longest, (len(words) - start) * 2 // 3 + 1)  # leaves the last piece some length
        end = next((end for end in range(limit, start + longest // 3, -1) if words[end - 1] in _BREAKS), limit)
        yield words[start:end]
        start = end
    if start < len(words):
        yield words[start:]
