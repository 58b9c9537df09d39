import pytest

from tomtat.errors import MissingDependency
from tomtat.similarity.matching import best_matches
from tomtat.similarity.wordnet import load_wordnet


@pytest.fixture(scope="module")
def similarity():
    try:
        wordnet = load_wordnet()
    except MissingDependency:
        pytest.skip("needs WordNet (apt install wordnet-base)")
    return lambda word, source: best_matches(wordnet.similar_words([word], [source])).get(word, {}).get(source, 0)


@pytest.mark.parametrize("pair", ["cars automobile", "bought purchased", "geese goose", "dental tooth", "poodle dog"])
def test_related_words_match_in_any_inflection(similarity, pair):
    assert 0 < similarity(*pair.split()) < 1


@pytest.mark.parametrize("pair", ["hot cold", "monday tuesday", "in indium", "million billion", "ferry xyzzy"])
def test_opposites_and_neighbours_do_not(similarity, pair):
    assert similarity(*pair.split()) == 0


def test_a_synonym_is_closer_than_a_broader_word(similarity):
    assert similarity("car", "automobile") > similarity("poodle", "dog")
