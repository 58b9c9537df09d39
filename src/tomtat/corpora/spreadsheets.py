"""Pairs in CSV and TSV, as spreadsheets and people save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

from tomtat.corpora.files import kind, line_error, lines, unfenced
from tomtat.corpora.pair import Pair
from tomtat.errors import CorpusError

_TOP = 20  # the rows in which the separator and a header are looked for
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_RULE = re.compile("[-:]{6,}")
_ADD_HEADER = 'Put a header above the rows that names the columns "en" and "vi"'

# For each language, its own names first: a table may have "en", "vi" and a "source" that says where a row is from.
_ENGLISH = (r"eng?([-_]\w\w)?|english|(tiếng )?anh", "source|src|original|term|(câu|bản|từ) gốc|thuật ngữ")
_VIETNAMESE = (r"(vie?|vn)([-_]\w\w)?|vietnamese|(tiếng )?việt", "target|tgt|translation|correction|bản dịch|nghĩa")
_FILLER = re.compile(r"[ _](text|sentence|term|segment|translation)s?$|^(text|sentence)[ _]|[:*]$")
_VIETNAMESE_LETTER = re.compile("[ăđĩũơưẠ-ỹ]", re.IGNORECASE)

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(
    rf"'*(?:\s*[-=+@＝＋－＠]|(?:true|false)$|(?=.*\d)(?=.{{1,40}}$)(?:[^\w']|\d|e|[ap]m|(?:{_MONTH})[a-z]*+)++$)",
    re.IGNORECASE,
)


class _Row(NamedTuple):
    line: int
    cells: list[str]  # trimmed, and without the empty ones at the end

    def cell(self, column: int) -> str:
        text = self.cells[column] if column < len(self.cells) else ""
        return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text


def read_table(path: Path, allow_empty_vi: bool) -> list[Pair]:
    """The rows under the header; without one, English is the first column and Vietnamese the second."""
    rows = _rows(path)
    for number, row in enumerate(rows[:_TOP]):
        en, vi = _column(row, _ENGLISH), _column(row, _VIETNAMESE)
        if en is not None and vi is not None:
            body = [other for other in rows[number + 1 :] if other.cells != row.cells]
            return _pairs(path, body, en, vi, len(row.cells))
    return _headless_pairs(path, _without_title(rows, allow_empty_vi))


def write_table(pairs: Iterable[Pair], separator: str) -> str:
    """With a header. An apostrophe keeps as text what a spreadsheet would not; `read_table` takes it off again."""
    text = io.StringIO()
    # Where spreadsheets split at semicolons, an unquoted one could start a new cell with a formula.
    quoting: Literal[0, 1] = csv.QUOTE_MINIMAL if separator == "\t" else csv.QUOTE_ALL
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    for pair in chain([Pair("en", "vi")], pairs):
        writer.writerow("'" + cell if _NOT_TEXT.match(cell) else cell for cell in (pair.en, pair.vi))
    return text.getvalue()


def _rows(path: Path) -> list[_Row]:
    """The rows that are neither empty nor the rule under a Markdown table's header."""
    texts = [line + "\n" for line in unfenced(lines(path))]
    if texts and (declared := _SEPARATOR_LINE.fullmatch(texts[0])):
        separator, texts[0] = declared[1], "\n"
    elif kind(path) == ".tsv" and not _is_headed_without_tabs(texts):
        separator = "\t"
    else:
        separator = max("\t;,|", key=lambda separator: _fit(texts, separator))
    split = _tab_separated(path, texts) if separator == "\t" else _quoted(path, texts, separator)
    rows = (_Row(line, _trimmed(cells)) for line, cells in split)
    return [row for row in rows if row.cells and not _RULE.fullmatch("".join(row.cells))]


def _is_headed_without_tabs(texts: list[str]) -> bool:
    """A .tsv without tabs is a list of lone terms, which may hold commas, unless a header shows another separator."""
    return not any("\t" in text for text in texts) and any(_fit(texts, separator)[0] for separator in ";,|")


def _fit(texts: list[str], separator: str) -> tuple[bool, int, int, int]:
    """The true separator cuts a header, cuts most rows alike, and unlike punctuation has no space after it."""
    top = islice((text[:2000] for text in texts if text.strip()), _TOP)
    rows = [cells for cells in csv.reader(top, delimiter=separator) if len(cells) > 1]
    headed = any(None not in (_column(_Row(0, row), _ENGLISH), _column(_Row(0, row), _VIETNAMESE)) for row in rows)
    width, alike = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    return headed, alike, -sum(cell.startswith(" ") for row in rows for cell in row), -width


def _quoted(path: Path, texts: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        remedy = 'Put a cell that has quotation marks between "…", and double those inside it'
        raise line_error(path, line, f"a cell does not end where it should ({error})", remedy) from error


def _tab_separated(path: Path, texts: list[str]) -> Iterable[tuple[int, list[str]]]:
    """A spreadsheet quotes cells; in the plain TSV of corpora a quotation mark is text, and a line is a row."""
    plain = [(line, text.split("\t")) for line, text in enumerate(texts, 1)]
    try:
        quoted = list(_quoted(path, texts, "\t"))
    except CorpusError:
        return plain
    lines_are_rows = len({len(cells) for _, cells in plain if _trimmed(cells)}) == 1
    return plain if lines_are_rows and len(quoted) < len(plain) else quoted


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _column(row: _Row, names: tuple[str, str]) -> int | None:
    """The column headed by one of the names, as in "English (US)", "source_text" or "Target (vi)"."""
    headings = [_FILLER.sub("", " ".join(cell.partition("(")[0].lower().split())) for cell in row.cells]
    return next((n for name in names for n, heading in enumerate(headings) if re.fullmatch(name, heading)), None)


def _without_title(rows: list[_Row], allow_empty_vi: bool) -> list[_Row]:
    """Lone cells at the top are a title, unless they may be a term or a sentence that lacks its Vietnamese."""
    first = next((n for n, row in enumerate(rows[:_TOP]) if sum(map(bool, row.cells)) > 1), 0)
    set_apart = [n for n in range(1, first + 1) if rows[n].line > rows[n - 1].line + 1]
    if allow_empty_vi or any(row.cells[-1].endswith((".", "?", "!")) or not row.cells[0] for row in rows[:first]):
        first = max(set_apart, default=0)
    return rows[first:]


def _headless_pairs(path: Path, rows: list[_Row]) -> list[Pair]:
    margin = min((next(n for n, cell in enumerate(row.cells) if cell) for row in rows if len(row.cells) > 2), default=0)
    if any(cell for row in rows for cell in row.cells[:margin]):
        margin = 0
    pairs = _pairs(path, rows, margin, margin + 1, margin + 2)
    left, right = (sum(bool(_VIETNAMESE_LETTER.search(row.cell(margin + n))) for row in rows) for n in (0, 1))
    if left > right and 2 * left > len(pairs) and all(pair.vi for pair in pairs):
        raise line_error(path, pairs[0].line, "the first column looks Vietnamese, not English", _ADD_HEADER)
    return pairs


def _pairs(path: Path, rows: list[_Row], en: int, vi: int, width: int) -> list[Pair]:
    for row in rows:
        if len(row.cells) > width:
            remedy = f"Quote any cell that holds the separator. {_ADD_HEADER}, and any others"
            raise line_error(path, row.line, f"{len(row.cells)} cells where {width} were expected", remedy)
    return [Pair(row.cell(en), row.cell(vi), row.line) for row in rows]
