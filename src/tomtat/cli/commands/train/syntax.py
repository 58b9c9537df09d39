from pathlib import Path
from typing import Annotated

from typer import Option

from tomtat.cli import options
from tomtat.errors import MissingDependency


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    teacher: Annotated[str, Option(metavar="NAME", help="The spaCy pipeline that labels the text.")] = "en_core_web_lg",
    epochs: Annotated[int, Option(metavar="N", min=1, help="Passes over the text.")] = 4,
    cache: options.Cache = None,
) -> None:
    """Train the English tagger, lemmatiser, parser and entity tagger on raw text, as a teacher labels it."""
    from tempfile import TemporaryDirectory

    try:
        from tomtat.training.syntax.pipeline import SyntaxSettings, train_syntax
    except ModuleNotFoundError as error:
        raise MissingDependency(
            'train syntax needs PyTorch and spaCy. In the source folder: pip install ".[syntax]"'
        ) from error

    with TemporaryDirectory() as temporary:
        train_syntax(dict.fromkeys(corpora), output, cache or Path(temporary), SyntaxSettings(teacher, epochs))
