import pytest

from tomtat.text.furniture import citation_marks, prose_start

PROSE = "The bridge fell at night."


@pytest.mark.parametrize("lead", ["OSLO, Norway (Reuters) - ", "(CNN) ", "HUE, May 3 — ", "Speaker 2: ", "[10:42] "])
def test_a_dateline_or_speaker_comes_before_the_prose(lead):
    assert prose_start(lead + PROSE) == len(lead)


@pytest.mark.parametrize("sentence", [PROSE, f"Myth: {PROSE}", "NATO — The alliance, that is — met.", "Cost: $4."])
def test_a_lead_that_bears_on_the_meaning_is_prose(sentence):
    assert prose_start(sentence) == 0


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("It fell [3, 4] at night.[citation needed]", [" [3, 4]", "[citation needed]"]),
        ("It fell at night.²", ["²"]),
        ("It fell at night.12", ["12"]),
        ("It covers 40 m² and costs $4.12", []),
        ("As shown in [3], he [sic] left in [2011].", []),
    ],
)
def test_citation_marks_are_told_from_the_sentences_own_numbers(sentence, marks):
    assert [sentence[span.start : span.end] for span in citation_marks(sentence)] == marks
