"""One kind of executor for the cores of this machine and for a Dask cluster."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any, TypeVar

from tomtat.batch.processes import cores, process_pool, stop
from tomtat.errors import MissingDependency, TomtatError, UsageError

_Result = TypeVar("_Result")


class WorkerLost(TomtatError):
    """The process that had a job died with it."""

    def __init__(self) -> None:
        super().__init__("A worker died, most likely for lack of memory. Give each more, or use fewer workers.")


class Workers(Executor, ABC):
    """Runs `count` jobs at a time, in other processes. Functions, arguments and results must pickle."""

    @property
    @abstractmethod
    def count(self) -> int:
        """As of now: a cluster can grow."""

    def bind(self, function: Callable[..., _Result]) -> Callable[..., Future[_Result]]:
        """`submit` for one function, which crosses a network once, however much it carries."""
        return partial(self.submit, function)

    def result(self, future: Future[_Result]) -> _Result:
        """The job's result, or WorkerLost."""
        return future.result()

    def map(self, fn: Callable[..., _Result], *iterables: Iterable[Any], **_: Any) -> Iterator[_Result]:
        """Results in order, with only two jobs in flight for each worker."""
        submit = self.bind(fn)
        running: deque[Future[_Result]] = deque()
        for arguments in zip(*iterables, strict=False):
            running.append(submit(*arguments))
            if len(running) >= 2 * self.count:
                yield self.result(running.popleft())
        while running:
            yield self.result(running.popleft())


class LocalWorkers(Workers):
    """Processes that start with the first job, and again after one of them has died."""

    def __init__(self, count: int) -> None:
        self._count, self._pool = count, process_pool(count)

    @property
    def count(self) -> int:
        return self._count

    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            self._pool = process_pool(self.count)
            return self._pool.submit(fn, *args, **kwargs)

    def result(self, future: Future[_Result]) -> _Result:
        try:
            return future.result()
        except BrokenExecutor as error:
            raise WorkerLost from error

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        stop(self._pool)


def executor(workers: int | None, scheduler: str | None) -> AbstractContextManager[Workers]:
    """The workers of the Dask scheduler at this address, or else so many processes: by default, one for each core."""
    if scheduler is None:
        return _local(workers or cores())
    if workers is not None:
        raise UsageError("--workers is for this machine and --scheduler for a cluster. Give only one of them.")
    try:
        from tomtat.batch.dask_workers import connected
    except ModuleNotFoundError as error:
        raise MissingDependency('--scheduler needs Dask. Install the extra: pip install ".[cluster]"') from error
    return connected(scheduler)


@contextmanager
def _local(count: int) -> Iterator[Workers]:
    with LocalWorkers(count) as workers:
        try:
            yield workers
        except BrokenExecutor as error:
            raise WorkerLost from error
