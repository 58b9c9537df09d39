import pytest

from tomtat.similarity.matching import Match, best_matches
from tomtat.similarity.numbers import plain_number, same_numbers
from tomtat.similarity.spelling import alike_words


@pytest.mark.parametrize(
    "pair", ["opens opening", "finds found", "iran iranian", "ahmadinejad ahmedinejad", "u.s. us", "colourful colorful"]
)
def test_alike_words_match_both_ways(pair):
    one, other = pair.split()
    assert list(alike_words([one], [other])) and list(alike_words([other], [one]))


@pytest.mark.parametrize(
    "pair", ["iran iraq", "austria australia", "seven seventy", "not note", "million billion", "1990 1990s", "b52 b53"]
)
def test_lookalikes_do_not(pair):
    one, other = pair.split()
    assert not list(alike_words([one], [other]))


def test_numbers_match_by_value():
    found = {(word, source) for word, source, _ in same_numbers(["3", "forty", "5"], ["three", "3rd", "40", "50"])}
    assert found == {("3", "three"), ("3", "3rd"), ("forty", "40")}


def test_a_figure_joined_to_its_unit_matches_the_bare_figure_but_no_other_unit():
    found = {(word, source) for word, source, _ in same_numbers(["2.5m", "21"], ["2.5", "2.5bn", "25", "21cm", "21b"])}
    assert found == {("2.5m", "2.5"), ("21", "21cm")}


@pytest.mark.parametrize(
    ("english", "vietnamese"), [("3.5", "3,5"), ("1,200", "1.200"), ("1,200.75", "1.200,75"), ("0.125", "0,125")]
)
def test_a_number_has_one_form_in_both_languages(english, vietnamese):
    assert plain_number(english, "en") == plain_number(vietnamese, "vi")


def test_separators_are_not_confused():
    assert plain_number("1.200", "en") != plain_number("1.200", "vi")


def test_the_highest_similarity_stands():
    assert best_matches([Match("a", "b", 0.9), Match("a", "b", 0.2)]) == {"a": {"b": 0.9}}
