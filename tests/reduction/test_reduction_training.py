"""`train reduction` and `evaluate reduction`, on pairs with a habit that no shipped model has."""

import json
from itertools import product

import pytest

from tomtat.cli.app import run
from tomtat.corpora.compressions import read_compressions
from tomtat.evaluation.reduction import Trial
from tomtat.guards.outline import Outline
from tomtat.guards.reduction import unguarded
from tomtat.reduction.reducers import load_reducer
from tomtat.storage.library import Library
from tomtat.text.tokens import words
from tomtat.training.reducers.keep_or_drop import NetworkSettings
from tomtat.training.reduction import ReductionSettings, train_reduction

EVENTS = [
    (f"The {who} {did} the {what}", place, day)
    for (who, did, what), place, day in product(
        [("mayor", "opened", "school"), ("army", "closed", "bridge"), ("firm", "sold", "hotel")],
        ["in Paris", "in Leeds", "in Hanoi"],
        ["on Monday", "on Friday", "on Sunday"],
    )
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """The place goes, and the day stays."""
    path = tmp_path_factory.mktemp("pairs") / "pairs.jsonl"
    pairs = ({"long": f"{event} {place} {day}.", "short": f"{event} {day}."} for event, place, day in EVENTS)
    path.write_text("\n".join(map(json.dumps, pairs)))
    return path


@pytest.fixture(scope="module")
def models(corpus):
    assert run(["train", "reduction", str(corpus), "--output", str(corpus.parent / "models")]) == 0
    return corpus.parent / "models"


@pytest.mark.parametrize("name", ["keep-or-drop", "decision-tree", "maxent", "svm", "word-channel", "tree-channel"])
def test_a_trained_reducer_learns_the_habit(cli, models, name):
    out = cli("reduce", "--models", models, "--reducer", name, stdin="The army sold the school in Leeds on Friday.").out
    assert out.strip() == "The army sold the school on Friday."


def test_evaluate_scores_beside_the_baselines(cli, models, corpus):
    lines = cli("evaluate", "reduction", corpus, "--models", models).out.splitlines()
    scores = {cells[1].strip(): float(cells[2]) for cells in (line.split("|") for line in lines[2:])}
    assert scores["delete nothing"] == pytest.approx(2 * 8 / (8 + 10), abs=1e-3)
    assert scores["keep-or-drop"] == scores["keep-or-drop, guards off"] == 1


def test_the_ceiling_counts_what_the_guards_put_back(tmp_path, parser):
    (path := tmp_path / "pairs.jsonl").write_text('{"long": "He did not leave on Monday.", "short": "He did leave."}')
    assert Trial(read_compressions(path), parser).ceiling().f1 == pytest.approx(2 * 4 / (4 + 7))


def test_reordered_pairs_teach_restore(tmp_path, parser):
    pairs = [(words(f"{day.title()} {event} {place}."), words(f"{event} {day}.")) for event, place, day in EVENTS]
    train_reduction(pairs, tmp_path, settings=ReductionSettings(NetworkSettings(width=4, depth=1)))
    sentence = parser.parse(" ".join(pairs[0][0]))
    best = load_reducer(Library(tmp_path), "maxent").reduce(unguarded(Outline(sentence)), 1, None)[0]
    assert [sentence.words[token].lower() for token in best.kept] == [word.lower() for word in pairs[0][1]]


def test_too_few_pairs_are_refused(cli, tmp_path):
    (path := tmp_path / "pairs.jsonl").write_text('{"long": "He left on Monday.", "short": "He left."}')
    status, _, err = cli("train", "reduction", path, "--output", tmp_path / "models")
    assert status == 1 and "Give 10 or more" in err
