import os
from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    aligner: Annotated[str, Option(metavar="NAME", help="ibm1, ibm2, hmm or ibm3.")] = "hmm",
    workers: options.Workers = None,
) -> None:
    """Learn a word table from sentence pairs, for tomtat align --models to start from."""
    from tomtat.training.alignment import train_alignment

    train_alignment(corpora, output, aligner, workers or os.cpu_count() or 1)
