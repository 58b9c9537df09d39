import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest
from fastapi.testclient import TestClient

from tomtat.batch.choices import Choices
from tomtat.batch.cluster import Workers
from tomtat.web.access import Access
from tomtat.web.app import create_app
from tomtat.web.service import Service


class OneThread(ThreadPoolExecutor, Workers):
    count = 1


class Server(NamedTuple):
    url: str
    log: Path
    scratch: Path  # its working folder, and where it would put temporary files


@pytest.fixture(scope="session")
def article():
    return Path(__file__).parents[2] / "examples" / "article.txt"


@pytest.fixture
def client_for(tmp_path):
    """Makes a client of an application in this process, with a memory of its own."""
    with ExitStack() as stack:

        def make(access=None, memory=tmp_path / "memory"):
            service = Service(Choices(memory=memory), stack.enter_context(OneThread(1)), access or Access())
            return stack.enter_context(TestClient(create_app(service), "http://127.0.0.1:8000"))

        yield make


@pytest.fixture
def client(client_for):
    return client_for()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real command, on a free port of the default host."""
    folder, scratch = tmp_path_factory.mktemp("server"), tmp_path_factory.mktemp("scratch")
    log = folder / "log"
    command = [sys.executable, "-m", "tomtat.cli", "serve", "--port", "0", "--workers", "1", "--memory", folder]
    environment = {**os.environ, "TMPDIR": str(scratch), "TOMTAT_API_KEY": ""}
    with log.open("wb") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, cwd=scratch, env=environment)
    try:
        while not (address := re.search(r"http://127\.0\.0\.1:\d+(?= )", log.read_text())):
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
        yield Server(address[0], log, scratch)
        process.send_signal(signal.SIGINT)
        process.wait(60)
        assert all(line.startswith(("tomtat is at", "Compiling")) for line in log.read_text().splitlines())
    finally:
        process.kill()
