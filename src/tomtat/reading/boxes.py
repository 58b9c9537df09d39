"""Tables and preformatted text in an HTML tree: mostly not prose, but older pages lay out their prose with them."""

import re

from lxml import etree
from lxml.html import HtmlElement

from tomtat.reading.blocks import one_line

CELL = "tomtat-cell"  # the class of an aside that was a table's cell
_LONG_CELL = 400  # code points
_SENTENCE_WORDS = 5
_MOST = 0.8  # of the document


def keep_prose_of_boxes(tree: HtmlElement) -> None:
    """A box that lays out prose becomes plain blocks. Of any other table, the wordy cells stay as asides."""
    whole = _length(tree)
    for box in list(tree.iter("pre")):
        _keep_prose_of_preformatted(box, whole)
    for table in reversed(list(tree.iter("table"))):
        cells = table.xpath("tr/td | tr/th | */tr/td | */tr/th")
        is_layout = _lays_out_prose(cells, whole)
        for part in (table, *table.xpath("tr | thead | tbody | tfoot | */tr"), *cells):
            part.tag = "div"
        for cell in () if is_layout else cells:
            if len(cell.text_content().split()) < _SENTENCE_WORDS:
                cell.clear()
            else:
                cell.tag = "aside"
                cell.set("class", CELL)


def _keep_prose_of_preformatted(box: HtmlElement, whole: int) -> None:
    text = box.text_content()
    is_prose = _length(box) > _MOST * whole and text.count(". ") > text.count(";") + text.count("=")
    box.clear(keep_tail=True)
    box.tag = "div"
    for paragraph in re.split(r"\n\s*\n", text) if is_prose else ():
        etree.SubElement(box, "p").text = one_line(paragraph)


def _lays_out_prose(cells: list[HtmlElement], whole: int) -> bool:
    lengths = [_length(cell) for cell in cells]
    if sum(lengths) > _MOST * whole and max(lengths) > _LONG_CELL / 4:
        return True
    is_frame = max(lengths, default=0) > max(_LONG_CELL, sum(lengths) / 2) or sum(map(bool, lengths)) == 1
    return is_frame and all(cell.tag == "td" for cell in cells)


def _length(element: HtmlElement) -> int:
    return int(element.xpath("string-length(normalize-space())"))
