import pytest

from tomtat.corpora.compressions import positions, read_compressions, recut
from tomtat.errors import CorpusError


@pytest.mark.parametrize(
    ("short", "expected"),
    [
        ("the dog", [3, 4]),
        ("The cat saw", [0, 1, 2]),
        ("the dog the cat", [3, 4, 0, 1]),
        ("a big dog", [4]),
        ("no", []),
    ],
)
def test_positions_take_the_fewest_jumps(short, expected):
    assert positions(["the", "cat", "saw", "the", "dog"], short.split()) == expected


def test_recut_gives_our_tokens_and_their_owners():
    text, tokens, owners = recut(["Ann", "'s", "well-known", "book"])
    assert [text[token.start : token.end] for token in tokens] == ["Ann", "'s", "well", "-", "known", "book"]
    assert owners == [0, 1, 2, 2, 2, 3]


def test_given_tokens_win_over_the_text(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"long": "It is well-known.", "short": "x", "short_tok": ["well-known"]}')
    assert read_compressions(tmp_path / "a.jsonl") == [(["It", "is", "well", "-", "known", "."], ["well-known"])]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no pairs"),
        ('{"long": "a b"}', 'no text under "short"'),
        ('{"long": " ", "short": "a"}', '"long" is empty'),
        ('{"long_tok": [1], "short": "a"}', "not a list of words"),
    ],
)
def test_a_bad_corpus_is_refused_by_its_cause(tmp_path, content, cause):
    (tmp_path / "a.jsonl").write_text(content)
    with pytest.raises(CorpusError, match=cause):
        read_compressions(tmp_path / "a.jsonl")
