"""Running headers and page numbers in plain text that has form feeds, as text taken from a PDF has."""

import re
from collections import Counter

_DIGITS_AND_SPACES = re.compile(r"[\d\s]+")
_LONGEST = 120  # code points


def blank_running_lines(text: str) -> str:
    """Spaces in place of each page's first and last line, where that recurs on many pages but for its digits."""
    pages = [page.split("\n") for page in text.split("\f")]
    edges = [(lines, index) for lines in pages for index in _edges(lines)]
    counts = Counter(_DIGITS_AND_SPACES.sub("", lines[index]) for lines, index in edges)
    for lines, index in edges:
        if counts[_DIGITS_AND_SPACES.sub("", lines[index])] >= max(2, len(pages) / 4):
            lines[index] = " " * len(lines[index])
    return "\f".join("\n".join(lines) for lines in pages)


def _edges(lines: list[str]) -> set[int]:
    written = [index for index, line in enumerate(lines) if line.strip()]
    return {index for index in (written[0], written[-1]) if len(lines[index]) <= _LONGEST} if written[2:] else set()
