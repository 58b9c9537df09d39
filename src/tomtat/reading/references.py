"""Reference lists, and the other lists of links that close a document."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tomtat.reading.blocks import Block

_HEADING = re.compile(
    r"(?i)(?:[\dIVX]{1,4}\.? )?(?:(?P<sure>references|references and notes|notes and references|reference list|"
    r"(?:select(?:ed)? )?bibliography|(?:works|literature|references) cited|external links|see also|further reading|"
    r"footnotes|endnotes|(?:table of )?contents|related (?:articles|stories|posts|coverage)|tài liệu tham khảo|"
    r"tham khảo|chú thích|liên kết ngoài|mục lục)|notes|sources|citations):?"
)
_ENTRY = re.compile(
    r"\b(?:1[5-9]|20)\d\d[a-z]?[.,;:)]|\b(?:19|20)\d\d$|https?://|\bdoi\b|\bpp?\. ?\d|^\[\d+\]|^[\^↑]|Ibid"
)
_AUTHORS = re.compile(
    r"\[\d+\]|[\^↑]|(?:\d+\. )?(?:[A-Z][\w'’-]+,? [A-Z]{1,2}[.,]|[A-Z]\. |[^.]{3,200}\. \(?\d{4}[a-z]?[.)])|.*https?://"
)
_NUMBERED_NOTE = re.compile(r"\[(?:\d{1,3}\]:? [A-Z\"“h]|(?:Footnote|Illustration)\b)")
_SHORT = 70  # code points


def references(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks of every such list, and notes that start with "[1]" unless most paragraphs do, as in a judgment."""
    yield from _under_headings(blocks)
    numbered = [block for block in blocks if _NUMBERED_NOTE.match(block.text)]
    if sum(len(block.text) for block in numbered) < sum(len(block.text) for block in blocks) / 3:
        yield from numbered


def _under_headings(blocks: Iterable[Block]) -> Iterator[Block]:
    """A list ends at the next heading, or where prose resumes."""
    heading: Block | None = None
    inside = sure = False
    for block in blocks:
        if len(block.text) < 40 and (found := _HEADING.fullmatch(block.text)):
            heading, inside, sure = block, True, bool(found["sure"])
        elif inside and (inside := _is_entry(block, sure)):
            yield from (heading, block) if heading else (block,)
            heading = None


def without_references(blocks: Sequence[Block]) -> list[Block]:
    """The other blocks; or all, where there would be no others."""
    listed = set(map(id, references(blocks)))
    return [block for block in blocks if id(block) not in listed] or list(blocks)


def _is_entry(block: Block, sure: bool) -> bool:
    dated, authored = _ENTRY.search(block.text) is not None, _AUTHORS.match(block.text) is not None
    if not sure:
        return dated and authored
    if block.kind == "heading":
        return dated
    return dated or authored or block.kind != "sentence" or len(block.text) < _SHORT
