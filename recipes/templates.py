"""The shipped templates: python recipes/templates.py DATA OUTPUT [translation] [en] [vi]"""

import re
import sys
from pathlib import Path

from tomtat.corpora.compressions import read_compressions
from tomtat.corpora.pairs import read_pairs
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser
from tomtat.training.reducers.templates import train_cut_templates, vietnamese_pairs
from tomtat.training.templates import train_templates

EVERYDAY, ENGLISH, VIETNAMESE = "everyday-sentences.jsonl.xz", "google.train.jsonl.xz", "vietnews.train.jsonl.xz"
RUDE = re.compile(r"(?i)\b(?:tao|mày|tụi|bây)\b")  # pronouns for friends and enemies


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
