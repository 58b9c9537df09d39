import gzip
import json
import math
import unicodedata

import numpy as np
import pytest

from tomtat.corpora.treebank import Bracket, read_treebank
from tomtat.errors import CorpusError, ModelError
from tomtat.lm.ngram import NgramModel
from tomtat.lm.pcfg import Pcfg
from tomtat.lm.source_models import load_source_model
from tomtat.storage.folder import open_model, write_model
from tomtat.storage.library import Library

ENGLISH = [
    f"The {animal} {verb} in the {place}."
    for animal in ("cat", "dog", "bird")
    for verb in ("sleeps", "sings")
    for place in ("garden", "house")
]
VIETNAMESE = [
    f"Con {animal} đang {verb} ở trong {place}."
    for animal in ("mèo", "chó", "chim")
    for verb in ("ngủ", "hát")
    for place in ("vườn", "tòa nhà")
]
TREES = """( (S (NP-SBJ (NNS dogs))
     (VP (VBP chase) (NP (NNS cats)))) )
(ROOT (S (NP (NNS cats)) (VP (VBP chase) (NP (NNS dogs)) (NP (-NONE- *T*)))))
"""


def written(path, lines):
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def perplexities(outcome):
    assert outcome.status == 0
    return [float(row.split("|")[2]) for row in outcome.out.splitlines()[2:]]


@pytest.mark.parametrize(("language", "sentences"), [("en", ENGLISH), ("vi", VIETNAMESE)])
def test_a_trained_model_replaces_the_shipped_one_and_survives_arpa(cli, tmp_path, language, sentences):
    text = written(tmp_path / "text.txt", sentences)
    assert cli("train", "lm", text, "--output", tmp_path / "a", "--order", 3, "--arpa").status == 0
    assert cli("train", "lm", tmp_path / "a" / f"lm-{language}.arpa", "--output", tmp_path / "b").status == 0
    trained, imported = (perplexities(cli("evaluate", "lm", text, "--models", tmp_path / name)) for name in "ab")
    assert trained == imported
    assert trained[1] < 3 < trained[0] < perplexities(cli("evaluate", "lm", text))[1]


def test_every_way_of_saving_the_text_gives_one_model(cli, tmp_path):
    pairs = list(zip(ENGLISH, VIETNAMESE, strict=True))
    typed = unicodedata.normalize("NFD", "\r\n\r\n".join(VIETNAMESE * 2).replace("tòa", "toà"))
    files = {
        "plain.txt": "\n".join(VIETNAMESE).encode(),
        "windows.txt": typed.encode("utf-16"),
        "packed.txt.gz": gzip.compress(typed.encode("utf-8-sig")),
        "pairs.jsonl": "\n".join(json.dumps({"en": en, "vi": vi}) for en, vi in pairs).encode(),
        "pairs.tsv": "\n".join(map("\t".join, pairs)).encode(),
        "documents.jsonl": json.dumps({"document": " ".join(VIETNAMESE)}).encode(),
    }
    digests = set()
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        assert cli("train", "lm", tmp_path / name, "--language", "vi", "--output", tmp_path / "models").status == 0
        digests.add(open_model(tmp_path / "models" / "lm-vi").digest)
    assert len(digests) == 1


def test_rare_words_and_markers_in_the_text_count_as_unknown(cli, tmp_path):
    text = written(tmp_path / "text.txt", [*VIETNAMESE, "Con <s> Tom </s> `a b`", "Con `a b` xyz xyz xyz"])
    assert (
        cli("train", "lm", text, "--output", tmp_path, "--min-count", 5, "--max-ngrams", 40, "--quantize").status == 0
    )
    model = NgramModel.load(open_model(tmp_path / "lm-vi"))
    assert "mèo" in model.vocabulary and not {"tom", "xyz", "`a b`"} & {*model.vocabulary}
    assert len(model.tables.low) <= 40 and len(model.tables.codes)


@pytest.mark.parametrize(
    ("name", "content", "arguments", "status", "message"),
    [
        ("a.txt", [" "], [], 1, "is empty"),
        ("a.jsonl", ['{"en": "Fine."}', "{oops"], [], 1, "line 2"),
        ("a.jsonl", ['{"text": 3}'], [], 1, "line 1"),
        ("a.txt", VIETNAMESE, ["--language", "en"], 1, "seems to be in Vietnamese"),
        ("a.txt", VIETNAMESE, ["--lm", "pcfg"], 1, "seems to be in Vietnamese"),
        ("a.txt", ENGLISH, ["--lm", "pcfg", "--arpa"], 2, "grammar of English"),
        ("a.txt", ENGLISH, ["--lm", "bert"], 2, "no lm called"),
    ],
)
def test_bad_input_gets_one_line_and_no_model(cli, tmp_path, name, content, arguments, status, message):
    outcome = cli("train", "lm", written(tmp_path / name, content), "--output", tmp_path / "models", *arguments)
    assert outcome.status == status and message in outcome.err and outcome.err.count("\n") == 1
    assert not list(tmp_path.glob("models/*"))


def test_a_treebank_is_read_without_functions_and_traces(tmp_path):
    def noun(word):
        return Bracket("NP", (Bracket("NNS", word=word),))

    assert read_treebank(written(tmp_path / "trees.ptb", [TREES])) == [
        Bracket("S", (noun(one), Bracket("VP", (Bracket("VBP", word="chase"), noun(other)))))
        for one, other in [("dogs", "cats"), ("cats", "dogs")]
    ]


@pytest.mark.parametrize(
    "tree", ["(S (NP (NN a))", "(S (NN a)))", "(S (NN a b))", "(S (NN a) b)", "(S " * 999, "words"]
)
def test_a_malformed_tree_is_refused_by_line(tmp_path, tree):
    with pytest.raises(CorpusError, match="line 2"):
        read_treebank(written(tmp_path / "trees.ptb", ["(S (NN fine))", tree]))


def test_a_pcfg_from_a_treebank_gives_its_sentences_their_share(cli, tmp_path):
    trees = written(tmp_path / "trees.ptb", [TREES] * 500)
    assert cli("train", "lm", trees, "--lm", "pcfg", "--output", tmp_path).status == 0
    model = load_source_model(Library(tmp_path), "earley")
    assert math.exp(model.score(["cats", "chase", "cats"])) == pytest.approx(1 / 4, rel=0.02)
    assert model.score(["chase", "cats"]) < -15


def test_a_pcfg_that_names_a_symbol_it_lacks_is_refused(tmp_path):
    shipped = Library().open("lm-pcfg")
    arrays = {path.stem: np.load(path) for path in shipped.folder.glob("*.npy")}
    arrays["rules"][0, 2] = len(arrays["tags"])
    write_model(tmp_path / "lm-pcfg", "lm", arrays, languages=["en"], settings={}, data=[])
    with pytest.raises(ModelError, match="damaged"):
        Pcfg(open_model(tmp_path / "lm-pcfg"))


@pytest.mark.parametrize("name", ["pcfg", "link-grammar"])
def test_a_grammar_learns_from_plain_text(cli, tmp_path, request, name):
    if name == "link-grammar":
        request.getfixturevalue("link_grammar")
    text = written(tmp_path / "text.txt", ENGLISH)
    assert cli("train", "lm", text, "--lm", name, "--output", tmp_path).status == 0
    trained = perplexities(cli("evaluate", "lm", text, "--lm", name, "--models", tmp_path))
    assert trained[0] < 5 < perplexities(cli("evaluate", "lm", text, "--lm", name))[0]
