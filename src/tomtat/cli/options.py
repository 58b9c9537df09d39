"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

File = Annotated[Path | None, Argument(metavar="[FILE]", help="A document. Without one, or with -, standard input.")]
Corpus = Annotated[Path, Argument(metavar="CORPUS", help="A corpus, plain or compressed.")]
Corpora = Annotated[list[Path], Argument(metavar="CORPUS...", help="Corpora, plain or compressed.")]
InputFormat = Annotated[
    Literal["text", "markdown", "html", "pdf", "docx"] | None,
    Option("--input-format", help="Read the input as this, whatever its extension."),
]
Language = Annotated[Literal["en", "vi"], Option("--language", help="The language of the input.")]
TextOrJson = Annotated[Literal["text", "json"], Option("--format", help="The form of the result.")]
OutputFile = Annotated[Path | None, Option("--output", metavar="FILE", help="Write the result here.")]
OutputFolder = Annotated[Path, Option("--output", metavar="DIR", help="Write the model here; pass it to --models.")]
Cache = Annotated[Path | None, Option("--cache", metavar="DIR", help="Keep slow steps here, to resume or repeat.")]
Lines = Annotated[bool, Option("--lines", help="Take one sentence a line, and write one line for each.")]
NBest = Annotated[int, Option("--n-best", metavar="N", min=1, max=1000, help="Give up to N forms of each sentence.")]
Workers = Annotated[int | None, Option("--workers", metavar="N", min=1, help="Cores to use; by default, all.")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")]

To = Annotated[Literal["vi", "en"], Option("--to", help="The language of the summary.")]
Sentences = Annotated[int | None, Option("--sentences", metavar="N", help="Give N sentences.")]
MostWords = Annotated[int | None, Option("--words", metavar="N", help="Give at most N words.")]
WordRatio = Annotated[float | None, Option("--ratio", metavar="R", help="Keep this share of the words.")]
Query = Annotated[str | None, Option("--query", metavar="TEXT", help="A subject, in either language.")]
Headline = Annotated[bool, Option("--headline", help="Give a headline.")]
NoReduce = Annotated[bool, Option("--no-reduce", help="Do not shorten the sentences.")]

Models = Annotated[Path | None, Option("--models", metavar="DIR", help="Models that replace the shipped ones.")]
Parser = Annotated[str | None, Option("--parser", metavar="NAME", help="A spaCy pipeline, in place of ours.")]
Extractor = Annotated[str | None, Option("--extractor", metavar="NAME", help="The method that picks sentences.")]
Reducer = Annotated[str | None, Option("--reducer", metavar="NAME", help="The method that shortens sentences.")]
Translator = Annotated[str | None, Option("--translator", metavar="NAME", help="The method that translates.")]
Decomposer = Annotated[str | None, Option("--decomposer", metavar="NAME", help="The method that finds sources.")]
Lm = Annotated[str | None, Option("--lm", metavar="NAME", help="The source model of a noisy-channel reducer.")]
Strategy = Annotated[str | None, Option("--strategy", metavar="NAME", help="The order of the stages.")]
Glossary = Annotated[Path | None, Option("--glossary", metavar="FILE", help="Terms to translate as you say.")]
Memory = Annotated[Path | None, Option("--memory", metavar="DIR", help="Where your corrections are kept.")]
NoMemory = Annotated[bool, Option("--no-memory", help="Leave your corrections out.")]


def memory_folder(memory: Path | None, no_memory: bool = False) -> Path | None:
    """The folder named, or else the one in the user's data folder."""
    from platformdirs import user_data_path

    return None if no_memory else memory or user_data_path("tomtat", appauthor=False)
