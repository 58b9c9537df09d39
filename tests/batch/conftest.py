import json
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest

ARTICLE = Path(__file__).parents[2] / "examples" / "article.txt"


class Cluster(NamedTuple):
    address: str
    workers: list[subprocess.Popen]


def _wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


@pytest.fixture(scope="session")
def wait_for():
    return _wait_for


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """160 different short documents as JSON Lines."""
    paragraphs = ARTICLE.read_text("utf-8").strip().split("\n\n")[1:]
    records = [
        {"id": n, "text": f"{paragraphs[n % len(paragraphs)]} The report has {n + 2} pages."} for n in range(160)
    ]
    path = tmp_path_factory.mktemp("archive") / "archive.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and two worker processes on loopback, in a folder where no relative path of a test's leads."""
    distributed = pytest.importorskip("distributed", reason="needs the extra cluster")
    folder, processes = tmp_path_factory.mktemp("cluster"), []

    def start(*arguments):
        quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *quiet]
        processes.append(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))

    try:
        card = folder / "scheduler.json"
        start("scheduler", "--port", "0", "--scheduler-file", card)
        _wait_for(lambda: card.exists() and card.read_text().strip().endswith("}"))
        address = json.loads(card.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", folder)
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=180)
        yield Cluster(address, processes[1:])
    finally:
        for process in processes:
            process.kill()
            process.wait()
