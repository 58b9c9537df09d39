import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tomtat
from tomtat.storage.library import Library

ARTICLE = Path(__file__).parents[2] / "examples/article.txt"
TOMTAT = [sys.executable, "-m", "tomtat.cli"]


def refusal(outcome):
    assert outcome.status in (1, 2)
    assert (outcome.out, outcome.err.count("\n")) == ("", 1)
    return outcome.err.lower()


def test_json_is_what_python_gives(cli):
    out = cli("summarize", ARTICLE, "--format", "json", "--no-memory").out
    assert json.loads(out) == tomtat.summarize(ARTICLE).to_dict()


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([], " \n", "empty"),
        ([], bytes(range(256)) * 4, "binary"),
        (["no-such-file.txt"], "", "no-such-file.txt"),
        (["--sentences", 0], "It rained.", "--sentences"),
        (["--words", 0], "It rained.", "--words"),
        (["--ratio", 0], "It rained.", "--ratio"),
        (["--models", "no-such-folder"], "It rained.", "no-such-folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_with_its_cause(cli, arguments, stdin, cause):
    assert cause in refusal(cli("summarize", *arguments, stdin=stdin))


@pytest.mark.parametrize("file", ["manifest.json", "traits.npy", "words-layer1.npy"])
def test_a_damaged_model_is_named(cli, tmp_path, file):
    folder = shutil.copytree(Library().open("extraction-en").folder, tmp_path / "extraction-en")
    (folder / file).write_bytes((folder / file).read_bytes()[:200])
    assert "extraction-en" in refusal(cli("summarize", ARTICLE, "--to", "en", "--models", tmp_path))


def test_vietnamese_prints_in_an_ascii_locale_and_into_a_closed_pipe():
    text = "Thành phố sẽ xây một cây cầu mới.\n".encode()
    command = [*TOMTAT, "summarize", "--language", "vi", "--no-reduce"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert subprocess.run(command, input=text, capture_output=True, env=ascii_only).stdout == text
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command, input=text, stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


def test_extraction_alone_loads_no_heavy_library():
    program = (
        "import sys, tomtat; tomtat.summarize('It rained. Ships sank.', to='en', reduce=False);"
        "print({'numba', 'sklearn', 'scipy', 'spacy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(("language", "reference"), [("en", "The ship sank."), ("vi", "Con tàu đã chìm.")])
def test_evaluate_scores_beside_the_first_words(cli, tmp_path, language, reference):
    record = {"document": "The ship sank. Nobody cared.", "summaries": [reference], "summary_language": language}
    (tmp_path / "corpus.jsonl").write_text(json.dumps(record))
    rows = [row.split(" | ") for row in cli("evaluate", "summarization", tmp_path / "corpus.jsonl").out.splitlines()]
    assert [row[0] for row in rows[4:]] == ["| first words", "| tomtat --no-reduce", "| tomtat"]
    assert float(rows[4][1].split()[0]) > 50


def test_the_hard_cases(run_cases):
    assert [(case["id"], output) for case, output, passed in run_cases("summarize") if not passed] == []
