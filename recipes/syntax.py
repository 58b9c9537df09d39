"""The shipped English pipeline: python recipes/syntax.py DATA OUTPUT CACHE

Needs the extra `syntax` and the teacher, spaCy's en_core_web_lg 3.8.
"""

import sys
from pathlib import Path

from tomtat.training.syntax.pipeline import SyntaxSettings, train_syntax

WORDS = {
    "summaries/cnn.train.jsonl.xz": 1_500_000,
    "summaries/gum.train.jsonl.xz": 150_000,
    "summaries/scitldr.train.jsonl.xz": 100_000,
    "summaries/squality.train.jsonl.xz": 80_000,
    "compression/google.train.jsonl.xz": 200_000,
    "translation/train/alt.jsonl.xz": 300_000,
    "translation/train/evbnews.jsonl.xz": 350_000,
    "translation/train/vlsp2020-news.jsonl.xz": 200_000,
    "translation/train/iwslt15-ted.jsonl.xz": 250_000,
    "translation/train/wikipedia-opus-sample.jsonl.xz": 170_000,
    "translation/train/xquad.jsonl.xz": 40_000,
    "translation/train/california-public-notices.jsonl.xz": 30_000,
    "translation/train/dictionary-examples.jsonl.xz": 30_000,
}

if __name__ == "__main__":
    data, output, cache = map(Path, sys.argv[1:])
    train_syntax({data / name: words for name, words in WORDS.items()}, output, cache, SyntaxSettings())
