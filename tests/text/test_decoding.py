import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.text.decoding import decode, normalize


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@given(
    text=st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")) | st.text("aé£“”—…ệđ½×°© .", min_size=1)
)
def test_unicode_is_never_taken_for_a_code_page(encoding, text):
    assert decode(f"It {text}".encode(encoding)) == normalize(f"It {text}")


@pytest.mark.parametrize("text", ["£40", "It’s ½ price – “naïve”.", "São Paulo, Škoda and Ærø", "5 €"])
def test_windows_1252_is_never_taken_for_another_code_page(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("text", ["£40", "x → y ≥ 3"])
def test_signs_in_utf_8_are_not_taken_for_letters(text):
    assert decode(text.encode()) == text


def test_binary_is_not_text():
    assert decode(b"\x7fELF\0\0\0") is None
