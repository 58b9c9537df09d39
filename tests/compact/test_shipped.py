"""The shipped network, and what the engine makes of any network's outputs."""

import pytest

import tomtat
from tomtat.storage.library import Library
from tomtat.translation.engine import Request
from tomtat.translation.engines.compact.engine import CompactEngine
from tomtat.translation.engines.compact.network import Network, Output


def ranked(monkeypatch, english, *outputs):
    """The texts in the engine's order, where the network likes each a little less than the one before."""
    found = [Output(text, -1 - 0.3 * n, 10, {}) for n, text in enumerate(outputs)]
    monkeypatch.setattr(Network, "outputs", lambda _, requests: [found] * len(requests))
    return [each.text for each in CompactEngine(Library()).translate([Request(english)])[0]]


@pytest.mark.parametrize("faulty", ["Bác sĩ đã mua một chiếc xe.", "Bác sĩ đã mua mua một chiếc xe mới."])
def test_an_output_that_drops_or_repeats_a_word_loses(monkeypatch, faulty):
    whole = "Bác sĩ đã mua một chiếc xe mới."
    assert ranked(monkeypatch, "The doctor bought a new car.", faulty, whole) == [whole, faulty]


def test_where_every_output_lacks_a_name_the_phrases_translate(monkeypatch):
    found = [Output("Họ đã rời đi.", -1, 10, {})]
    monkeypatch.setattr(Network, "outputs", lambda _, requests: [found] * len(requests))
    assert "Zorblat" in tomtat.translate("They have left Zorblat.").text


ENGLISH = "The old farmer sold his horse and bought a tractor."
WHOLE, SHORT = (f"Người nông dân già đã bán con ngựa của mình và mua{end}." for end in (" một chiếc máy kéo", ""))


def with_outputs(monkeypatch, *pinned):
    """The translated sentence, where the network drops the tractor unless that is pinned."""

    def outputs(_, requests):
        asked = [[span.of(ENGLISH) for span in request.pinned] for request in requests]
        return [list(pinned) if words == ["tractor"] else [Output(SHORT, -9, 15, {})] for words in asked]

    monkeypatch.setattr(Network, "outputs", outputs)
    return tomtat.translate(ENGLISH).sentences[0]


def test_a_dropped_word_is_pinned_and_comes_back(monkeypatch):
    sentence = with_outputs(monkeypatch, Output(WHOLE, -10, 19, {}))
    assert (sentence.text, list(sentence.warnings)) == (WHOLE, [])


@pytest.mark.parametrize("pinned", [(), (Output(WHOLE, -40, 19, {}),)])
def test_a_word_that_stays_dropped_is_named_once(monkeypatch, pinned):
    sentence = with_outputs(monkeypatch, *pinned)
    assert sentence.text == SHORT
    assert [each.code for each in sentence.warnings if each.detail == "tractor"] == ["omission"]


def test_a_short_label_is_left_to_the_phrases():
    assert CompactEngine(Library()).translate([Request("Signature")]) == [[]]
    assert tomtat.translate("Signature").text == tomtat.translate("Signature", translator="phrases").text


def test_the_default_is_compact_and_sets_marks_and_capitals_as_the_english_does():
    result = tomtat.translate("“The school is closed,” the teacher (a woman) said.")
    assert "compact" in result.signature
    assert result.text[0] == "“" and result.text[1].isupper()
    assert " ”" not in result.text and "( " not in result.text and "(" in result.text


@pytest.mark.parametrize("junk", ["... --- ...", "1 2 3 4 5 6", "xqzt vrrp kkjw zzpf"])
def test_junk_gets_no_invented_words(junk):
    assert set(tomtat.translate(junk, lines=True).text.lower().split()) <= set(junk.split())


@pytest.mark.parametrize(
    ("english", "kept"),
    [
        ("The court ruled that Section 12B of the 1998 Data Act was unlawful.", "12B"),
        ("• See § 4 of the annex for the full list.", "§"),
        ("• See § 4 of the annex for the full list.", "•"),
    ],
)
def test_a_figure_or_a_sign_that_is_no_literal_is_kept(english, kept):
    assert kept in tomtat.translate(english, lines=True).text


def test_an_idiom_that_takes_its_hint_has_dropped_no_word():
    (best, *_), *_ = CompactEngine(Library()).translate([Request("The old company has kicked the bucket.")])
    assert "xô" not in best.text.split()
    assert not any(span.start >= len("The old company has ") for span in best.uncovered)
