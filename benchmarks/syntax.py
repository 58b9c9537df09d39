"""The English pipeline beside spaCy's: python benchmarks/syntax.py DATA [--quick]

The peer is en_core_web_sm, or the pipeline that SPACY_PIPELINE names.
"""

import os
import sys
import time
from pathlib import Path

from tables import table

from tomtat.errors import TomtatError
from tomtat.evaluation.syntax import read_conllu, score_parser
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser


def rows(sentences):
    for label, name in (("tomtat", None), ("spaCy", os.environ.get("SPACY_PIPELINE", "en_core_web_sm"))):
        try:
            parser = load_parser(Library(), name)
        except TomtatError as error:
            print(error, file=sys.stderr)
            continue
        parser.parse("It is warm now.")
        start = time.process_time()
        scores = score_parser(parser, sentences)
        speed = sum(map(len, sentences)) / (time.process_time() - start)
        yield label, *(f"{100 * share:.1f}" for share in scores), f"{speed:,.0f}"


if __name__ == "__main__":
    gold = read_conllu(Path(sys.argv[1]) / "treebanks/en_gum-ud-test.conllu.xz")[:: 10 if "--quick" in sys.argv else 1]
    table("GUM test", ["pipeline", "attachment", "unconverted", "tags", "lemmas", "tokens/s"], rows(gold))
