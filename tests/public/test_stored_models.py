"""Models in format 1, trained on the toy corpora of these tests, still open and do what they learned.

The archive is never rebuilt: a new format gets one of its own.
"""

import tarfile
from pathlib import Path

import pytest

import tomtat


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("reducer", ["keep-or-drop", "decision-tree", "maxent", "svm", "tree-channel"])
def test_reducers(stored, reducer):
    shorter = tomtat.reduce("The army sold the school in Leeds on Friday.", models=stored / "models", reducer=reducer)
    assert shorter.text == "The army sold the school on Friday."


@pytest.mark.parametrize("extractor", ["coverage", "maxent", "cotraining"])
def test_extractors(stored, extractor):
    others = [f"Last week the {noun} staff painted the tower near the road." for noun in ("farm", "lake", "mine")]
    text = " ".join([*others, "The final verdict was that the river staff closed the market near the island.", *others])
    summary = tomtat.summarize(text, to="en", sentences=1, reduce=False, models=stored / "models", extractor=extractor)
    assert "verdict" in summary.text


def test_translation(stored):
    assert tomtat.translate("The doctor did not sell the flange.", models=stored / "models").text == (
        "Bác sĩ không bán mặt bích."
    )


@pytest.mark.parametrize(
    ("folder", "command"),
    [
        ("models", "translate article.txt --translator shallow-templates-hmm"),
        ("models", "reduce article.txt --reducer templates-hmm"),
        ("models", "decompose article.txt article-summary.txt"),
        ("models", "align pairs.txt"),
        ("models", "evaluate lm article-summary.txt"),
        ("models", "evaluate lm article-summary.txt --lm pcfg"),
        ("vietnamese", "evaluate lm article-summary-vi.txt"),
    ],
)
def test_the_other_stages_use_the_stored_model(cli, stored, monkeypatch, folder, command):
    monkeypatch.chdir(Path(__file__).parents[2] / "examples")
    words = [*command.split(), *["--format", "json"] * command.startswith(("translate", "reduce", "decompose"))]
    own, shipped = cli(*words, "--models", stored / folder), cli(*words)
    assert own.status == 0 and own.out and (own.out != shipped.out or command.startswith("align"))
