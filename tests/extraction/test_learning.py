"""Training on a made-up genre, in which the summary comes from the one sentence that says "verdict"."""

import json
import random

import numpy as np
import pytest

from tomtat import Summarizer
from tomtat.corpora.summaries import Example
from tomtat.training.extraction.classified import surest
from tomtat.training.summarization import split

NOUNS = "river bridge market school garden harbor tower farm road forest museum factory island castle mine lake".split()
VERBS = "visited painted measured cleaned opened closed guarded repaired".split()


def record(seed):
    chance = random.Random(seed)

    def clause():
        return "the {} staff {verb} the {} near the {}".format(*chance.sample(NOUNS, 3), verb=chance.choice(VERBS))

    sentences = [f"Last week {clause()}." for _ in range(7)]
    point = f"The final verdict was that {clause()}."
    sentences.insert(chance.randrange(3, 8), point)
    return {"document": " ".join(sentences), "summaries": [point.replace("final ", "")]}


def corpus(folder, count):
    path = folder / "corpus.jsonl"
    path.write_text("".join(json.dumps(record(seed)) + "\n" for seed in range(count)))
    return path


def test_train_summarization_learns_the_genre_and_reports_held_out_scores(cli, tmp_path):
    status, out, err = cli("train", "summarization", corpus(tmp_path, 25), "--output", tmp_path / "models")
    assert status == 0
    rouge = {cells[1]: float(cells[2].split()[0]) for cells in (f" {r}".split(" | ") for r in out.splitlines()[4:])}
    assert rouge["new"] > 80 > rouge["first words"]
    assert "shipped" in rouge
    assert "Only 20 summary sentences shorten one sentence" in err
    unseen = record(1000)
    for extractor in ("coverage", "maxent", "cotraining"):
        summarizer = Summarizer(models=tmp_path / "models", extractor=extractor)
        summary = summarizer.summarize(unseen["document"], to="en", sentences=1, reduce=False)
        assert "verdict" in summary.text, extractor


def test_a_model_of_one_method_says_how_to_get_another(cli, tmp_path):
    path, models = corpus(tmp_path, 12), tmp_path / "models"
    assert cli("train", "extraction", path, "--extractor", "maxent", "--output", models).status == 0
    rows = cli("evaluate", "extraction", path, "--models", models).out.splitlines()[4:]
    assert [row.split(" | ")[0] for row in rows] == ["| first words", "| maxent", "| lead"]
    status, _, err = cli("summarize", "--models", models, "--extractor", "coverage", "--to", "en", stdin="It rained.")
    assert status == 1
    assert "Train it with --extractor coverage" in err


@pytest.mark.parametrize(("stage", "needed"), [("summarization", 20), ("extraction", 10)])
def test_a_small_corpus_is_refused_with_the_number_needed(cli, tmp_path, stage, needed):
    status, _, err = cli("train", stage, corpus(tmp_path, 4), "--output", tmp_path / "models")
    assert status == 1
    assert f"Give {needed} or more" in err
    assert not list(tmp_path.glob("models/*"))


def test_no_document_is_both_learned_from_and_held_out():
    training, held_out = split([Example(str(n), (f"Text {n // 3}.",), ("Summary.",)) for n in range(90)])
    assert len(held_out) == 15
    assert not {e.documents for e in training} & {e.documents for e in held_out}


def test_cotraining_adds_what_both_views_are_sure_of_in_the_classes_proportion():
    odds = np.array([[9.0, 3, 2, *range(-1, -98, -1)], [-9.0, 3, 2, *range(-1, -98, -1)]])
    true, false = surest(odds, np.arange(100), 2)
    assert true.tolist() == [1, 2]
    assert sorted(false) == list(range(52, 100))
