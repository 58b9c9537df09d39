import pytest

from tomtat.extraction.references import connective, leaning, lone_names, people


@pytest.mark.parametrize(
    ("sentence", "leans"),
    [
        ("However, the ferry sank.", "previous"),
        ("The ferry, however, sank.", "previous"),
        ("They swam ashore.", "previous"),
        ("One is the cost of fuel.", "previous"),
        ("He swam ashore.", "he"),
        ("The waves took her boat.", "she"),
        ("Mara Voss said she swam ashore.", None),
        ("After his defeat, Ross resigned.", None),
        ("It is unclear why the ferry sank.", None),
        ("This paper describes a ferry.", None),
        ("However much it costs, the ferry will run.", None),
    ],
)
def test_what_an_english_sentence_leans_on(sentence, leans):
    assert leaning(sentence, "en") == leans


@pytest.mark.parametrize(
    ("sentence", "leans"), [("Tuy nhiên, phà đã chìm.", True), ("Họ bơi vào bờ.", True), ("Chúng tôi đã về.", False)]
)
def test_what_a_vietnamese_sentence_leans_on(sentence, leans):
    assert bool(leaning(sentence, "vi")) == leans


def test_a_connective_is_found_with_its_comma():
    span = connective('"But, in fact, it sank."', "en")
    assert (span.start, span.end) == (1, 6)


def test_people_are_known_by_their_last_names():
    assert people("On Monday, Mara Voss met the mayor in Oslo.") == {"Voss"}
    assert people("A woman was rescued.") == {"woman"}
    assert lone_names("Voss thanked Ivo Brandt, and Brandt left.") == ["Voss"]
