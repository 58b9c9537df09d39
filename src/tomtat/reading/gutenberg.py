"""The licence and credits round a book from Project Gutenberg."""

import re
from collections.abc import Sequence

from tomtat.reading.blocks import Block

_BOUNDARY = re.compile(r"\*\*\* ?(START|END) OF TH(?:E|IS) PROJECT GUTENBERG")
_CREDIT = re.compile(r"(?i)(?:this )?(?:e-?text |e-?book )?(?:was )?(?:produced|prepared|transcribed) (?:by|from)\b")


def mark_licence(blocks: Sequence[Block]) -> None:
    """Sets aside what stands before the book's start and after its end. A file may hold several books."""
    outside_from: int | None = 0
    for index, block in enumerate(blocks):
        if not (found := _BOUNDARY.match(block.text)):
            continue
        if found[1] == "END":
            outside_from = index
            continue
        credits = [following for following in blocks[index + 1 : index + 3] if _CREDIT.match(following.text)]
        _set_aside([*blocks[index if outside_from is None else outside_from : index + 1], *credits])
        outside_from = None
    if outside_from:
        _set_aside(blocks[outside_from:])


def _set_aside(blocks: Sequence[Block]) -> None:
    for block in blocks:
        block.kind = "aside"
