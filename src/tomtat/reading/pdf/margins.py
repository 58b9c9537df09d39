"""What stands round a page's prose: running headers and footers, page numbers, footnotes and ruled tables."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tomtat.reading.pdf.lines import Line, Page

_MARGIN = 0.18  # the share of a page's height, at each end, in which headers and footers stand
_PAGE_NUMBER = re.compile(r"(?i)[-–—\[( ]*(?:page |trang )?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d+)?[-–—\]) ]*")
_NOTE_MARK = re.compile(r"[\d*∗†‡§]")


def remove_running_lines(pages: Sequence[Page]) -> None:
    """A running line is set apart at a page's edge, and is a number or recurs at that height but for its digits."""
    edges = [line for page in pages for line in _edge_lines(page)]
    places: defaultdict[str, list[Line]] = defaultdict(list)
    for line in edges:
        places[re.sub(r"[\d\s]+", "", line.text)].append(line)
    running = {line for line in edges if _PAGE_NUMBER.fullmatch(line.text)}
    for alike in places.values():
        heights = Counter(height for height, _ in {(round(line.y / 6), line.page) for line in alike})
        running.update(line for line in alike if heights[round(line.y / 6)] >= 2)
    # A header that names the section changes from page to page, but keeps its height.
    heights = Counter(height for height, _ in {(round(line.y), line.page) for line in running})
    running.update(line for line in edges if heights[round(line.y)] >= max(2, len(pages) / 3))
    beside = {(line.page, round(line.y)) for line in running}
    if any((line.page, round(line.y)) not in beside and len(line.text) > 20 for p in pages for line in p.lines):
        for page in pages:
            page.lines = [line for line in page.lines if (line.page, round(line.y)) not in beside]


def _edge_lines(page: Page) -> list[Line]:
    """The lines in the top and bottom margins that a blank band parts from the rest."""
    downward = sorted(page.lines, key=lambda line: line.y)
    found: list[Line] = []
    for lines, edge in ((downward, 0.0), (downward[::-1], page.height)):
        apart = rows = 0
        for index, line in enumerate(lines):
            gap = abs(lines[index + 1].y - line.y) if index + 1 < len(lines) else page.height
            rows += gap > 2
            if abs(line.y - edge) > _MARGIN * page.height or rows > 3:
                break
            if gap > 1.7 * line.size or (gap > 2 and not apart and _PAGE_NUMBER.fullmatch(line.text)):
                apart = index + 1
        found += lines[:apart]
    return found


def mark_ruled_tables(page: Page) -> None:
    """A line is in a table if upright rules stand on both its sides, and a third makes another column."""
    rules = page.upright_rules[:2000]

    def is_cell(line: Line) -> bool:
        xs = {round(x / 8) * 8 for x, top, bottom in rules if top <= line.y - line.size / 3 <= bottom}
        columns = sum(x - 8 not in xs and x - 16 not in xs for x in xs)
        return columns >= 3 and min(xs) <= line.left + 4 and line.right - 4 <= max(xs)

    page.lines = [replace(line, in_table=True) if is_cell(line) else line for line in page.lines]


def without_footnotes(column: Sequence[Line], page: Page, body_size: float) -> Sequence[Line]:
    """Footnotes close a column: small type that starts with a mark or stands low, or any that starts raised."""
    small = len(column)
    while small and column[small - 1].size < 0.94 * body_size:
        small -= 1
    for index, line in enumerate(column):
        is_apart = index == 0 or line.y - column[index - 1].y > 1.5 * line.size
        if index >= small:
            is_marked = line.starts_raised or (_NOTE_MARK.match(line.text) and line.y > 0.5 * page.height)
            is_note = is_marked or line.y > 0.8 * page.height
        else:
            is_note = line.starts_raised and line.y > 0.65 * page.height
        if is_note and is_apart and not _has_prose_below(column[-1], page, body_size):
            return column[:index]
    return column


def _has_prose_below(last: Line, page: Page, body_size: float) -> bool:
    return any(
        line.y > last.y + 2 and line.left < last.right and last.left < line.right and line.size >= 0.94 * body_size
        for line in page.lines
        if len(line.text) > 30
    )
