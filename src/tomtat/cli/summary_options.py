"""Arguments of the commands that score summaries."""

from typing import Annotated

from typer import Option

Words = Annotated[
    int | None, Option("--words", metavar="N", min=1, help="Cut to N words; by default, the references' mean length.")
]
