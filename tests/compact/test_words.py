from tomtat.training.compact.words import known_words
from tomtat.training.transformer.pairs import LinkedPair
from tomtat.translation.dictionary import Dictionary, Sense

LEXICON = {"delved": "hốc", "debated": "nghi ngờ", "quarry": "mỏ đá", "williams": "william"}
HINTS = {"delve": "đi sâu", "debate": "tranh luận", "hedge one's bets": "phòng hờ", "tie-up": "liên kết"}


def known():
    lexicon = Dictionary.of({(word, "other"): [Sense(sense, 0)] for word, sense in LEXICON.items()})
    return known_words([LinkedPair("the debate", "cuộc tranh luận", "toy")] * 100, lexicon, HINTS)


def test_the_lexicon_serves_only_where_no_form_of_a_word_is_common_or_has_a_hint():
    hints = {word: known().hint(word) for word in ["debate", *LEXICON]}
    assert hints == {"debate": None, "debated": None, "delved": "đi sâu", "quarry": "mỏ đá", "williams": None}


def test_an_expression_is_stored_as_its_tokens():
    found = known().senses.expressions("the tie - up hedged our bets".split())
    assert {each.hint for each in found} == {"liên kết", "phòng hờ"}
