"""Frames, learned from parses: which prepositions a word needs ("rely on"), and which it often does without."""

from functools import cache
from pathlib import Path

from tomtat.guards.outline import COMPLEMENTS, Outline

FILE = "frames.txt"
NEEDED, SPARE = "needs", "spares"


def frame(outline: Outline, preposition: int) -> str:
    """The head, its class, and the preposition: "charge VB+ with". A plus says that a complement comes between."""
    head = outline.heads[preposition]
    between = (child for child in outline.children[head] if head < child < preposition)
    is_second = any(outline.relations[child] in COMPLEMENTS or outline.relations[child] == "prep" for child in between)
    return f"{outline.lemmas[head]} {outline.tags[head][:2]}{'+' * is_second} {outline.lower[preposition]}"


def verdict(outline: Outline, preposition: int) -> str | None:
    """NEEDED, SPARE, or None where the frame is rare or the pairs disagree."""
    return _verdicts().get(frame(outline, preposition))


@cache
def _verdicts() -> dict[str, str]:
    lines = Path(__file__).with_name(FILE).read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)
