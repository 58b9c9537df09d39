"""The shipped reducers: python recipes/reduction.py DATA OUTPUT"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from tomtat.corpora.compressions import Compression, read_compressions
from tomtat.corpora.files import records
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser
from tomtat.text.tokens import words
from tomtat.training.reduction import train_reduction

CASED, LOWER, GENTLE = "google.train.jsonl.xz", "google-lower.train.jsonl.xz", "clarke-written.train.jsonl.xz"
MASKS = {"##": "12", "<unk>": "Varnek"}  # most masked words are names
AGE = re.compile(r"(?<=\ba )##|(?<=\ban )##")


def usual_forms(texts: Sequence[Sequence[str]]) -> dict[str, str]:
    """Each word's commonest case after another word."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        for previous, word in pairwise(text):
            if previous[0].isalnum() or previous == ",":
                counts[word.lower()][word] += 1
    return {lower: forms.most_common(1)[0][0] for lower, forms in counts.items()}


def recased(text: str, forms: Mapping[str, str]) -> list[str]:
    """The parser reads cased text with digits, so the lower-cased, masked pairs are made to look like it."""
    text = AGE.sub("25-year-old", text)
    tokens = [forms.get(word) or (word if "-" in word else word.capitalize()) for word in text.split()]
    return [token[0].upper() + token[1:] for token in tokens[:1]] + tokens[1:]


def google_pairs(data: Path) -> Iterator[Compression]:
    cased = read_compressions(data / "compression" / CASED)
    yield from cased * 2  # their labels are the cleaner
    news = records(data / "summaries" / "cnn.train.jsonl.xz")
    forms = usual_forms([long for long, _ in cased] + [words(record.text("document")) for record in news]) | MASKS
    for record in records(data / "compression" / LOWER):
        yield recased(record.text("long"), forms), recased(record.text("short"), forms)


if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    gentle = read_compressions(data / "compression" / GENTLE)
    train_reduction(
        google_pairs(data), output, parser=load_parser(Library()), gentle=gentle, data=[CASED, LOWER, GENTLE]
    )
