from pathlib import Path
from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    gentle: Annotated[
        list[Path] | None, Option("--gentle", metavar="CORPUS", help="Pairs that cut little, used at high ratios.")
    ] = None,
    models: options.Models = None,
    parser: options.Parser = None,
) -> None:
    """Train the reducers on JSON Lines with "long" and "short"."""
    from tomtat.corpora.compressions import read_compressions
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser
    from tomtat.training.reduction import train_reduction

    train_reduction(
        [pair for corpus in corpora for pair in read_compressions(corpus)],
        output,
        gentle=[pair for corpus in gentle or [] for pair in read_compressions(corpus)],
        parser=load_parser(Library(models), parser),
        data=[corpus.name for corpus in [*corpora, *(gentle or [])]],
    )
