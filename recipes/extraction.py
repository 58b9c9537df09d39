"""The shipped extractors, for English and for Vietnamese: python recipes/extraction.py DATA OUTPUT"""

import sys
from pathlib import Path

from tomtat.corpora.summaries import read_summaries
from tomtat.storage.library import Library
from tomtat.summarization.stages import Stages
from tomtat.training.extraction.pipeline import train_extraction

# Which examples of each corpus. SQuALITY has five for each story, of which the first asks for the plot.
CORPORA = {
    "en": {
        "cnn": slice(None),
        "gum": slice(None),
        "scisummnet": slice(None),
        "scitldr": slice(1200),
        "squality": slice(None, None, 5),
    },
    "vi": {"vietnews": slice(5000)},
}

if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:3])
    for corpora in CORPORA.values():
        paths = {data / "summaries" / f"{name}.train.jsonl.xz": part for name, part in corpora.items()}
        examples = [example for path, part in paths.items() for example in read_summaries(path)[part]]
        train_extraction(examples, output, Stages(Library()).parser, [path.name for path in paths])
