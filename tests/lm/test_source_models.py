import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.errors import MissingDependency, UsageError
from tomtat.lm import link_parser
from tomtat.lm.link_grammar import UNLINKED, attachments
from tomtat.lm.link_parser import WALL, LinkParser
from tomtat.lm.ngram import NgramModel
from tomtat.lm.pieces import pieces
from tomtat.lm.source_models import SOURCE_MODELS, load_source_model
from tomtat.storage.library import Library
from tomtat.text.model_words import model_words

PAIRS = [
    ("The police have arrested a man .", "The have police a arrested man ."),
    ("She said that the company would close .", "She that said company the close would ."),
    ("He did n't go to the meeting .", "He n't did to go meeting the ."),
]


@pytest.fixture(params=SOURCE_MODELS)
def source(request):
    if request.param == "link-grammar":
        request.getfixturevalue("link_grammar")
    return load_source_model(Library(), request.param)


def test_english_beats_the_same_words_out_of_order(source):
    for good, bad in PAIRS:
        assert source.score(good.split()) > source.score(bad.split())


@pytest.mark.parametrize(
    "words",
    [
        [],
        [""],
        [" "],
        ["\0"],
        ["\u200b"],
        ["a\ud800"],
        ["<s>", "</s>", "<unk>", WALL],
        ["x" * 5000],
        ["中文", "🙂", "\\", "%s"],
        ["("] * 70,
        ["the"] * 130,
    ],
    ids=range(11),
)
def test_any_input_has_a_finite_score_below_zero(source, words):
    assert -math.inf < source.score(words) < 0


def test_threads_get_the_same_scores(source):
    sentences = [sentence.split() for pair in PAIRS for sentence in pair] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(source.score, sentences)) == list(map(source.score, sentences))


def test_cyk_and_earley_agree_on_the_shipped_grammar():
    cyk, earley = (load_source_model(Library(), name) for name in ("pcfg", "earley"))
    for sentence in [*(sentence for pair in PAIRS for sentence in pair), "Zorbly , 3 Quuxes frobnicated ( twice )"]:
        assert cyk.score(sentence.split()) == pytest.approx(earley.score(sentence.split()))


def test_an_unknown_name_lists_the_models():
    with pytest.raises(UsageError, match="ngram, pcfg, earley, link-grammar"):
        load_source_model(Library(), "bert")


@given(st.lists(st.sampled_from(["word", "word", "word", ","]), max_size=80), st.integers(1, 20))
def test_pieces_are_short_and_make_up_the_sentence(words, longest):
    found = list(pieces(words, longest))
    assert [word for piece in found for word in piece] == words
    assert all(0 < len(piece) <= longest for piece in found)
    assert len(found) <= 1 or len(words) > longest


def test_the_cat_chased_a_snake(link_grammar):
    words, links = LinkParser().parse(["The", "cat", "chased", "a", "snake"])
    found = {(words[left], label[0], words[right]) for left, right, label in links}
    assert found >= {("The", "D", "cat"), ("cat", "S", "chased"), ("chased", "O", "snake"), ("a", "D", "snake")}


def test_each_word_is_attached_once_and_a_stray_one_is_unlinked(link_grammar):
    found = list(attachments(LinkParser(), ["The", "the", "cat", "ran", "."]))
    assert sorted(attachment.word for attachment in found) == [".", "cat", "ran", "the", "the"]
    assert [attachment.word for attachment in found if attachment.link == UNLINKED] == ["the"]


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr(link_parser, "_english", link_parser._english.__wrapped__)
    with pytest.raises(MissingDependency, match="apt-get install link-grammar"):
        LinkParser()


@pytest.mark.parametrize(
    ("name", "language", "good", "bad"),
    [
        ("lm-vi", "vi", "Chính phủ mới đã được thành lập.", "Mới chính phủ đã thành lập được."),
        ("lm-vi", "vi", "Ông Zxqwert cho biết.", "Ông cho Zxqwert biết."),
        ("lm-headline", "en", "Man charged with murder", "Man charged with the"),
    ],
)
def test_the_shipped_ngram_models_know_their_language(name, language, good, bad):
    model = Library().load(name, NgramModel.load)
    assert model.score(model_words(good, language)) > model.score(model_words(bad, language)) + 2
