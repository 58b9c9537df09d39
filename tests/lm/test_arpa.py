import math
from pathlib import Path

import numpy as np
import pytest

from tomtat.errors import CorpusError
from tomtat.lm.arpa import arpa_text
from tomtat.lm.kneser_ney import estimate
from tomtat.lm.ngram import advance
from tomtat.training.lm.ngrams import import_ngrams

# As another tool might leave it: unsorted, "b c" pruned from under "a b c", and "c" with a weight but no bigram.
FOREIGN = r"""Made by hand.
\data\
ngram 1=6
ngram 2=3
ngram 3=2

\1-grams:
-0.7 c -0.25
-99 <s> -0.3
-0.6 a -0.2
-0.5 b -0.1
-0.8 </s>
-1.5 <unk>

\2-grams:
-0.3 a b -0.15
-0.2 <s> a -0.05
-0.4 b </s>

\3-grams:
-0.1 a b c
-0.25 <s> a b

\end\
"""


def imported(text, max_ngrams=None):
    return import_ngrams(text.split("\n"), Path("model.arpa"), max_ngrams, quantize=False)


def random_sentences(vocabulary):
    random = np.random.default_rng(2)
    return [[*random.choice([*vocabulary[:6], "unseen"], length)] for length in random.integers(0, 10, 60)]


@pytest.mark.parametrize("settings", [{}, {"max_ngrams": 500}, {"max_ngrams": 500, "quantize": True}])
def test_kenlm_gives_the_same_probabilities(corpus, tmp_path, settings):
    kenlm = pytest.importorskip("kenlm")
    model = estimate(*corpus(30, 400), 5, **settings)
    (tmp_path / "model.arpa").write_text(arpa_text(model))
    peer = kenlm.Model(str(tmp_path / "model.arpa"))
    for sentence in random_sentences(model.vocabulary):
        expected = [score * math.log(10) for score, _, _ in peer.full_scores(" ".join(sentence))]
        assert model.word_scores(sentence) == pytest.approx(expected, abs=1e-4)


def test_a_probability_rounded_above_one_is_written_as_one(corpus):
    model = estimate(*corpus(30, 50), 2)
    model.tables.scores[model.index("w1")] = 0.02
    again = imported(arpa_text(model))
    assert again.unigram_scores()[again.index("w1")] == 0


@pytest.mark.parametrize(
    ("size", "order", "max_ngrams"), [(30, 4, None), (30, 4, 40), (30, 1, None), (66_000, 2, None)]
)
def test_a_model_comes_back_from_its_file(corpus, size, order, max_ngrams):
    words, offsets, vocabulary = corpus(size, 200)
    model = estimate(size - 1 - words, offsets, vocabulary, order, max_ngrams=max_ngrams)
    again = imported(arpa_text(model))
    for sentence in random_sentences(vocabulary[::-1]):
        assert again.score(sentence) == pytest.approx(model.score(sentence), abs=1e-4)


@pytest.mark.parametrize(
    ("sentence", "log10"),
    [
        ("a b c", -0.2 - 0.25 - 0.1 + (-0.25 - 0.8)),
        ("b c", (-0.3 - 0.5) + (-0.1 - 0.7) + (-0.25 - 0.8)),
        ("a b", -0.2 - 0.25 + (-0.15 - 0.4)),
        ("a x", -0.2 + (-0.05 - 0.2 - 1.5) - 0.8),
    ],
)
def test_a_file_with_gaps_backs_off_as_the_format_says(sentence, log10):
    assert imported(FOREIGN).score(sentence.split()) == pytest.approx(log10 * math.log(10), abs=1e-5)


def test_a_file_without_unk_gives_it_the_rarest_words_probability():
    model = imported(FOREIGN.replace("-1.5 <unk>\n", "").replace("1=6", "1=5"))
    assert model.unigram_scores()[model.unknown] == pytest.approx(-0.8 * math.log(10))


def test_an_imported_model_is_pruned_and_still_sums_to_one(corpus):
    model = imported(arpa_text(estimate(*corpus(15, 200), 4)), max_ngrams=150)
    assert 120 < len(model.tables.low) <= 150
    for state in range(len(model.tables.shorter)):
        assert sum(math.exp(advance(model.tables, state, word)[0]) for word in range(18)) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("-0.4 b </s>", "-0.4 b", "line 18"),
        ("-0.4 b </s>", "-0.4 b z", "line 18"),
        ("-0.4 b </s>", "0.4 b </s>", "line 18"),
        ("-0.4 b </s>", "nan b </s>", "line 18"),
        ("-0.4 b </s>", "-0,4 b </s>", "line 18"),
        ("-0.4 b </s>", "-0.4 b </s> 400", "line 18"),
        ("-0.4 b </s>", "", "miscounts"),
        ("\\end\\", "", "cut short"),
        ("</s>", "end", "lacks the unigram"),
        (FOREIGN, "\\data\\\n\\end\\", "lacks the unigram"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(good, bad, message):
    with pytest.raises(CorpusError, match=message):
        imported(FOREIGN.replace(good, bad))
