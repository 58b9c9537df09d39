"""The glyphs that pdfminer draws, gathered into lines. Lengths are in points, and y counts down from the top."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFDevice, PDFTextSeq
from pdfminer.pdffont import PDFFont, PDFType3Font, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFTextState
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, apply_matrix_pt, mult_matrix

from tomtat.reading import limits
from tomtat.reading.blocks import one_line
from tomtat.reading.superscripts import superscript

UNKNOWN = "\ufffd"
_SPACE, _BREAK = 0.13, 0.85  # gaps, in ems, that part two words and two lines
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|sfbx")
_FIXED_WIDTH = re.compile(r"(?i)courier|mono(?!type)|consol|menlo|cm[si]?l?tt|sftt|txtt|nimbusmon|typewriter")
_ACCENTS = dict(zip("´¨ˆ˜ˇ˚¸", "\u0301\u0308\u0302\u0303\u030c\u030a\u0327", strict=True))
_LOOSE_ACCENT = re.compile(f"([{''.join(_ACCENTS)}])([A-Za-zı])")
_LIST_MARK = re.compile(r"[^\w\s]|o|\(?\w{1,2}[.)]|\d{1,2}(?:\.\d{1,2})+\.?|\[\d+\]")


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    size: float
    font: str


@dataclass(frozen=True, slots=True)
class Line:
    """Words that stand close together on one baseline."""

    text: str
    left: float
    right: float
    y: float
    size: float
    page: int
    bold: bool = False
    fixed_width: bool = False
    starts_raised: bool = False  # with a footnote's mark
    in_table: bool = False
    cells: int = 1  # parts with wide gaps between them


@dataclass(slots=True)
class Page:
    number: int
    height: float
    lines: list[Line] = field(default_factory=list)
    upright_rules: list[tuple[float, float, float]] = field(default_factory=list)  # x, top, bottom
    has_picture: bool = False


class LineDevice(PDFDevice):
    """Collects `pages`. Slanted and sideways text, such as a watermark or a stamp in the margin, is passed over."""

    def __init__(self, resources: Any) -> None:
        super().__init__(resources)
        self.pages: list[Page] = []
        self.blank_forms: set[int] = set()
        self.drawn = 0  # strings so far
        self._glyphs: list[Glyph] = []
        self._letters: dict[PDFFont, dict[int, tuple[str, float]]] = {}  # each code's text and width

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        left, bottom, right, top = page.mediabox
        self.pages.append(Page(len(self.pages) + 1, abs(right - left if page.rotate % 180 else top - bottom)))
        self._glyphs = []

    def end_page(self, page: PDFPage) -> None:
        lines = (_line(run, len(self.pages)) for run in _runs(self._glyphs))
        # Some programs make bold type by drawing it twice.
        distinct = {(line.text, round(line.left / 3), round(line.y / 3)): line for line in lines if line.text}
        self.pages[-1].lines = list(distinct.values())

    def render_image(self, name: str, stream: Any) -> None:
        self.pages[-1].has_picture = True

    def paint_path(self, graphicstate: Any, stroke: bool, fill: bool, evenodd: bool, path: Sequence[Any]) -> None:
        if self.ctm is None or len(path) > 200:
            return
        page = self.pages[-1]
        points = [(step[0], *apply_matrix_pt(self.ctm, step[-2:])) for step in path if len(step) > 2]
        for (_, x0, y0), (operator, x1, y1) in pairwise(points):
            if operator == "l" and abs(x1 - x0) < 0.5 and 6 < abs(y1 - y0) < 0.7 * page.height:
                page.upright_rules.append((x0, page.height - max(y0, y1), page.height - min(y0, y1)))

    def render_string(self, textstate: PDFTextState, seq: PDFTextSeq, ncs: Any, graphicstate: Any) -> None:
        """Pdfminer's own method leaves out the character spacing after a string's last glyph, which splits words."""
        font, (x, y) = textstate.font, textstate.linematrix
        if font is None or self.ctm is None:
            return
        a, b, c, d, e, f = mult_matrix(textstate.matrix, self.ctm)
        stretch = textstate.scaling / 100
        is_level = a * textstate.fontsize > 0 and abs(b) < 0.1 * abs(a)
        size = abs(textstate.fontsize * d) * (_type3_scale(font) if isinstance(font, PDFType3Font) else 1)
        baseline = self.pages[-1].height - (f + (y + textstate.rise) * d)
        letters, name, origin = self._letters.setdefault(font, {}), str(font.fontname), c * y + e
        em, spacing = textstate.fontsize * stretch, textstate.charspace * stretch
        word_spacing = 0 if font.is_multibyte() else textstate.wordspace * stretch
        self.drawn += bool(is_level and size)
        for item in seq:
            if isinstance(item, int | float):
                x -= item / 1000 * em
            elif isinstance(item, bytes):
                codes = list(font.decode(item))
                limits.PAGE_CHARACTERS.check(len(self._glyphs) + len(codes))
                for code in codes:
                    text, width = letters.get(code) or letters.setdefault(code, _letter(font, code))
                    if is_level and size:
                        left = a * x + origin
                        self._glyphs.append(Glyph(text, left, left + a * width * em, baseline, size, name))
                    x += width * em + spacing + (code == 32) * word_spacing
        textstate.linematrix = (x, y)


def _letter(font: PDFFont, code: int) -> tuple[str, float]:
    try:
        text = font.to_unichr(code).replace("\xad", "-")  # a soft hyphen that is drawn is a hyphen
    except PDFUnicodeNotDefined:
        text = UNKNOWN
    return text, font.char_width(code)


def _type3_scale(font: PDFType3Font) -> float:
    """A bitmap font has units of its own; its widest glyph is about an em."""
    widest = max((width for width in font.widths.values() if isinstance(width, int | float)), default=0) * font.hscale
    return 1.0 if 0.3 < widest < 3 or not widest else abs(widest)


def _runs(glyphs: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    run: list[Glyph] = []
    for glyph in glyphs:
        if glyph.text.isspace():
            if run and not run[-1].text.endswith(" ") and glyph.left > run[-1].right - _SPACE * glyph.size:
                run[-1] = Glyph(run[-1].text + " ", *run[-1][1:])
            continue
        if run and not _follows(run, glyph):
            yield run
            run = []
        if not run or glyph.text != run[-1].text or abs(glyph.left - run[-1].left) > 0.08 * glyph.size:
            run.append(glyph)
    if run:
        yield run


def _follows(run: Sequence[Glyph], glyph: Glyph) -> bool:
    last = run[-1]
    em, gap = max(last.size, glyph.size), glyph.left - last.right
    if abs(glyph.y - last.y) > 0.7 * em or gap < -em:
        return False
    if gap < _BREAK * em:
        return True
    return gap < 3.5 * em and len(run) < 7 and _LIST_MARK.fullmatch("".join(g.text for g in run).strip()) is not None


def _line(run: Sequence[Glyph], page: int) -> Line:
    places: Counter[tuple[float, float]] = Counter()
    for (size, y), count in Counter(map(attrgetter("size", "y"), run)).items():
        places[round(size, 1), round(y, 1)] += count
    size, y = places.most_common(1)[0][0]
    is_raised = [glyph.size < 0.9 * size and glyph.y < y - 0.15 * size for glyph in run]
    if len(run) > 2 and run[0].font != run[1].font and _is_bullet(run[0], run[1]):
        run = [run[0]._replace(text="•"), *run[1:]]
    text, raised = "", ""
    for index, glyph in enumerate(run):
        space = " " if index and glyph.left - run[index - 1].right > _SPACE * max(size, glyph.size) else ""
        if is_raised[index]:
            text, raised = (text, raised + space + glyph.text) if raised else (text + space, glyph.text)
        else:
            if raised:
                text += superscript(text, raised)
                text, space = (text.rstrip(), "") if glyph.text[:1] in ".,;:)" else (text, space)
            text, raised = text + space + glyph.text, ""
    text = _LOOSE_ACCENT.sub(_accented, text + superscript(text, raised))
    fonts = Counter(map(attrgetter("font"), run))
    bold, fixed_width = (
        sum(count for font, count in fonts.items() if style.search(font)) > 0.85 * len(run)
        for style in (_BOLD, _FIXED_WIDTH)
    )
    return Line(one_line(text), run[0].left, run[-1].right, y, size, page, bold, fixed_width, is_raised[0])


def _is_bullet(first: Glyph, second: Glyph) -> bool:
    """A symbol font's bullet may claim to be any character."""
    is_symbol = first.text.strip() in "!\"#$%&'" or re.search(r"(?i)dings|dingbats", first.font) is not None
    return is_symbol and second.left - first.right > 0.4 * second.size


def _accented(found: re.Match[str]) -> str:
    """TeX draws an accent and then its letter."""
    return unicodedata.normalize("NFC", found[2].replace("ı", "i") + _ACCENTS[found[1]])
