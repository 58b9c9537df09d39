import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.encoder.pieces import CLOSE, COPIES, HINT, PINS, SYMBOLS, WORDINGS
from tomtat.text.spans import Span
from tomtat.training.transformer.pairs import LinkedPair, plain_pair
from tomtat.translation.engine import Wording
from tomtat.translation.engines.compact.marking import mark, written
from tomtat.translation.engines.compact.senses import Senses
from tomtat.translation.engines.compact.words import KnownWords

KNOWN = KnownWords(
    frozenset(["The", "the", "paid", "on", "firm", "China", "sued", "and"]),
    frozenset(["the", "paid", "on", "firm", "sued", "and"]),
    Senses(["gizmo\tđồ nghề", "on the quarry\tđi săn", "quarry\tmỏ đá"]),
)


def test_names_get_a_symbol_and_rare_words_a_hint():
    marked = mark("The firm Zorblat sued the quarries and Zorblat.", [], [], KNOWN, {})
    name, rare = COPIES[:2]
    assert marked.text == f" The firm{name} Zorblat sued the{rare} quarries{HINT} mỏ đá{CLOSE} and{name} Zorblat."
    assert marked.meanings[name].text == "Zorblat"


def test_an_expression_has_one_hint_for_all_its_words_unless_the_user_has_a_wording_in_it():
    marked = mark("paid on the quarry", [], [], KNOWN, {})
    assert marked.text == f" paid on the{COPIES[0]} quarry{HINT} đi săn{CLOSE}"
    assert marked.hints == dict.fromkeys([Span(5, 7), Span(8, 11), Span(12, 18)], "đi săn")
    own = [Wording(Span(12, 18), "con mồi", "term")]
    for marked in (mark("paid on the quarry", own, [], KNOWN, {}), mark("paid on the quarry", [], own, KNOWN, {})):
        assert marked.text.count(HINT) == 1 and "con mồi" in marked.text


def test_a_sentence_in_capitals_is_read_as_prose():
    assert mark("CHINA SUED THE FIRM", [], [], KNOWN, {}).text == " China sued the firm"


def test_a_forced_span_may_end_inside_a_word():
    marked = mark("paid 5kg", [Wording(Span(5, 6), "5", "number")], [], KNOWN, {})
    assert marked.text == f" paid{WORDINGS[0]} 5{CLOSE}{COPIES[0]}kg"


@given(st.text(SYMBOLS + "ab “"))
def test_a_document_cannot_write_our_symbols(text):
    marked = mark(text, [], [], KNOWN, {})
    assert {symbol for symbol in marked.text if symbol in SYMBOLS} == set(marked.meanings) <= set(COPIES)


@pytest.mark.parametrize(
    "theirs",
    [
        "Zorblat (Acme) trả 3,5 tỉ đô la hôm 5/3/2024.",
        "Zorblat (Acme) trả 3.5 tỷ USD ngày 5 tháng Ba năm 2024.",
        "Zorblat (Acme) trả 3,5 tỷ đô la Mỹ ngày 5 tháng 3, 2024.",
    ],
)
def test_a_lesson_teaches_our_conventions_however_the_translator_wrote(theirs, monkeypatch):
    pytest.importorskip("torch", reason="needs the extra train")
    from tomtat.training.compact import lessons

    marks = []
    monkeypatch.setattr(lessons, "mark", lambda *arguments: marks.append(mark(*arguments)) or marks[-1])
    pair = plain_pair("Zorblat (Acme) paid $3.5 billion on March 5, 2024.", theirs, "toy")
    _, target = lessons.marked_pair(pair, KNOWN, Random(1))
    assert not any(map(str.isdigit, target)) and "Acme" not in target
    assert "".join(written(target, marks[0].meanings)) == " Zorblat (Acme) trả 3,5 tỷ USD ngày 5 tháng 3 năm 2024."


def test_some_lessons_force_a_linked_phrase_as_a_term():
    pytest.importorskip("torch", reason="needs the extra train")
    from tomtat.training.compact.lessons import marked_pair

    pair, random = LinkedPair("The firm paid", "Công ty trả", "toy", bytes([1, 0, 1, 1, 2, 2])), Random(0)
    lessons = [marked_pair(pair, KNOWN, random) for _ in range(1000)]
    forced = [(source, target) for source, target in lessons if target[0] in WORDINGS and target[1:] == " trả"]
    assert forced
    assert all(f"{target[0]} firm{HINT} công ty{CLOSE}" in source.lower() for source, target in forced)


def test_a_pin_stands_before_a_word_and_before_its_vietnamese():
    pytest.importorskip("torch", reason="needs the extra train")
    from tomtat.training.compact.lessons import marked_pair

    pair, random = LinkedPair("The firm paid", "Công ty trả", "toy", bytes([1, 0, 1, 1, 2, 2])), Random(0)
    vietnamese = {"firm": "Công ty", "paid": "trả"}
    lessons = [lesson for _ in range(300) if set((lesson := marked_pair(pair, KNOWN, random))[0]) & set(PINS)]
    assert len(lessons) > 30
    for source, target in lessons:
        for pin in set(source + target) & set(PINS):
            word = re.search(f"{pin}[{COPIES}]? ([A-Za-z]+)", source)[1].lower()
            assert f"{pin} {vietnamese[word]}" in target
        if not set(target) & set(WORDINGS):
            assert "".join(written(target, {})) == " Công ty trả"


@pytest.mark.parametrize(("translation", "fewest", "most"), [("mỏ đá", 200, 200), ("con mồi", 20, 60)])
def test_a_hint_that_the_translation_does_not_take_is_seldom_shown(translation, fewest, most):
    pytest.importorskip("torch", reason="needs the extra train")
    from tomtat.training.compact.lessons import marked_pair

    pair, random = LinkedPair("quarry", translation, "toy"), Random(0)
    assert fewest <= sum(HINT in marked_pair(pair, KNOWN, random)[0] for _ in range(200)) <= most
