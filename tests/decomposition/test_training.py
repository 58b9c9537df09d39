import json
import random

import numpy as np
import pytest

from tomtat.corpora.linked import LinkedSpans, LinkedWords
from tomtat.decomposition.model import NAME, read_model
from tomtat.evaluation.decomposition import equal_words, span_scores, word_scores
from tomtat.storage.library import Library
from tomtat.text.spans import Link, Span
from tomtat.training.decomposition.lexicon import learn_lexicon, linked_units


def write_corpus(path, size):
    """Pairs in a jargon where a "zorp" is a "blick"."""
    generator = random.Random(0)
    things = [f"thing{number}" for number in range(200)]
    with path.open("w") as file:
        for _ in range(size):
            a, b, c = generator.sample(things, 3)
            pair = {"source": ["the", c, "saw", "the", a, "zorp", b], "target": ["the", a, "blick", b]}
            print(json.dumps({**pair, "sure": [[3, 0], [4, 1], [5, 2], [6, 3]]}), file=file)
    return path


def test_a_trained_model_knows_its_corpus_and_is_repeatable(cli, tmp_path):
    corpus = write_corpus(tmp_path / "links.jsonl", 100)
    for folder in ("a", "b"):
        arguments = "--output", tmp_path / folder, "--population", 30, "--generations", 6
        assert cli("train", "decomposition", corpus, *arguments).status == 0
    assert Library(tmp_path / "a").open(NAME).digest == Library(tmp_path / "b").open(NAME).digest
    assert (np.diff(Library(tmp_path / "a").load(NAME, read_model).weights.jumps) <= 0).all()
    trained = cli("evaluate", "decomposition", corpus, "--models", tmp_path / "a", "--decomposer", "inside").out
    assert "| inside | 1.000 | 1.000 | 1.000 | 0.000 |" in trained
    assert "| equal words | 0.667 | 0.500 | 0.571 | 0.000 |" in trained
    assert "| inside | 1.000 | 0.750 |" in cli("evaluate", "decomposition", corpus, "--decomposer", "inside").out


def test_a_small_corpus_is_refused_with_the_number_needed(cli, tmp_path):
    outcome = cli("train", "decomposition", write_corpus(tmp_path / "few.jsonl", 7), "--output", tmp_path / "out")
    assert outcome.status == 1
    assert "7 sentence pairs" in outcome.err and "100 are needed" in outcome.err


@pytest.mark.parametrize(
    "line",
    [
        '{"source": ["a"], "target": ["b"], "sure": [[0, 1]]}',
        '{"source": "a", "target": ["b"], "sure": []}',
        '{"source": ["a"], "target": ["b"]}',
        '{"document": "a", "summary": "b"}',
        '{"document": "a", "summary": "b", "links": [{"summary": [0, 9], "document": [0, 1]}]}',
    ],
)
def test_a_malformed_record_is_named(cli, tmp_path, line):
    (tmp_path / "bad.jsonl").write_text(line)
    outcome = cli("evaluate", "decomposition", tmp_path / "bad.jsonl")
    assert (outcome.status, outcome.out) == (1, "")
    assert "bad.jsonl, line 1" in outcome.err


def test_units_are_closed_runs():
    links = frozenset({(0, 0), (1, 1), (2, 1), (3, 2), (3, 4), (5, 5), (5, 6), (6, 6)})
    assert list(linked_units(links)) == [(slice(0, 1), slice(0, 1)), (slice(1, 3), slice(1, 2))]


def test_similarity_is_how_often_words_were_linked_and_numbers_are_never_similar():
    def pair(*links):
        return LinkedWords(["big", "million", "gave", "up"], ["large", "billion", "quit"], frozenset(links))

    lexicon = learn_lexicon([pair((0, 0), (1, 1), (2, 2), (3, 2)), pair((0, 0), (1, 1)), pair()])
    assert lexicon.words.partners("big") == {"larg": 2 / 4}
    assert lexicon.paraphrases.partners("quit") == {"gave up": 1 / 4}
    assert not lexicon.words.partners("million")


def test_scores_count_links_and_source_sentences():
    pair = LinkedWords(["a", "well-known", "b"], ["well-known", "c", "a"], frozenset({(1, 0), (2, 1)}))
    assert word_scores(equal_words, [pair]) == (0.5, 0.5, 0.5, 0)
    links = Link(Span(0, 3), Span(0, 3)), Link(Span(4, 7), Span(8, 11))
    assert span_scores(equal_words, [LinkedSpans("cat\ndog\nhen", "cat dog", links, links)]) == (0.5, 0.5, 0.5, 0)
