import pytest

from tomtat.summarization.forms import Form, detached, fluent, projected, prose, unstopped, without
from tomtat.text.candidate import Candidate
from tomtat.text.spans import Link, Span


def copied(sentence, form):
    """Whether each link joins the same letters."""
    pairs = ((form.text[k.output.start : k.output.end], sentence[k.source.start : k.source.end]) for k in form.links)
    return all(output.lower() == source.lower() for output, source in pairs)


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Grad A: Um, we we need the uh the red one.", "We need the red one."),
        ("Okay, it's it's, you know, not cheap.", "It's not cheap."),
        ("OSLO (Reuters) - The pier fell [2] at night.", "The pier fell at night."),
        *((same, same) for same in ("Uh-uh, it fell.", "A 5 um film fell.", "It had had no effect.", "Um.")),
        *((same, same) for same in ("No, you know, it fell.", "It has five, I mean, six legs.")),
        *((same, same) for same in ('The word "um" is short.', "The UM team won.", "Give vitamin A a try.")),
        ("We use the, um, old mode.", "We use the old mode."),
    ],
)
def test_furniture_and_stumbles_go_and_the_links_hold(sentence, said):
    form = fluent(prose(sentence))
    assert form.text == said
    assert copied(sentence, form)


@pytest.mark.parametrize(
    ("sentence", "alone"),
    [("However, iPhones sold.", "iPhones sold."), ("But it fell.", "It fell."), ("It, however, fell.", "It fell.")],
)
def test_a_connective_can_be_cut(sentence, alone):
    whole, cut = detached(prose(sentence), "en")
    assert (whole.text, cut.text) == (sentence, alone)
    assert copied(sentence, cut)


@pytest.mark.parametrize(("sentence", "headline"), [("Pier falls.", "Pier falls"), ("Rain in U.S.", "Rain in U.S.")])
def test_a_headline_has_no_full_stop(sentence, headline):
    assert unstopped(Form(prose(sentence))).output.text == headline


def test_a_translation_is_cut_only_between_its_phrases():
    english = "Today, rain fell"
    links = (Link(Span(0, 7), Span(0, 5)), Link(Span(7, 8), Span(5, 6)), Link(Span(9, 17), Span(7, 16)))
    whole = Form(prose(english), Candidate("Hôm nay, trời mưa", links))
    assert projected(whole, without(english, [Span(0, 7)])).text == "Trời mưa"
    assert projected(whole, without(english, [Span(11, 16)])) is None
