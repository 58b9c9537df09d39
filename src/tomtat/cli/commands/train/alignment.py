from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    aligner: Annotated[str, Option(metavar="NAME", help="ibm1, ibm2, hmm or ibm3.")] = "hmm",
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Learn a word table from sentence pairs, for tomtat align --models to start from."""
    from tomtat.batch.cluster import executor
    from tomtat.training.alignment import train_alignment

    with executor(workers, scheduler) as pool:
        train_alignment(corpora, output, aligner, pool.count, pool if scheduler else None)
