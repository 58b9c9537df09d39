"""Sentences that were cut in two by a paragraph break: in double-spaced text, or in text converted from a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tomtat.reading.blocks import Block, is_punctuated
from tomtat.reading.hyphens import LineJoiner

NARROWEST, WIDEST = 28, 200  # the margins at which text is wrapped
_LOWER_CASE_WORD = re.compile(r"[^\W\d_]+(?:[ ,;]|\.$|\. )")


def rejoined(blocks: Sequence[Block]) -> Iterator[Block]:
    """Where most blocks are single lines of wrapped text, every full line that has no stop runs on."""
    pairs = list(pairwise(blocks))
    cuts = [_is_cut(block, following) for block, following in pairs]
    widths = sorted(len(block.text) for block in blocks)
    if pairs and sum(cuts) > len(cuts) / 4 and (width := widths[len(widths) * 9 // 10]) <= WIDEST:
        cuts = [cut or _is_full(block, following, width) for cut, (block, following) in zip(cuts, pairs, strict=True)]
    joiner = LineJoiner("\n".join(block.text for block in blocks) if any(cuts) else "")
    start = 0
    for end, cut in enumerate([*cuts, False][: len(blocks)]):
        if not cut:
            parts = [joiner.before(a.text, b.text) for a, b in pairs[start:end]]
            yield replace(blocks[start], text="".join([*parts, blocks[end].text])) if parts else blocks[end]
            start = end + 1


def _may_run_on(block: Block, following: Block) -> bool:
    is_open = block.text.endswith(",") or not is_punctuated(block.text)
    return is_open and block.kind == following.kind == "sentence" and len(block.text) >= NARROWEST


def _is_cut(block: Block, following: Block) -> bool:
    if not _may_run_on(block, following):
        return False
    if following.text[0].islower():
        return _LOWER_CASE_WORD.match(following.text) is not None
    return block.text.endswith((" the", " a", " an", " and", " or", " of"))


def _is_full(block: Block, following: Block, width: int) -> bool:
    return _may_run_on(block, following) and len(block.text) + len(following.text.partition(" ")[0]) > 0.8 * width
