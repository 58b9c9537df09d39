import json

import pytest

from tomtat.corpora.summaries import Example, read_summaries
from tomtat.errors import CorpusError


def corpus(tmp_path, *rows):
    path = tmp_path / "corpus.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_singular_and_plural_fields(tmp_path):
    rows = {"document": "A.", "summary": "a"}, {"id": 7, "documents": ["B.", " "], "summaries": ["b"], "language": "vi"}
    assert read_summaries(corpus(tmp_path, *rows)) == [
        Example("1", ("A.",), ("a",)),
        Example("7", ("B.",), ("b",), language="vi", summary_language="vi"),
    ]


def test_summaries_may_be_absent_only_when_allowed(tmp_path):
    path = corpus(tmp_path, {"document": "A."})
    assert read_summaries(path, unlabelled=True)[0].summaries == ()
    with pytest.raises(CorpusError, match='line 1: no text under "summaries"'):
        read_summaries(path)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "is empty"),
        ([{"text": "A.", "summary": "a"}], '"document"'),
        ([{"document": "A.", "summaries": [3]}], "list of strings"),
        ([{"document": "A.", "summary": "a", "language": "fr"}], "'fr'"),
        ([{"document": "A.", "summary": "a", "query": 3}], '"query"'),
    ],
)
def test_bad_corpora_are_refused_with_the_cause(tmp_path, rows, cause):
    with pytest.raises(CorpusError, match=cause):
        read_summaries(corpus(tmp_path, *rows))
