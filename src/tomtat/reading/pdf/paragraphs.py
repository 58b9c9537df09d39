"""A column's lines into paragraphs, and those into blocks that run on over columns, pages and figures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median_low
from typing import NamedTuple

from tomtat.reading.asides import is_caption
from tomtat.reading.blocks import Block, is_punctuated
from tomtat.reading.hyphens import LineJoiner
from tomtat.reading.pdf.lines import Line
from tomtat.text.document import Kind

_BULLET = re.compile(r"[•◦▪‣●○■□·∙➢►✓\ue000-\uf8ff\ufffd] ?(?=\S)|[*o–-] (?=[A-Z])")
_NUMBER = re.compile(r"(?:\d\d?[.)]|\(?[a-z]\)|\(\d\d?\)|\([ivx]+\)) (?=\S)")
_REFERENCE = re.compile(r"\[\d+\] [A-Z]")
_LEADER = re.compile(r"(?:[.·_] ?){5}\s*(?:\d+|[ivx]+)$")
_FINISHED = re.compile(r"[.?!:][\"'”’)\]]{0,3}$")
_STOP = re.compile(r"[\w\"”’)\]][.?!][\"'”’)]?(?: |$)")
_MATHEMATICS = re.compile(r"[={}|∈∑∏∫≤≥≈×∩∪→←√∂\ufffd]")
_WORD = re.compile(r"\b[^\W\d]{3,}\b")
_LAST_CELL = 8  # ems from the start of a row to the wrapped lines of its last cell, at least
_FLOATS = 40  # how many blocks of a figure or table may stand between two halves of a paragraph


class Body(NamedTuple):
    """The type in which most of the document is set."""

    size: float
    leading: float  # ems from one baseline to the next
    bold: bool
    fixed_width: bool


class Paragraph(NamedTuple):
    lines: list[Line]
    kind: Kind
    is_open: bool  # it stops in mid-sentence at the end of a full line


def paragraphs(column: Sequence[Line], body: Body) -> Iterator[Paragraph]:
    """Without captions, tables, code and the labels of figures."""
    groups = [[column[0]]] if column else []
    for index in range(1, len(column)):
        if _starts_paragraph(groups[-1], column[index], _margin(column, index), body):
            groups.append([])
        groups[-1].append(column[index])
    for lines in groups:
        if kind := _kind(lines, body):
            last = lines[-1]
            is_long = len(last.text) > 20 or (len(lines) > 2 and all(len(line.text) > 12 for line in lines[-3:]))
            is_full = is_long and last.right > median_low(line.right for line in column) - 6 * last.size
            yield Paragraph(lines, kind, is_full and not _FINISHED.search(last.text))


def _margin(column: Sequence[Line], index: int) -> float:
    """The right margin round a line; a quotation or an abstract may have its own."""
    return max(line.right for line in column[max(0, index - 3) : index + 2])


def _starts_paragraph(group: Sequence[Line], line: Line, margin: float, body: Body) -> bool:
    above, em = group[-1], line.size
    is_finished = _FINISHED.search(above.text) is not None
    runs_on = not is_finished and line.text.removeprefix("(")[:1].islower()
    if line.y - above.y > (body.leading + (0.6 if runs_on else 0.25)) * max(
        em, above.size, body.size if runs_on else 0
    ):
        return True
    if abs(line.size - above.size) > (0.2 if runs_on else 0.06) * em:
        return True
    if line.in_table != above.in_table or (is_finished and (_REFERENCE.match(line.text) or is_caption(line.text))):
        return True
    first_word = (line.right - line.left) * len(line.text.partition(" ")[0]) / len(line.text)
    is_short = margin - above.right > 1.3 * first_word + 2 * em
    if _starts_item(group, line, is_short):
        return True
    if runs_on or above.text.endswith("-"):
        return line.fixed_width != above.fixed_width and is_short
    if line.bold != above.bold and (len(group) < 3 if above.bold else is_finished):
        return True
    is_hanging = len(group) == 1 and line.left > above.left
    is_indented = line.left - above.left > 0.7 * em and not is_hanging
    is_centred = abs(line.left + line.right - above.left - above.right) < em and em > 1.1 * body.size
    return not is_centred and (is_short or (is_finished and (is_indented or line.fixed_width != above.fixed_width)))


def _starts_item(group: Sequence[Line], line: Line, after_short_line: bool) -> bool:
    """A dash or a number may have been wrapped to the start of a line in mid-sentence."""
    for mark in (_BULLET, _NUMBER):
        if mark.match(line.text):
            is_sure = mark is _BULLET and line.text[0] not in "–-"
            return is_sure or after_short_line or is_punctuated(group[-1].text) or bool(mark.match(group[0].text))
    return False


def _kind(lines: Sequence[Line], body: Body) -> Kind | None:
    """None for what is surely not prose, and "aside" for what probably is not."""
    text = " ".join(line.text for line in lines)
    size, is_finished = lines[0].size / body.size, _FINISHED.search(text) is not None
    if is_caption(text) or _is_contents_entry(lines[-1]) or (size < 0.8 and not is_finished and len(text) < 200):
        return None
    if sum(map(str.isalpha, text)) < 0.45 * len(text) and not (is_finished and len(text) < 12):
        return None
    if _most(line.cells > 2 or (line.fixed_width and not body.fixed_width) for line in lines):
        return "aside" if is_finished and text.count(" ") > 8 else None
    if _most(line.in_table or (line.cells > 1 and not is_finished and size < 1.05 and not line.bold) for line in lines):
        return "aside"
    if lines[0].cells > 1 and len(lines) > 1 and lines[1].left - lines[0].left > _LAST_CELL * body.size:
        return "aside"
    if len(_MATHEMATICS.findall(text)) > (len(_WORD.findall(text)) / (2 if is_finished else 6)):
        return "aside"
    if _BULLET.match(text):
        return "list_item"
    stands_out = size > 1.12 or (not body.bold and all(line.bold for line in lines))
    if stands_out and len(text) < 200 and not (text.endswith(".") and len(text) > 60):
        return "heading"
    if size < (0.85 if _STOP.search(text) else 0.94) and len(text) < 200:  # a label, or a caption without a number
        return "aside"
    return "list_item" if _NUMBER.match(text) else "sentence"


def _is_contents_entry(line: Line) -> bool:
    return bool(_LEADER.search(line.text[-30:])) or (line.cells > 1 and line.text.rpartition(" ")[2].isdigit())


def _most(conditions: Iterable[bool]) -> bool:
    return fmean(conditions) > 0.5


def blocks(found: Iterable[Paragraph], body: Body, joiner: LineJoiner) -> list[Block]:
    merged: list[Paragraph] = []
    waiting: int | None = None  # the paragraph whose last sentence is unfinished
    for paragraph in found:
        if waiting is not None and _continues(merged[waiting], paragraph, len(merged) - waiting - 1):
            merged[waiting].lines.extend(paragraph.lines)
            merged[waiting + 1 :] = [between._replace(kind="aside") for between in merged[waiting + 1 :]]
            waiting = waiting if paragraph.is_open else None
            continue
        if merged and _ends_aside(paragraph, merged[-1]):
            paragraph = paragraph._replace(kind="aside")
        merged.append(paragraph)
        is_free = waiting is None or _supersedes(paragraph, merged[waiting], body)
        if is_free and paragraph.kind in ("sentence", "list_item"):
            waiting = len(merged) - 1 if paragraph.is_open else None
    return [_block(paragraph, joiner) for paragraph in merged]


def _ends_aside(paragraph: Paragraph, above: Paragraph) -> bool:
    """Whether these few lines are the rest of a table's cell."""
    is_cut = above.kind == "aside" and not _FINISHED.search(above.lines[-1].text)
    return is_cut and len(paragraph.lines) < 3 and paragraph.lines[0].text[0].islower()


def _is_prose(paragraph: Paragraph) -> bool:
    return any(_STOP.search(line.text) for line in paragraph.lines) or (paragraph.is_open and len(paragraph.lines) > 1)


def _same_size(first: Paragraph, second: Paragraph) -> bool:
    return abs(first.lines[-1].size - second.lines[0].size) <= 0.06 * first.lines[-1].size


def _supersedes(paragraph: Paragraph, waiting: Paragraph, body: Body) -> bool:
    """Whether the text has moved on, so that the waiting paragraph will not be finished."""
    is_as_large = paragraph.lines[0].size > 0.94 * min(waiting.lines[-1].size, body.size)
    return not _is_prose(waiting) or (_is_prose(paragraph) and is_as_large)


def _continues(first: Paragraph, second: Paragraph, between: int) -> bool:
    last, line = first.lines[-1], second.lines[0]
    if second.kind != "sentence" or not _same_size(first, second) or between > _FLOATS:
        return False
    if between and not (_is_prose(second) or second.is_open):
        return False
    if line.text[0].islower():
        return True
    if line.page == last.page and 0 < line.y - last.y < 1.3 * line.size and not between:
        return abs(line.left - last.left) < 0.7 * line.size and line.bold == last.bold and len(first.lines) > 1
    is_next_column = line.page > last.page or line.y < last.y
    is_indented = len(second.lines) > 1 and line.left - second.lines[1].left > 0.7 * line.size
    return is_next_column and not is_indented and _is_prose(second) and (not between or len(first.lines) > 1)


def _block(paragraph: Paragraph, joiner: LineJoiner) -> Block:
    texts = [line.text for line in paragraph.lines]
    if paragraph.kind == "list_item" and (mark := _BULLET.match(texts[0]) or _NUMBER.match(texts[0])):
        texts[0] = texts[0][mark.end() :]
    parts = [*(joiner.before(text, following) for text, following in pairwise(texts)), texts[-1]]
    pages: dict[int, int] = {}
    offset = 0
    for line, part in zip(paragraph.lines, parts, strict=True):
        pages.setdefault(line.page, offset)
        offset += len(part)
    return Block("".join(parts), paragraph.kind, pages=tuple((start, page) for page, start in pages.items()))
