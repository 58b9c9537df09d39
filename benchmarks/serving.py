"""The server under load, and batches on processes and on Dask. Needs Linux and the extra benchmarks.

python benchmarks/serving.py DATA [--quick] [--only PART...]

The parts "server" and "batch" are timed by the clock, and need two idle cores.
"""

import argparse
import json
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psutil
from distributed import Client
from tables import table

from tomtat.corpora.summaries import read_summaries

TOMTAT = [sys.executable, "-m", "tomtat.cli"]
CLIENTS, WORKERS = 8, 2
ARCHIVE = 10_000_000


class Answer(NamedTuple):
    status: int
    body: bytes
    seconds: float


class Run(NamedTuple):
    seconds: float
    lines: bytes
    peak_megabytes: float
    cpu_each: float  # seconds a document, once under way, in all processes
    own_cpu_each: float  # the same in the one process that hands out the work


def own_megabytes(process: psutil.Process) -> float:
    """Resident memory of a process and its workers, less the mapped files (models, libraries) that they share."""
    usage = (each.memory_info() for each in (process, *process.children(recursive=True)))
    return sum(each.rss - each.shared for each in usage) / 1e6


def cpu_seconds(*processes: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def openings(articles: Sequence[str], count: int) -> list[str]:
    """Different short documents: 40 words from each article, and the next 40 where there are too few articles."""
    words = [article.split() for article in articles]
    pieces = (" ".join(own[start : start + 40]) for start in range(0, 400, 40) for own in words if own[start + 40 :])
    return list(dict.fromkeys(pieces))[:count]


@contextmanager
def server() -> Iterator[tuple[str, psutil.Process]]:
    with tempfile.TemporaryDirectory() as memory:
        command = [*TOMTAT, "serve", "--port", "0", "--workers", str(WORKERS), "--memory", memory]
        with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                line = next(line for line in process.stderr if "http://" in line)
                yield line.split("http://")[1].split()[0], process
            finally:
                process.send_signal(signal.SIGINT)


def ask(address: str, text: str | None = None) -> Answer:
    """A summary of the text or, without one, the health route."""
    start = time.perf_counter()
    with closing(HTTPConnection(address)) as connection:
        if text is None:
            connection.request("GET", "/health")
        else:
            body = json.dumps({"text": text})
            connection.request("POST", "/api/summarize", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        return Answer(response.status, response.read(), time.perf_counter() - start)


def server_load(articles: Sequence[str], quick: bool) -> None:
    seconds, compared, book = (3, 5, 50) if quick else (60, 100, 800)
    with server() as (address, _), ThreadPoolExecutor(CLIENTS) as clients:
        start = time.perf_counter()
        asked = clients.map(lambda text: time.perf_counter() < start + seconds and ask(address, text), articles)
        answers = list(filter(None, asked))
        elapsed = time.perf_counter() - start
        sample = range(0, len(answers), max(1, len(answers) // compared))[:compared]
        same = sum(ask(address, articles[n]).body == answers[n].body for n in sample)
        text = "\n\n".join(articles[:book])
        books, health = [clients.submit(ask, address, text) for _ in range(WORKERS)], []
        while not all(each.done() for each in books):
            health.append(ask(address).seconds)
            time.sleep(0.05)
        assert all(each.result().status == 200 for each in books)
    median, slow = (statistics.quantiles([a.seconds for a in answers], n=20)[n] * 1000 for n in (9, 18))
    rows = [
        ("articles a second", f"{len(answers) / elapsed:.1f}"),
        ("errors", f"{sum(answer.status != 200 for answer in answers)} of {len(answers):,}"),
        ("the same answer as one client gets", f"{same} of {len(sample)}"),
        ("wait for an answer: median, 95th percentile", f"{median:.0f} ms, {slow:.0f} ms"),
        (f"slowest /health while each worker has a book of {len(text.split()):,} words", f"{max(health) * 1e3:.0f} ms"),
    ]
    table(f"{CLIENTS} clients for {seconds} s, {WORKERS} workers", ["", "measured"], rows)


def server_memory(articles: Sequence[str], quick: bool) -> None:
    step = 10 if quick else 1000
    texts = openings(articles, 5 * step)

    def rows(address: str, process: psutil.Process) -> Iterator[tuple[str, str, int]]:
        for done in range(step, len(texts) + 1, step):
            answers = list(clients.map(lambda text: ask(address, text), texts[done - step : done]))
            yield f"{done:,}", f"{own_megabytes(process):.0f}", sum(answer.status >= 500 for answer in answers)

    with server() as running, ThreadPoolExecutor(CLIENTS) as clients:
        table("The server's memory", ["documents", "MB", "errors"], rows(*running))


def batch(texts: Sequence[str], *flags: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        source.write_text("".join(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate(texts)))
        output.touch()
        start, samples = time.perf_counter(), []
        process = psutil.Popen([*TOMTAT, "batch", source, "--output", output, "--no-memory", *flags])
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.1)
            with suppress(psutil.NoSuchProcess):
                cpu = cpu_seconds(*psutil.Process().children(recursive=True))
                samples.append((output.stat().st_size, cpu, cpu_seconds(process), own_megabytes(process)))
        seconds, lines = time.perf_counter() - start, output.read_bytes()
        assert process.wait() == 0
    under_way = [sample for sample in samples if 0 < sample[0] < len(lines)] or samples
    first, last = under_way[0], under_way[-1]
    documents = max(1, lines.count(b"\n", first[0], last[0]))
    each = ((last[n] - first[n]) / documents for n in (1, 2))
    return Run(seconds, lines, max(megabytes for *_, megabytes in samples), *each)


@contextmanager
def cluster() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        card = str(Path(folder, "scheduler.json"))
        local = ["--scheduler-file", card, "--host", "127.0.0.1"]
        local += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        for role in [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * WORKERS]:
            process = subprocess.Popen([sys.executable, "-m", "dask", *role, *local], stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
        with Client(scheduler_file=card) as client:
            client.wait_for_workers(WORKERS)
            address = client.scheduler.address
        yield address


def batch_speed(articles: Sequence[str], quick: bool) -> None:
    texts = articles[: 24 if quick else 600]
    one, two = (batch(texts, "--workers", str(count)) for count in (1, WORKERS))
    with cluster() as address:
        dask = batch(texts, "--scheduler", address)
    rows = [
        (
            name,
            f"{len(texts) / run.seconds:.1f}",
            f"{one.seconds / run.seconds:.2f}",
            "yes" if run.lines == one.lines else "no",
        )
        for name, run in (("1 worker", one), ("2 workers", two), ("Dask, 2 workers", dask))
    ]
    table(f"{len(texts)} articles, start-up included", ["", "articles a second", "speed-up", "same lines"], rows)


def archive(articles: Sequence[str], quick: bool) -> None:
    texts = articles[: 48 if quick else 400]
    with cluster() as address:
        dask = batch(texts, "--scheduler", address)
    hours = ARCHIVE * dask.cpu_each / 3600
    rows = [
        ("words in an article, on average", f"{statistics.fmean(len(text.split()) for text in texts):.0f}"),
        ("ms of CPU for each, in workers, scheduler and client together", f"{dask.cpu_each * 1000:.0f}"),
        ("core-hours", f"{hours:,.0f}"),
        ("days on 2 cores", f"{hours / 2 / 24:.1f}"),
        ("hours on 64 cores", f"{hours / 64:.1f}"),
        ("hours of the one process that hands out the work", f"{ARCHIVE * dask.own_cpu_each / 3600:.1f}"),
        ("GB of output", f"{ARCHIVE * len(dask.lines) / len(texts) / 1e9:.0f}"),
    ]
    table("Ten million articles", ["", "worked out"], rows)


def batch_memory(articles: Sequence[str], quick: bool) -> None:
    flags = "--workers", str(WORKERS), "--to", "en", "--no-reduce"
    counts = (50, 100) if quick else (2_000, 10_000)
    rows = ((f"{n:,}", f"{batch(openings(articles, n), *flags).peak_megabytes:.0f}") for n in counts)
    table("A batch's memory", ["documents", "peak MB"], rows)


PARTS = {
    "server": server_load,
    "server-memory": server_memory,
    "batch": batch_speed,
    "batch-memory": batch_memory,
    "archive": archive,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART")
    arguments = parser.parse_args()
    corpora = (arguments.data / "summaries" / f"cnn.{part}.jsonl.xz" for part in ("test", "train"))
    articles = list(dict.fromkeys(example.documents[0] for path in corpora for example in read_summaries(path)))
    for name in arguments.only:
        PARTS[name](articles, arguments.quick)


if __name__ == "__main__":
    main()
