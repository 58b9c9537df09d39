import random

import numpy as np
import pytest

from tomtat.alignment.sentences import KINDS, _Scorer, align_sentences


def sentences(draw, count):
    return [[f"w{draw.randrange(400)}" for _ in range(draw.randint(3, 20))] for _ in range(count)]


def best_by_brute_force(scorer, i, j):
    def score(taken, given):
        fit = scorer.fit(range(i - taken, i), np.array([j - given]), np.array([j]))[0] if taken and given else 0
        return best_by_brute_force(scorer, i - taken, j - given) + KINDS[taken, given] + fit

    return max((score(taken, given) for taken, given in KINDS if taken <= i and given <= j), default=0)


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (1, 4), (4, 4), (4, 3)])
def test_the_beads_cover_both_texts_with_the_best_score(shape):
    draw = random.Random(0)
    source, target = (sentences(draw, count) for count in shape)
    beads = align_sentences(source, target)
    assert [n for bead in beads for n in bead.source] == list(range(len(source)))
    assert [n for bead in beads for n in bead.target] == list(range(len(target)))
    best = best_by_brute_force(_Scorer(source, target, lambda _: None), *shape)
    assert sum(bead.score for bead in beads) == pytest.approx(best)


def test_lost_and_joined_sentences_are_found_through_the_word_table():
    source = sentences(random.Random(1), 200)
    target = [[word.upper() for word in sentence] for sentence in source]
    target[150:152] = [target[150] + target[151]]
    del target[20]
    beads = align_sentences(source, target, lambda word: {word.upper(): 0.9})
    unusual = [(list(bead.source), list(bead.target)) for bead in beads if len(bead.source) != len(bead.target)]
    assert unusual == [([20], []), ([150, 151], [149])]
