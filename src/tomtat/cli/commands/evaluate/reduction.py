from typing import Annotated

from typer import Option

from tomtat.cli import options


def command(
    corpus: options.Corpus,
    at_length: Annotated[bool, Option("--at-length", help="Ask for each reference's own length.")] = False,
    reducer: options.Reducer = None,
    lm: options.Lm = None,
    models: options.Models = None,
    parser: options.Parser = None,
) -> None:
    """Score a reducer, with and without its guards, on JSON Lines with "long" and "short"."""
    from tomtat.corpora.compressions import read_compressions
    from tomtat.evaluation.reduction import HEADER, Trial
    from tomtat.reduction.shortener import load_shortener
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser

    pairs, library = read_compressions(corpus), Library(models)
    syntax = load_parser(library, parser)
    shortener = load_shortener(library, syntax, reducer, lm)
    trial = Trial(pairs, syntax, at_length)
    scores = trial.baselines() | {
        f"{shortener.name}, guards off": trial.score(shortener.reducer, guards=None),
        shortener.name: trial.score(shortener.reducer),
    }
    print(HEADER, *(score.row(method) for method, score in scores.items()), sep="\n")
