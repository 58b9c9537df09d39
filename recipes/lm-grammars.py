"""The shipped PCFG and link probabilities: python recipes/lm-grammars.py DATA OUTPUT

Needs the Link Grammar library; the shipped model is of version 5.12.
"""

import sys
from pathlib import Path

from tomtat.corpora.files import records
from tomtat.corpora.treebank import read_treebank
from tomtat.training.lm.links import train_links
from tomtat.training.lm.pcfg import train_pcfg

TREEBANK = "treebanks/gum-const-train.ptb.xz"
COMPRESSIONS = "compression/google.train.jsonl.xz"

if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    train_pcfg(read_treebank(data / TREEBANK), output / "lm-pcfg", [TREEBANK])
    train_links([pair.text("short") for pair in records(data / COMPRESSIONS)], output / "lm-links", [COMPRESSIONS])
