"""The shipped decomposition model: python recipes/decomposition.py DATA OUTPUT"""

import sys
from pathlib import Path

from tomtat.training.decomposition.pipeline import DecompositionSettings, train_decomposition

# SuperPAL has whole summaries, so it alone shows what a jump between sentences should cost.
TUNING = ["edinburgh.train", "msr-rte.train", "superpal-multinews.dev"]
# These link far more loosely, or hardly differ at all.
FOR_TABLES = ["multimwa-mtref.train", "multimwa-mtref.dev", "multimwa-wiki.train", "multimwa-wiki.dev"]

if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    tuning, for_tables = ([data / "alignment" / f"{name}.jsonl.xz" for name in names] for names in (TUNING, FOR_TABLES))
    train_decomposition(tuning, output, DecompositionSettings(), for_tables)
