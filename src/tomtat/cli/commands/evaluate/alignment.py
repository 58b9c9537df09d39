import os
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpus: options.Corpus,
    train: Annotated[list[Path] | None, Option(metavar="CORPUS", help="More pairs to learn from; repeatable.")] = None,
    aligner: Annotated[str | None, Option(metavar="NAME", help="ibm1, ibm2, hmm or ibm3; by default, each.")] = None,
    models: options.Models = None,
    workers: options.Workers = None,
) -> None:
    """Score aligners on JSON Lines with lists of tokens and people's "sure" and "possible" links."""
    from tomtat.alignment.aligners import ALIGNERS
    from tomtat.alignment.lexicon import load_lexicon
    from tomtat.corpora.token_pairs import read_gold, read_token_pairs
    from tomtat.errors import chosen
    from tomtat.evaluation.alignment import score_table

    if aligner is not None:
        chosen("aligner", aligner, ALIGNERS)
    methods = [aligner] if aligner else list(ALIGNERS)
    more = chain.from_iterable(map(read_token_pairs, train or []))
    for line in score_table(read_gold(corpus), more, methods, load_lexicon(models), workers or os.cpu_count() or 1):
        print(line, flush=True)
