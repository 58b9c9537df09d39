"""What the routes work with."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, HTTPException, Request

from tomtat.batch.choices import Choices, summarizer_for
from tomtat.batch.cluster import Workers
from tomtat.corpora.pair import Pair
from tomtat.translation.memory.store import Entry, Kind, Memory, MemoryFailure
from tomtat.web.access import Access

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Service:
    choices: Choices
    workers: Workers
    access: Access

    def submit(self, job: Callable[..., _Result], *arguments: Any) -> Future[_Result]:
        """`job(summarizer, *arguments)` in a worker, so that no document holds up the server itself."""
        return self.workers.submit(_with_summarizer, self.choices, job, *arguments)

    async def run(self, job: Callable[..., _Result], *arguments: Any) -> _Result:
        future = self.submit(job, *arguments)
        await asyncio.gather(asyncio.wrap_future(future), return_exceptions=True)
        return self.workers.result(future)

    def memory(self) -> Memory:
        if self.choices.memory is None:
            raise HTTPException(403, "This server keeps no corrections. Start it without --no-memory.")
        return Memory(self.choices.memory)

    def remember(self, pair: Pair, kind: Kind) -> Entry:
        try:
            return self.memory().add([pair], kind)[0]
        except MemoryFailure as error:
            if error.__cause__:  # the disk's fault, not the pair's
                raise
            raise HTTPException(400, str(error)) from None

    def forget(self, number: int) -> Entry:
        try:
            return self.memory().remove(number)[0]
        except MemoryFailure as error:
            if error.__cause__:
                raise
            raise HTTPException(404, f"The memory has no entry {number}. List them with GET /api/memory.") from None


def _with_summarizer(choices: Choices, job: Callable[..., _Result], *arguments: Any) -> _Result:
    return job(summarizer_for(choices), *arguments)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
