"""The real server, with real clients."""

import http.client
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest

from tomtat.web import limits

ENGLISH = "The people of the town have a new bridge."


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def http_client(server):
    with httpx2.Client(base_url=server.url, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def vietnamese(http_client):
    text = http_client.post("/api/translate", json={"text": ENGLISH}).json()["text"]
    assert "cầu" in text
    return text


def test_libretranslatepy(server, vietnamese):
    client = pytest.importorskip("libretranslatepy", reason="needs the extra ci").LibreTranslateAPI(server.url)
    assert client.translate(ENGLISH, "en", "vi") == vietnamese
    assert [language["code"] for language in client.languages()] == ["en", "vi"]
    assert client.detect(ENGLISH)[0]["language"] == "en"


def test_deep_translator(server, vietnamese):
    library = pytest.importorskip("deep_translator", reason="needs the extra ci")
    client = library.LibreTranslator(source="en", target="vi", api_key="any", custom_url=f"{server.url}/")
    assert client.translate(ENGLISH) == vietnamese


def test_eight_clients_get_the_answers_of_one(http_client, article):
    def summary(text):
        return http_client.post("/api/summarize", json={"text": text}).raise_for_status().json()

    paragraphs = article.read_text("utf-8").split("\n\n")[1:9]
    with ThreadPoolExecutor(8) as clients:
        assert list(clients.map(summary, paragraphs)) == list(map(summary, paragraphs))


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_the_limit_is_refused_before_its_end(server, chunked):
    with closing(http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=60)) as connection:
        connection.putrequest("POST", "/api/summarize")
        connection.putheader(*(("Transfer-Encoding", "chunked") if chunked else ("Content-Length", limits.BODY + 1)))
        connection.endheaders()
        if chunked:
            connection.send(f"{2 * limits.BODY:x}\r\n".encode() + b" " * (limits.BODY + 1))
        answer = connection.getresponse()
        assert answer.status == 413
        assert "20 MB" in json.load(answer)["error"]


def test_documents_are_neither_stored_nor_logged(server, http_client):
    before = server.scratch.stat().st_mtime_ns
    large = b"Confidential plans are here. " + b" " * 2_000_000
    assert http_client.post("/api/read", files={"file": ("Confidential.txt", large)}).status_code == 200
    assert http_client.post("/api/read", files={"file": b"%PDF-1.4 Confidential %%EOF"}).status_code == 400
    fields = {"q": "Confidential plans.", "source": "en", "target": "vi"}
    assert http_client.post("/translate", params=fields).status_code == 200
    assert (list(server.scratch.iterdir()), server.scratch.stat().st_mtime_ns) == ([], before)
    assert not any(b"Confidential" in path.read_bytes() for path in server.log.parent.iterdir())


def test_schemathesis_finds_no_server_error(server, tmp_path):
    pytest.importorskip("schemathesis", reason="needs the extra ci")
    checks = "not_a_server_error,response_schema_conformance,status_code_conformance"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--checks", checks]
    command += ["--phases", "examples,fuzzing", "--max-examples", "8", "--seed", "1", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
