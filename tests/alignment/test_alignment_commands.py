import gzip
import json

import pytest


@pytest.fixture
def corpus(cipher, tmp_path):
    """A file of pairs, and the lines that align it."""

    def call(count=200, seed=0):
        pairs, links = cipher(count, seed)
        path = tmp_path / f"pairs{seed}.txt"
        path.write_text("".join(f"{' '.join(source)} ||| {' '.join(target)}\n" for source, target in pairs))
        return path, "".join(" ".join(f"{i}-{j}" for i, j in own) + "\n" for own in links)

    return call


def test_a_file_standard_input_and_an_output_file_agree(cli, corpus, tmp_path):
    path, expected = corpus()
    assert cli("align", path).out == cli("align", "--workers", 3, stdin=path.read_text()).out == expected
    assert cli("align", path, "--output", tmp_path / "links").out == ""
    assert (tmp_path / "links").read_text() == expected


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("windows.txt", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
        ("wide.txt", lambda text: text.encode("utf-16")),
        ("loose.txt", lambda text: text.replace(" ||| ", "|||").replace(" ", " \t").rstrip().encode()),
        ("pairs.txt.gz", lambda text: gzip.compress(text.encode())),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_links(cli, corpus, tmp_path, name, saved):
    path, expected = corpus()
    (tmp_path / name).write_bytes(saved(path.read_text()))
    assert cli("align", tmp_path / name).out == expected


def test_each_line_gets_exactly_one_line(cli):
    assert cli("align", stdin="\na\u2028b ||| a\x0cb\n ||| c\nd |||\n\n").out == "\n0-0 1-1\n\n\n\n"


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "message"),
    [
        ([], "a ||| b\na b\n", 1, "line 2: no |||"),
        ([], "a ||| b ||| c\n", 1, "line 1: more than one |||"),
        ([], "", 1, "nothing to align"),
        (["missing.txt"], "", 1, "missing.txt"),
        (["--aligner", "ibm9"], "a ||| b", 2, "ibm1, ibm2, hmm, ibm3"),
        (["--workers", "0"], "a ||| b", 2, "--workers"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, stdin, status, message):
    outcome = cli("align", *arguments, stdin=stdin)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (status, "", 1)
    assert message in outcome.err


def test_the_input_is_not_overwritten(cli, corpus):
    path, _ = corpus(3)
    before = path.read_text()
    assert cli("align", path, "--output", path).status == 2
    assert path.read_text() == before


def test_a_trained_table_aligns_a_few_new_pairs(cli, corpus, tmp_path):
    assert cli("train", "alignment", corpus()[0], "--output", tmp_path / "models").status == 0
    path, expected = corpus(4, seed=1)
    assert cli("align", path, "--models", tmp_path / "models").out == expected != cli("align", path).out


def test_a_corpus_without_pairs_trains_nothing(cli, tmp_path):
    (tmp_path / "pairs.txt").write_text("a |||\n\n")
    outcome = cli("train", "alignment", tmp_path / "pairs.txt", "--output", tmp_path / "models")
    assert (outcome.status, "both sides" in outcome.err) == (1, True)
    assert not (tmp_path / "models" / "alignment").exists()


def test_evaluation_puts_an_aligner_beside_the_diagonal(cli, cipher, corpus, tmp_path):
    rows = [{"source": s, "target": t, "sure": links} for (s, t), links in zip(*cipher(10, seed=2), strict=True)]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, rows)))
    outcome = cli("evaluate", "alignment", tmp_path / "gold.jsonl", "--train", corpus()[0], "--aligner", "hmm")
    diagonal, hmm = outcome.out.splitlines()[2:]
    assert hmm == "| hmm | 1.000 | 1.000 | 0.000 |"
    assert diagonal.startswith("| diagonal | 0.")


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"sure": [[0, 1]]}, "line 1"), ({"sure": "0-0"}, "line 1"), ({}, "line 1"), ({"sure": []}, "no links")],
)
def test_faulty_gold_links_are_refused(cli, tmp_path, fields, message):
    (tmp_path / "gold.jsonl").write_text(json.dumps({"source": ["a"], "target": ["b"], **fields}))
    outcome = cli("evaluate", "alignment", tmp_path / "gold.jsonl")
    assert (outcome.status, outcome.out, message in outcome.err) == (1, "", True)
