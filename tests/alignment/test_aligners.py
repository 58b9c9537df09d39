from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tomtat.alignment import pieces, shards
from tomtat.alignment.aligners import ALIGNERS, align
from tomtat.alignment.corpus import encode, encode_pairs
from tomtat.alignment.symmetrise import grow_diag_final_and
from tomtat.metrics.alignment import alignment_score

every_aligner = pytest.mark.parametrize("method", ALIGNERS)


def error_rate(found, links):
    return alignment_score((set(found.links(n)), set(true), set()) for n, true in enumerate(links)).error_rate


@every_aligner
def test_a_cipher_is_broken(cipher, method):
    pairs, links = cipher(300)
    assert error_rate(align(*encode_pairs(pairs), method), links) < 0.01


@every_aligner
def test_any_number_of_workers_gives_the_same_bits(cipher, monkeypatch, method):
    monkeypatch.setattr(shards, "CELLS_PER_SHARD", 700)
    sides = encode_pairs(cipher(120)[0])
    assert len(shards.cut(*sides)) > 8
    with ThreadPoolExecutor(2) as executor:
        first, *others = align(*sides, method), align(*sides, method, 5), align(*sides, method, 3, executor=executor)
    for other in others:
        assert other.pharaoh() == first.pharaoh()
        assert np.array_equal(other.scores, first.scores)
        assert all(map(np.array_equal, other.lexicon.arrays().values(), first.lexicon.arrays().values()))


def test_the_size_of_a_shard_changes_only_the_rounding(cipher, monkeypatch):
    sides = encode_pairs(cipher(120)[0])
    whole = align(*sides)
    monkeypatch.setattr(shards, "CELLS_PER_SHARD", 700)
    assert align(*sides).lexicon.target_given_source == pytest.approx(whole.lexicon.target_given_source, abs=1e-4)


def test_the_lexicon_holds_probabilities_with_the_translation_first(cipher):
    lexicon = align(*encode_pairs(cipher(300)[0])).lexicon
    assert np.bincount(lexicon.source, lexicon.target_given_source).max() <= 1
    assert np.bincount(lexicon.target, lexicon.source_given_target).max() <= 1
    best = lexicon.pruned(0.5)
    words = zip(best.source, best.target, strict=True)
    assert {(best.source_vocabulary[s], best.target_vocabulary[t]) for s, t in words} == {
        (f"s{n}", f"t{n}") for n in range(60)
    }


def test_a_prior_aligns_pairs_too_few_to_learn_from(cipher):
    prior = align(*encode_pairs(cipher(300)[0])).lexicon
    pairs, links = cipher(4, seed=1)
    assert error_rate(align(*encode_pairs(pairs), prior=prior), links) == 0
    assert error_rate(align(*encode_pairs(pairs)), links) > 0.1


def test_a_word_is_linked_to_both_its_syllables(cipher):
    pairs = [(source, [f"{word}{part}" for word in source for part in "ab"]) for source, _ in cipher(300)[0]]
    links = [[(j // 2, j) for j in range(len(target))] for _, target in pairs]
    assert error_rate(align(*encode_pairs(pairs)), links) < 0.05


def test_pairs_that_are_no_translations_score_lower(cipher):
    pairs, _ = cipher(300)
    strangers = [(pairs[n][0], pairs[n + 1][1]) for n in range(10)]
    scores = align(*encode_pairs(strangers + pairs)).scores
    assert 0 <= np.median(scores[:10]) < 0.9 < scores[10:].min() <= scores.max() <= 1


@every_aligner
@pytest.mark.parametrize("pairs", [[([], [])], [(["a"], []), ([], ["b"])], [([], ["b"]), (["a"], ["a"]), ([], [])]])
def test_a_pair_with_an_empty_side_keeps_its_place(method, pairs):
    found = align(*encode_pairs(pairs), method)
    assert found.pharaoh().splitlines() == ["0-0" if all(pair) else "" for pair in pairs]
    assert np.isfinite(found.scores).all()


@every_aligner
@pytest.mark.parametrize("shape", [(1, 300), (300, 1), (150, 150)])
def test_lopsided_and_repetitive_pairs_give_links_inside_them(method, shape):
    found = align(*encode_pairs([(["a"] * shape[0], ["b"] * shape[1])]), method)
    assert all(0 <= i < shape[0] and 0 <= j < shape[1] for i, j in found.links(0))
    assert 0 <= found.scores[0] <= 1
    assert np.isfinite(found.lexicon.target_given_source).all()


def test_a_very_long_pair_is_aligned_in_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "LONGEST", 20)
    words = [f"w{n}" for n in range(95)]
    found = align(*encode_pairs([(words[:3], words[:3]), (words, words)]))
    assert [found.links(0), found.links(1)] == [[(i, i) for i in range(length)] for length in (3, 95)]


def test_case_and_the_place_of_a_tone_mark_do_not_matter():
    source, target = encode_pairs([(["Peace"], ["hoà"]), (["PEACE"], ["Hòa"]), (["peace"], ["ho\u0300a"])])
    assert len(source.vocabulary) == len(target.vocabulary) == 1


def test_sides_of_different_lengths_are_refused():
    with pytest.raises(ValueError, match="cannot be paired"):
        align(encode([["a"]]), encode([]))


def test_grow_diag_final_and():
    """Both directions have the links marked 2, and one direction those marked 1."""
    votes = np.array([[2, 1, 0, 0, 0], [0, 1, 2, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 1]])
    linked = (votes == 2).astype(np.float32)
    grow_diag_final_and(linked, (votes > 0).astype(np.float32))
    assert np.argwhere(linked).tolist() == [[0, 0], [0, 1], [1, 2], [3, 4]]


def test_the_error_rate_is_och_and_neys():
    score = alignment_score([({(0, 0), (1, 1), (2, 2)}, {(0, 0), (3, 3)}, {(1, 1)})])
    assert score == pytest.approx((2 / 3, 1 / 2, 1 - 3 / 5))
