from tomtat.similarity.matching import best_matches
from tomtat.similarity.translated import TranslatedWords


class Table:
    PAIRS = (("ferry", "phà", 0.9), ("ferry", "của", 0.01), ("an", "một", 0.8), ("safe", "an", 0.4))

    def vietnamese(self, word):
        return {syllable: p for english, syllable, p in self.PAIRS if english == word}

    def english(self, word):
        return {english: p for english, syllable, p in self.PAIRS if syllable == word}


def test_translations_names_and_numbers_match_but_not_syllables_that_look_english():
    found = best_matches(
        TranslatedWords(Table())(["phà", "của", "an", "kim", "3.5"], ["ferry", "an", "safe", "kim", "3.5"])
    )
    assert {word: list(sources) for word, sources in found.items()} == {
        "phà": ["ferry"],
        "an": ["safe"],
        "kim": ["kim"],
        "3.5": ["3.5"],
    }
    assert found["phà"]["ferry"] < found["kim"]["kim"] == 1
