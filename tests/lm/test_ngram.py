import math
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from tomtat.errors import ModelError
from tomtat.lm.kneser_ney import Emphasis, estimate, estimate_levels
from tomtat.lm.ngram import END, START, UNKNOWN, NgramModel, advance
from tomtat.lm.packing import pack
from tomtat.lm.pruning import _losses, _subset
from tomtat.storage.folder import open_model, write_model


def sentences_of(words, offsets, vocabulary):
    return [[vocabulary[word] for word in words[start:end]] for start, end in pairwise(offsets)]


def distribution(model, state):
    return np.exp([advance(model.tables, state, word)[0] for word in range(len(model.vocabulary))], dtype=np.float64)


def state_after(model, words, state=0):
    for word in words:
        state = advance(model.tables, state, model.index(word))[1]
    return state


class TextbookKneserNey:
    """The equations of Chen and Goodman, on dictionaries."""

    def __init__(self, sentences, size, order):
        self.size, self.order = size, order
        marked = [(START, *sentence, END) for sentence in sentences]
        raw = Counter(s[i : i + n] for s in marked for n in range(1, order + 1) for i in range(len(s) - n + 1))
        before = Counter(ngram[1:] for ngram in raw)
        self.counts = {g: c if len(g) == order or g[0] == START else before[g] for g, c in raw.items() if g != (START,)}
        self.counts_of_counts = Counter((len(ngram), count) for ngram, count in self.counts.items())

    def discount(self, ngram):
        k, n = min(3, self.counts[ngram]), [self.counts_of_counts[len(ngram), count] for count in range(5)]
        discount = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k] if n[k] and n[1] + n[2] else 0
        return discount if 0 < discount < k else k / 2

    def probability(self, context, word):
        lower = self.probability(context[1:], word) if context else 1 / self.size
        followers = [ngram for ngram in self.counts if ngram[:-1] == context]
        if not followers:
            return lower
        ngram = (*context, word)
        own = self.counts[ngram] - self.discount(ngram) if ngram in self.counts else 0
        return (own + sum(map(self.discount, followers)) * lower) / sum(map(self.counts.get, followers))

    def score(self, sentence):
        marked = (START, *sentence, END)
        contexts = [marked[max(0, end - self.order + 1) : end] for end in range(1, len(marked))]
        return sum(map(math.log, map(self.probability, contexts, marked[1:])))


@pytest.mark.parametrize(("size", "count", "order"), [(40, 150, 3), (12, 40, 5), (3, 60, 7), (9, 2, 4), (20, 30, 1)])
def test_scores_are_those_of_the_equations(corpus, size, count, order):
    text = corpus(size, count)
    model, textbook = estimate(*text, order), TextbookKneserNey(sentences_of(*text), size + 2, order)
    for sentence in [*sentences_of(*corpus(size, 6, seed=1)), sentences_of(*text)[0], ["w1", "never seen"]]:
        assert model.score(sentence) == pytest.approx(textbook.score(sentence), abs=1e-3)


@pytest.mark.parametrize("count", [0, 1, 200])
@pytest.mark.parametrize(
    ("settings", "tolerance"),
    [({}, 1e-5), ({"max_ngrams": 300}, 1e-5), ({"max_ngrams": 1}, 1e-5), ({"max_ngrams": 300, "quantize": True}, 0.03)],
)
def test_every_state_sums_to_one(corpus, count, settings, tolerance):
    model = estimate(*corpus(25, count), 4, emphases=[Emphasis(np.arange(count) % 3 == 1, 0.4)], **settings)
    for state in range(len(model.tables.shorter)):
        assert distribution(model, state).sum() == pytest.approx(1, abs=tolerance)


def test_a_seen_ngram_has_the_mixture_of_its_models_probabilities(corpus):
    words, offsets, vocabulary = corpus(20, 100)
    whole, part = (estimate(words[: offsets[n]], offsets[: n + 1], vocabulary, 3) for n in (100, 30))
    mixed = estimate(words, offsets, vocabulary, 3, emphases=[Emphasis(np.arange(100) < 30, 0.25)])
    for sentence in sentences_of(words, offsets, vocabulary):
        expected = 0.75 * np.exp(whole.word_scores(sentence)) + 0.25 * np.exp(part.word_scores(sentence))
        assert np.exp(mixed.word_scores(sentence)) == pytest.approx(expected, rel=1e-3)


def test_states_forget_what_cannot_matter():
    model = estimate(np.array([0, 1, 2, 3, 1]), np.array([0, 3, 5]), list("abcd"), 3)
    assert state_after(model, "cb") == state_after(model, "b") != state_after(model, "ab")
    assert state_after(model, "dab") == state_after(model, "ab")
    assert state_after(model, ["a", "unknown"]) == state_after(model, ["c", END]) == 0
    assert model.start == state_after(model, [START]) != 0


def test_unk_in_the_text_is_a_word_with_contexts():
    model = estimate(np.array([0, 1, 2] * 5), np.arange(0, 16, 3), ["mr", UNKNOWN, "said"], 3)
    assert model.vocabulary == ["mr", UNKNOWN, "said", START, END]
    assert model.score(["mr", "nguyen", "said"]) > model.score(["nguyen", "mr", "said"]) + 3


def test_words_that_share_their_low_16_bits_stay_apart():
    small = np.array([0, 1, 0, 2, 0, 2, 3, 0])
    numbers = np.array([7, 5, 5 + 65536, 65536 + 7])
    vocabulary = list(map(str, range(70_000)))
    wide, narrow = (estimate(words, np.array([0, 8]), vocabulary, 3) for words in (numbers[small], small))
    for sentence in ([0, 1], [0, 2], [3, 2], [3, 0, 2]):
        assert wide.score(map(str, numbers[sentence])) == pytest.approx(narrow.score(map(str, sentence)))


def test_pruning_loss_is_the_relative_entropy(corpus):
    words, offsets, vocabulary = corpus(8, 30)
    vocabulary += [START, END, UNKNOWN]
    levels, frequencies = estimate_levels(words, offsets, vocabulary, 2)
    full, losses = pack(levels, vocabulary), _losses(levels[1], levels[0], frequencies[0])
    for bigram, context in enumerate(levels[1].ngrams.prefix):
        pruned = pack(_subset(levels, [np.arange(len(losses)) != bigram]), vocabulary)
        p, q = (distribution(model, state_after(model, [vocabulary[context]])) for model in (full, pruned))
        assert losses[bigram] == pytest.approx(frequencies[0][context] * p @ np.log(p / q), abs=1e-6)


def test_pruning_meets_its_size_and_costs_more_the_further_it_goes(corpus):
    text, sizes = corpus(60, 3000), (2000, 300, 80)
    models = [estimate(*text, 3, max_ngrams=size) for size in sizes]
    assert all(0.9 * size <= len(model.tables.low) <= size for model, size in zip(models, sizes, strict=True))
    scores = [sum(map(model.score, sentences_of(*text)[:200])) for model in models]
    assert scores[0] > scores[1] > scores[2]


def stored(folder, arrays):
    write_model(folder / "model", "lm", arrays, languages=["en"], settings={}, data=[])
    return open_model(folder / "model")


def test_eight_bits_hold_a_weight_of_one_exactly(corpus):
    tables = estimate(*corpus(30, 400), 5, max_ngrams=500, quantize=True).tables
    assert tables.scores[tables.codes[len(tables.low)]] == 0  # the empty context's


def test_several_models_share_a_folder(corpus, tmp_path):
    exact, quantized = estimate(*corpus(20, 50), 3), estimate(*corpus(30, 80), 4, quantize=True)
    folder = stored(tmp_path, exact.arrays() | quantized.arrays("class."))
    for model, loaded in [(exact, NgramModel.load(folder)), (quantized, NgramModel.load(folder, "class."))]:
        assert (loaded.order, loaded.start, loaded.vocabulary) == (model.order, model.start, model.vocabulary)
        assert loaded.score(["w1", "w3", "w2"]) == model.score(["w1", "w3", "w2"])


@pytest.mark.parametrize("name", ["first", "shorter", "targets", "low", "codes", "scores", "vocabulary"])
def test_tables_that_would_send_the_kernel_astray_are_refused(corpus, tmp_path, name):
    arrays = estimate(*corpus(20, 50), 3, quantize=True).arrays()
    if arrays[name].dtype == np.uint32:
        arrays[name][3] = 1 << 30
    else:
        arrays[name] = arrays[name][3:]
    with pytest.raises(ModelError, match="damaged"):
        NgramModel.load(stored(tmp_path, arrays))
