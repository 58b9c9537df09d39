import pytest

from tomtat.guards.translation import check
from tomtat.text.candidate import Candidate
from tomtat.text.spans import Link, Span
from tomtat.translation.guarded import GuardedTranslator


def linked(*phrases):
    """The English and its translation, from (English, Vietnamese) phrases."""
    english, output, links = "", "", []
    for source, target in phrases:
        spans = Span(len(output), len(output) + len(target)), Span(len(english), len(english) + len(source))
        links += [Link(*spans)] if target else []
        english, output = f"{english}{source} ", f"{output}{target} "
    return english.strip(), Candidate(output.strip(), tuple(links))


@pytest.mark.parametrize(
    ("phrases", "codes"),
    [
        ([("It is", "Nó"), ("not", "không"), ("safe", "an toàn")], []),
        ([("It is", "Nó"), ("not", ""), ("safe", "an toàn")], ["negation"]),
        ([("It is", "Nó không"), ("safe", "an toàn")], ["negation"]),
        ([("It is", "Nó"), ("unsafe", "không an toàn")], []),
        ([("The airline", "Hãng hàng không"), ("did not pay", "đã trả")], ["negation"]),
        ([("The airline", "Hãng hàng không"), ("paid", "đã trả")], []),
        ([("He paid", "Ông trả"), ("$1,500", "1.500 USD")], []),
        ([("He paid", "Ông trả"), ("$1,500", "1,500 USD")], ["number"]),
        ([("three", "hai"), ("ships", "tàu")], ["number"]),
        ([("up to", "lên"), ("40 ships", "40 tàu")], ["quantity"]),
        ([("up", "lên"), ("to $40", "đến 40 USD")], []),
        ([("more than", "ít hơn"), ("ten ships", "mười tàu")], ["quantity"]),
        ([("around", "xung quanh"), ("the 40 ships", "40 tàu")], []),
        ([("40", "40"), ("gallons", "lít")], ["unit"]),
        ([("six", "sáu"), ("feet", "mét")], ["unit"]),
        ([("at its", "dưới"), ("feet", "nó")], []),
        ([("It", "Nó"), ("isn’t", "không")], []),
        ([("Covid", "Covid-19"), ("-19", "-19")], ["number"]),
        ([("It may", "Trời sẽ"), ("rain", "mưa")], ["hedge"]),
        ([("Theresa May", "Theresa May"), ("spoke", "phát biểu")], []),
        ([("if", "và"), ("it rains", "trời mưa")], ["condition"]),
    ],
)
def test_faults_are_found_through_the_links(phrases, codes):
    assert [notice.code for notice in check(*linked(*phrases))] == codes


class Listed:
    def __init__(self, *candidates):
        self.candidates = list(candidates)

    def translate(self, text, n_best=1):
        return self.candidates[:n_best]


def test_a_faithful_candidate_wins_and_without_one_there_is_a_warning():
    english, wrong = linked(("Do not", "Hãy"), ("go", "đi"))
    _, right = linked(("Do not", "Đừng"), ("go", "đi"))
    assert GuardedTranslator(Listed(wrong, right), "").translate(english) == [right]
    (warned,) = GuardedTranslator(Listed(wrong), "").translate(english)
    assert warned.text == wrong.text and [notice.code for notice in warned.warnings] == ["negation"]
