"""Long documents, and several documents."""

import json
import random
from pathlib import Path

import pytest

import tomtat
from tomtat.languages.vietnamese.headings import stock_heading
from tomtat.summarization.sections import roles

SUBJECTS = ["bridges", "clinics", "ferries", "libraries", "markets", "orchards", "reservoirs", "schools"]
VERBS = ["inspected", "repaired", "funded", "enlarged", "insured", "surveyed", "painted", "audited", "mapped"]
ACTORS = ["Engineers", "Volunteers", "Contractors", "Students", "Auditors", "Residents", "Planners"]


def prose(subject, count):
    chance = random.Random(subject)
    return " ".join(
        f"{chance.choice(ACTORS)} {chance.choice(VERBS)} {chance.randrange(2, 900)} {subject} in the province "
        f"during week {week} of the programme."
        for week in range(1, count + 1)
    )


def report():
    sections = {"Foreword": prose("offices", 15), **{f"The {each}": prose(each, 20) for each in SUBJECTS}}
    sections |= {"Conclusions": prose("projects", 6), "Acknowledgements": prose("donors", 6)}
    return "# Provincial review\n\n" + "\n\n".join(f"## {name}\n\n{text}" for name, text in sections.items())


def marked(texts):
    return [f"vi {text}" for text in texts]


@pytest.mark.parametrize("length", [{"sentences": 14}, {"words": 350}, {"ratio": 0.3}], ids=str)
def test_a_long_summary_covers_the_sections_and_passes_over_front_matter(length):
    summary = tomtat.summarize(report(), to="en", reduce=False, input_format="markdown", **length)
    headings = [sentence.heading.text for sentence in summary.sentences]
    assert len({f"The {each}" for each in SUBJECTS} & set(headings)) >= 7
    assert "Conclusions" in headings
    assert not {"Foreword", "Acknowledgements"} & set(headings)


def test_a_short_summary_has_no_headings_and_a_question_may_reach_front_matter():
    summary = tomtat.summarize(report(), to="en", reduce=False, input_format="markdown", sentences=2, query="donors")
    assert all("donors" in sentence.text and sentence.heading is None for sentence in summary.sentences)


def test_titles_headings_and_sentences_are_translated_in_one_batch():
    batches = []

    def translator(texts):
        batches.append(texts)
        return marked(texts)

    choices = {"translator": translator, "strategy": "pipeline"}
    summary = tomtat.summarize(report(), reduce=False, input_format="markdown", sentences=8, **choices)
    assert (summary.titles[0].text, summary.titles[0].english) == ("vi Provincial review", "Provincial review")
    headings = {sentence.heading.english: sentence.heading.text for sentence in summary.sentences}
    assert headings == {english: stock_heading(english) or f"vi {english}" for english in headings}
    asked = [english for english in headings if not stock_heading(english)]
    assert 0 < len(asked) < len(headings)
    assert [len(batch) for batch in batches] == [1 + 8 + len(asked)]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (["1 Preface", "2 Key findings", "2.1 Cost", "3 Staff"], ["matter", "findings", "findings", "body"]),
        (["Copyright", "Copyright remedies", "Appendix B: Data"], ["matter", "body", "matter"]),
        (["Lời cảm ơn", "II. Kết luận và kiến nghị"], ["matter", "findings"]),
    ],
)
def test_a_heading_gives_its_section_a_role(headings, expected):
    text = "# Review\n\n" + "".join(f"## {heading}\n\nSome text.\n\n" for heading in headings)
    assert [role for _, role in roles(tomtat.read(text, input_format="markdown"))] == expected


@pytest.mark.parametrize("length", [{}, {"sentences": 8}, {"words": 130}, {"words": 400}], ids=str)
def test_each_document_gets_a_sentence_when_there_is_room(length):
    texts = [prose(subject, 30 if subject == "bridges" else 3) for subject in SUBJECTS]
    summary = tomtat.summarize(texts, to="en", reduce=False, **length)
    assert {sentence.source.document for sentence in summary.sentences} == set(range(len(SUBJECTS)))
    assert not summary.warnings


def test_many_documents_each_get_their_sentence_from_one_part_to_the_next():
    texts = [prose(f"{subject} of ward {n}", 2 + 5 * (n % 4)) for n in range(6) for subject in SUBJECTS]
    summary = tomtat.summarize(texts, to="en", reduce=False, sentences=len(texts))
    assert [sentence.source.document for sentence in summary.sentences] == list(range(len(texts)))


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for subject in SUBJECTS[:3]:
        Path(f"{subject}.txt").write_text(prose(subject, 3))
    Path("photo.png").write_bytes(b"\x89PNG\r\n")
    Path("french.txt").write_text("Le conseil de la ville a approuvé un pont pour les habitants, et il est très long.")
    return [f"{subject}.txt" for subject in SUBJECTS[:3]]


def test_a_document_that_is_left_out_is_named(cli, files):
    outcome = cli("summarize", *files, "--to", "en", "--no-reduce", "--sentences", 2)
    assert [name in outcome.err for name in files] == [name.removesuffix(".txt") not in outcome.out for name in files]
    assert outcome.err.count(".txt") == 1


@pytest.mark.parametrize("bad", ["photo.png", "french.txt", "typo.txt"])
def test_a_bad_file_among_several_is_skipped_with_a_warning_and_keeps_its_place(cli, files, bad):
    outcome = cli("summarize", bad, files[0], "--to", "en", "--no-reduce", "--format", "json")
    result = json.loads(outcome.out)
    assert (outcome.status, [warning["code"] for warning in result["warnings"]]) == (0, ["skipped"])
    assert bad in outcome.err and bad in result["warnings"][0]["message_vi"]
    assert {sentence["source"]["document"] for sentence in result["sentences"]} == {1}
    assert result == tomtat.summarize([Path(bad), Path(files[0])], to="en", reduce=False).to_dict()


def test_with_no_readable_file_the_first_error_is_the_result(cli, files):
    outcome = cli("summarize", "typo.txt", "photo.png")
    assert (outcome.status, outcome.out) == (1, "")
    assert "typo.txt" in outcome.err


def test_a_sentence_that_a_text_repeats_hundreds_of_times_is_said_once():
    assert tomtat.summarize("The bank raised rates. " * 600, to="en").text == "The bank raised rates."
