"""The shipped templates: python recipes/templates.py DATA OUTPUT [translation] [en] [vi]"""

import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tomtat.corpora.compressions import Compression, read_compressions
from tomtat.corpora.files import records
from tomtat.corpora.pairs import read_pairs
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser
from tomtat.text.splitting import split_sentences
from tomtat.training.reducers.templates import train_cut_templates
from tomtat.training.templates import train_templates

EVERYDAY, ENGLISH, VIETNAMESE = "everyday-sentences.jsonl.xz", "google.train.jsonl.xz", "vietnews.train.jsonl.xz"
RUDE = re.compile(r"(?i)\b(?:tao|mày|tụi|bây)\b")  # pronouns for friends and enemies
LEAD = 6  # a summary's words come from the first sentences


def vietnamese_pairs(corpus: Path) -> Iterator[Compression]:
    """A sentence of an article, with a shorter title or summary sentence that takes most of its words from it."""
    for record in records(corpus):
        longs = [s for line in record.text("document").split("\n\n")[:LEAD] for s in _sentences(line)]
        for short in [record.text("title"), *_sentences(record.fields["summaries"][0])] if longs else ():
            wanted = _syllable_pairs(short)
            long = max(longs, key=lambda long: len(wanted & _syllable_pairs(long)))
            if len(wanted & _syllable_pairs(long)) >= 0.6 * len(wanted) >= 4 and 0.3 < len(short) / len(long) < 0.95:
                yield long.split(), short.split()


def _sentences(text: str) -> list[str]:
    return [text[span.start : span.end] for span in split_sentences(text, "vi")]


def _syllable_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.findall(r"\w+", text.lower())))


def main(data: Path, output: Path, wanted: list[str]) -> None:
    if "translation" in wanted:
        pairs = [pair for pair in read_pairs(data / "translation/train" / EVERYDAY) if not RUDE.search(pair.vi)]
        train_templates(pairs, output, Library(), load_parser(Library()), [EVERYDAY])
    if "en" in wanted:
        train_cut_templates(read_compressions(data / "compression" / ENGLISH), "en", output, [ENGLISH])
    if "vi" in wanted:
        train_cut_templates(list(vietnamese_pairs(data / "summaries" / VIETNAMESE)), "vi", output, [VIETNAMESE])


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:] or ["translation", "en", "vi"])
