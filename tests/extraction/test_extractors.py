from pathlib import Path

import numpy as np
import pytest

from tomtat.extraction.extractors import EXTRACTORS, load_extractor
from tomtat.extraction.families import VIEWS, Families, in_view
from tomtat.extraction.query import match_query
from tomtat.extraction.terms import read_terms
from tomtat.reading.documents import from_text
from tomtat.storage.library import Library

ARTICLE = (Path(__file__).parents[2] / "examples/article.txt").read_text("utf-8")
VIETNAMESE = "Thành phố sẽ xây một cây cầu mới. Cây cầu dài 900 mét. Người dân rất vui mừng."


def terms_of(*texts, language="en"):
    return read_terms([from_text(text, language) for text in texts], language)


@pytest.mark.parametrize("name", EXTRACTORS)
@pytest.mark.parametrize(
    ("text", "language"),
    [(ARTICLE, "en"), ("Rain.", "en"), ("It is. It is. It is.", "en"), ("1 2 3. 4 5 6.", "en"), (VIETNAMESE, "vi")],
    ids=["article", "word", "stop words", "numbers", "vietnamese"],
)
def test_every_sentence_gets_a_score_between_0_and_1(parser, name, text, language):
    terms = terms_of(text, language=language)
    assessment = load_extractor(Library(), language, lambda: parser, name)[0].assess(terms, 50, None)
    assert assessment.scores.shape == assessment.per_word.shape == (len(terms),)
    assert ((assessment.scores >= 0) & (assessment.scores <= 1)).all()
    assert np.isfinite(assessment.worth.gains).all()


@pytest.mark.parametrize("name", EXTRACTORS)
def test_the_lead_of_a_news_article_ranks_high(parser, name):
    scores = load_extractor(Library(), "en", lambda: parser, name)[0].assess(terms_of(ARTICLE), 50, None).scores
    assert 0 in np.argsort(-scores)[:3]


def test_saying_a_thing_again_is_worth_less(parser):
    terms = terms_of(ARTICLE)
    worth = load_extractor(Library(), "en", lambda: parser)[0].assess(terms, 50, None).worth
    gains = worth.unrepeating(terms, 50)
    assert (np.diff(gains) <= 1e-6).all()
    flood, barrier, both = worth.concepts(terms, terms.encode("flood barrier"))
    assert gains[both, 1] < 0 < min(gains[flood, 1], gains[barrier, 1])


def test_terms_are_stems_with_their_places():
    terms = terms_of('Ships sailed. He said "ships sink" (twice).', "A ship came?")
    assert terms.lengths.tolist() == [2, 5, 3]
    assert terms.position.tolist() == [0, 1, 0]
    assert terms.frequency[terms.vocabulary["ship"]] == 3
    assert np.flatnonzero(terms.quoted).tolist() == [4, 5]
    assert np.flatnonzero(terms.bracketed).tolist() == [6]
    assert terms.asks.tolist() == [False, False, True]


def test_the_two_views_share_out_the_ten_families(parser):
    families = Families(terms_of(ARTICLE + "\nThe barriers were costly, and the costs rose."), {})
    features = [feature for sentence in (0, 5, 20, 33) for feature in families.of(sentence, parser)]
    assert len({feature.split(":")[0] for feature in features}) == 10
    assert sorted(feature for view in VIEWS for feature in in_view(features, view)) == sorted(features)


def test_a_rare_word_of_a_query_counts_for_more():
    terms = terms_of("The city has ships. The city has trains. The city has buses. Some farms lie outside.")
    assert match_query(terms, [{"city": 1.0}, {"farm": 1.0}]).relevance.argmax() == 3
    assert match_query(terms, [{"volcano": 1.0}]) is None
