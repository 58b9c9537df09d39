import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.syntax.constituents import chunks, constituents
from tomtat.syntax.corpus import parse_corpus
from tomtat.text.tokens import tokenize

SENTENCE = "Angela Merkel didn't visit the old harbors in France."


def test_it_gives_tags_lemmas_dependencies_and_entities(parser):
    parsed = parser.parse(SENTENCE)
    assert parsed.tags == ("NNP", "NNP", "VBD", "RB", "VB", "DT", "JJ", "NNS", "IN", "NNP", ".")
    assert (parsed.lemmas[2], parsed.lemmas[7]) == ("do", "harbor")
    assert parsed.words[parsed.root] == "visit"
    assert [parsed.relations[i] for i in parsed.children[parsed.root]][:4] == ["nsubj", "aux", "neg", "dobj"]
    assert parsed.entities == ((0, 2, "PERSON"), (9, 10, "GPE"))
    assert [(chunk.end, chunk.label) for chunk in chunks(parsed)][:3] == [(2, "NP"), (5, "VP"), (8, "NP")]


@given(st.text(min_size=1).filter(str.split) | st.integers(100, 150).map(lambda n: "and so on, " * n))
def test_any_text_is_one_tree_over_all_its_tokens(parser, text):
    parsed = parser.parse(text)
    assert "".join(parsed.words) == "".join(text.split()) or " " in "".join(parsed.words)
    assert parsed.subtree(parsed.root) == constituents(parsed).leaves() == list(range(len(parsed)))


def test_it_travels_to_a_worker(parser):
    assert pickle.loads(pickle.dumps(parser)).parse(SENTENCE) == parser.parse(SENTENCE)


def test_a_cached_corpus_is_not_parsed_again(parser, tmp_path):
    corpus = [(text, tokenize(text)) for text in (SENTENCE, "It rains.")]
    first = list(parse_corpus(parser, corpus, tmp_path))

    def nothing_to_do(_, chunks):
        assert not chunks
        return []

    assert list(parse_corpus(parser, corpus, tmp_path, nothing_to_do)) == first
    assert first[0] == parser.parse(SENTENCE)


def test_evaluate_scores_a_treebank_and_names_a_bad_line(cli, tmp_path):
    rows = ["1 Dogs dog NOUN NNS _ 2 nsubj _ _", "2 sleep sleep VERB VBP _ 0 root _ _", "3 . . PUNCT . _ 2 punct _ _"]
    path = tmp_path / "tiny.conllu"
    path.write_text("\n".join(rows).replace(" ", "\t"))
    assert cli("evaluate", "syntax", path).out.split()[:2] == ["attachment", "100.0"]
    path.write_text("1 Dogs")
    assert "line 1" in cli("evaluate", "syntax", path).err


def test_a_missing_spacy_pipeline_is_named(cli):
    status, _, err = cli("reduce", "--parser", "no_such_pipeline", stdin=SENTENCE)
    assert status == 1 and "spaCy" in err and len(err.splitlines()) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("He can't pay $3.5 million.", ["He", "ca", "n't", "pay", "$", "3.5", "million", "."]),
        ("See https://example.org/a?b=1.", ["See", "https://example.org/a?b=1", "."]),
        ("Mr. Lee's well-known U.S. tour", ["Mr.", "Lee", "'s", "well", "-", "known", "U.S.", "tour"]),
    ],
)
def test_tokens_are_spans_of_the_text(text, words):
    assert [text[token.start : token.end] for token in tokenize(text)] == words
