import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.text.splitting import LONGEST_SENTENCE, split_sentences


def split(text, language="en"):
    return [text[span.start : span.end] for span in split_sentences(text, language)]


@pytest.mark.parametrize(
    "marked",
    [
        "Prof. Quist met Sen. Bell on Oct. 3. | They talked.",
        "It is sold in the U.K. | The U.K. Government taxes it.",
        "It was built by I. K. Brunel. | Plan B. | It failed.",
        "The wall is 50 m. | Engineers checked it.",
        "We sell nails, bolts, etc. | Oak is extra.",
        "It opens at 9 a.m. Monday. | It shuts at 5 p.m. | Nobody stays.",
        "The answer was no. | He is No. 2 on the list.",
        "It grew E. coli in version 2.0.1. | pH fell.",
        '"Stop!" she cried. | "Why?" Omar asked. | He said "no." | She left.',
        "He waited ... and waited. | Nothing came... | Then it did.",
        "It fell (see p. 4. It is brief) at night. | (Nobody saw.) | We know.",
        "1. Cut the oak. | 2. Dry it.",
        "See www.example.org/a.Html?b=1. | Write to a.b@example.org. | Use ASP.NET now.",
        "It fell.[3] | It rose.² | It was rebuilt.4,5 | Nobody knows why.",
        "Yahoo! bought it. | Really?! | Yes.",
    ],
)
def test_english(marked):
    assert split(marked.replace(" | ", " ")) == marked.split(" | ")


@pytest.mark.parametrize(
    "marked",
    [
        "PGS. TS. Lê Văn An sống ở TP. Huế. | Ông dạy toán.",
        "Chợ bán cá, tôm, mực... | Khách rất đông.",
        "Cầu dài 50 m. | Giá vé là 5.000 đ. | Ai cũng đồng ý. | Xã sẽ xây thêm.",
        "Chị Ng. kể lại chuyện. | Anh T. không nói gì.",
    ],
)
def test_vietnamese(marked):
    assert split(marked.replace(" | ", " "), "vi") == marked.split(" | ")


def test_sentences_that_touch_are_parted():
    assert split("The river rose.Farmers left.") == ["The river rose.", "Farmers left."]


def test_text_without_stops_is_cut_at_pauses():
    pieces = split("the river rose over the bank at night, but nobody in the village woke " * 40)
    assert len(pieces) > 5
    assert all(piece.startswith("but ") for piece in pieces[1:])


PIECES = [*" \n\t.?!…。\"'“”()[]-—aAé1", "Mr", "U.S", "etc", "The", " . . .", "[1]", "word " * 90, "x" * 900, " " * 500]


@pytest.mark.parametrize("language", ["en", "vi"])
@given(text=st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
def test_any_text_splits_into_ordered_spans_that_lose_no_visible_character(language, text):
    end = 0
    for span in split_sentences(text, language):
        assert end <= span.start < span.end <= span.start + LONGEST_SENTENCE
        assert not text[end : span.start].strip()
        assert not text[span.start].isspace()
        assert not text[span.end - 1].isspace()
        end = span.end
    assert not text[end:].strip()
