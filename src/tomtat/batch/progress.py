"""How far a batch has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tomtat.batch.run import Tally

_LOG_EVERY = 30  # seconds


def described(tally: Tally) -> str:
    earlier = f", {tally.earlier:,} from an earlier run" if tally.earlier else ""
    return f"{tally.done:,} document{'s' * (tally.done != 1)} done{earlier}, {tally.failed:,} with an error."


@contextmanager
def reporter(count: Callable[[], int]) -> Iterator[Callable[[Tally], None]]:
    """A bar on a terminal, for which the documents are counted first; in a log, a line now and then."""
    if not sys.stderr.isatty():
        yield _logger()
        return
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task("Counting", total=None)
        bar.update(task, description="Summarizing", total=count())
        yield lambda tally: bar.update(task, completed=tally.done)


def _logger() -> Callable[[Tally], None]:
    last = time.monotonic()

    def log(tally: Tally) -> None:
        nonlocal last
        if time.monotonic() - last >= _LOG_EVERY:
            last = time.monotonic()
            print(described(tally), file=sys.stderr, flush=True)

    return log
