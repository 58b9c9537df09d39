import unicodedata

import numpy as np
import pytest
from rouge_score.rouge_scorer import RougeScorer

from tomtat.metrics.rouge import bootstrap, first_words, rouge


def test_english_equals_rouge_score_with_its_own_stemmer():
    summary, reference = "Floods closed 12 roads.\nThe mayor's flying home.", "A flood closes the road.\nMayor flies."
    scores = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True).score(reference, summary)
    assert list(rouge(summary, [reference])) == pytest.approx([100 * score.fmeasure for score in scores.values()])


def test_vietnamese_keeps_diacritics_and_ignores_how_they_are_typed():
    assert rouge("bán", ["bàn"], "vi").unigrams == 0
    assert rouge(unicodedata.normalize("NFD", "Hoà bình!"), ["hòa bình"], "vi") == (100, 100, 100)


def test_references_are_averaged():
    assert rouge("red fox", ["red fox", "red hen ran off"], measure="recall").unigrams == pytest.approx(62.5)


def test_cutting_keeps_line_breaks():
    assert [first_words("a b\nc d", count) for count in (0, 3, 9)] == ["", "a b\nc", "a b\nc d"]


def test_the_interval_is_near_the_normal_one():
    values = np.random.default_rng(1).normal(30, 10, 400)
    assert list(bootstrap(values)) == pytest.approx(
        values.mean() + np.array([0, -1.96, 1.96]) * values.std() / 20, 0.01
    )
