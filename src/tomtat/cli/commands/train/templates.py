from typing import Annotated, Literal

from typer import Option

from tomtat.cli import options


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    reduce: Annotated[
        Literal["en", "vi"] | None,
        Option("--reduce", help='Learn to shorten this language, from JSON Lines with "long" and "short".'),
    ] = None,
    models: options.Models = None,
    parser: options.Parser = None,
) -> None:
    """Learn templates that translate, from English-Vietnamese pairs, or templates that shorten."""
    from tomtat.corpora.compressions import read_compressions
    from tomtat.corpora.pairs import read_pairs
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser
    from tomtat.training.reducers.templates import train_cut_templates
    from tomtat.training.templates import train_templates

    names = [corpus.name for corpus in corpora]
    if reduce:
        train_cut_templates([pair for corpus in corpora for pair in read_compressions(corpus)], reduce, output, names)
    else:
        library, pairs = Library(models), [pair for corpus in corpora for pair in read_pairs(corpus)]
        train_templates(pairs, output, library, load_parser(library, parser), names)
