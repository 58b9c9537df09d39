from tomtat.text.marks import Pair, is_word, paired
from tomtat.text.tokens import tokenize


def test_quotes_and_brackets_pair_and_apostrophes_do_not():
    assert paired(tokenize("“The workers' pay (all) fell”")) == [Pair(5, 7, False), Pair(0, 9, True)]


def test_a_quotation_may_open_or_close_in_another_sentence():
    assert paired(tokenize('It fell," he said, "and')) == [Pair(-1, 3, True), Pair(7, 9, True)]


def test_hyphens_and_minus_signs_are_words_and_dashes_are_not():
    tokens = tokenize("A well-known low - (-5%).")
    words = [token.text for token, word in zip(tokens, is_word(tokens, paired(tokens)), strict=True) if word]
    assert words == ["A", "well", "-", "known", "low", "-", "5", "%"]
