from pathlib import Path
from typing import Annotated

from typer import Option

from tomtat.cli import options
from tomtat.errors import UsageError

_Paths = list[Path] | None


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    from_scratch: Annotated[bool, Option("--from-scratch", help="Start from nothing, not from the model.")] = False,
    weight: Annotated[list[float] | None, Option(metavar="W", help="One for each corpus, in order.")] = None,
    dictionary: Annotated[_Paths, Option(metavar="FILE", help="Senses of words, with --from-scratch.")] = None,
    dev: Annotated[_Paths, Option(metavar="CORPUS", help="Other pairs, to tune the weights on; repeatable.")] = None,
    moses: Annotated[bool, Option("--moses", help="Also write DIR/phrase-table as Moses reads it.")] = False,
    cache: options.Cache = None,
    models: options.Models = None,
    parser: options.Parser = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Learn from English-Vietnamese pairs (JSON Lines, CSV, TSV or TMX), on top of the shipped model."""
    from tomtat.batch.cluster import executor
    from tomtat.cli.output import write_result
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser
    from tomtat.training.translation.pipeline import Means, TranslationSettings, train_translation

    if weight and (len(weight) != len(corpora) or not all(0.001 <= value <= 1000 for value in weight)):
        raise UsageError(f"Give one --weight from 0.001 to 1000 for each of the {len(corpora)} corpora, or none.")
    if dictionary and not from_scratch:
        raise UsageError("--dictionary needs --from-scratch. For terms of your own, use tomtat translate --glossary.")
    weighted = dict(zip(corpora, weight or [1.0] * len(corpora), strict=True))
    library, settings = Library(models), TranslationSettings(from_scratch, dictionary or (), dev or ())
    with executor(workers, scheduler) as pool:
        means = Means(library, load_parser(library, parser), pool.count, pool, scheduler is not None, cache)
        table = train_translation(weighted, output, settings, means)
    if moses:
        write_result("\n".join(table.moses_lines()), output / "phrase-table", corpora)
