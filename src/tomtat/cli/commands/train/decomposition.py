"""tomtat train decomposition"""

from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    population: Annotated[int, Option("--population", metavar="N", min=2, max=10_000, help="Genomes at a time.")] = 200,
    generations: Annotated[int, Option("--generations", metavar="N", min=1, help="Rounds of tuning.")] = 40,
) -> None:
    """Learn similar words, paraphrases and weights from texts that people have linked."""
    from tomtat.training.decomposition.pipeline import DecompositionSettings, train_decomposition

    train_decomposition(corpora, output, DecompositionSettings(population, generations))
