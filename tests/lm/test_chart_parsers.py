from itertools import product

import numpy as np
import pytest

from tomtat.lm.cyk import cyk
from tomtat.lm.earley import earley
from tomtat.lm.grammar import grammar_of

S, NP, VP, PP, VERB, PREPOSITION = range(6)
RULES = {(S, NP, VP): 1, (PP, PREPOSITION, NP): 1, (VP, VERB, NP): 0.7, (VP, VP, PP): 0.3, (NP, NP, PP): 0.4}
LEXICON = {
    "astronomers": {NP: 0.1},
    "ears": {NP: 0.18},
    "stars": {NP: 0.18},
    "saw": {NP: 0.04, VERB: 1},
    "with": {PREPOSITION: 1},
}


def parses(rules, emission, symbol):
    """The probability of each tree, by listing them all."""
    if len(emission) == 1:
        return [emission[0, symbol]] if emission[0, symbol] else []
    return [
        probability * first * second
        for (parent, left, right), probability in rules.items()
        if parent == symbol
        for cut in range(1, len(emission))
        for first, second in product(parses(rules, emission[:cut], left), parses(rules, emission[cut:], right))
    ]


def emission_of(sentence):
    return np.array([[LEXICON[word].get(symbol, 0.0) for symbol in range(6)] for word in sentence.split()])


@pytest.mark.parametrize("parse", [cyk, earley])
def test_astronomers_saw_stars_with_ears(parse):
    grammar = grammar_of(np.eye(6)[S], np.array([*RULES]), [*RULES.values()])
    emission = emission_of("astronomers saw stars with ears")
    assert sorted(parses(RULES, emission, S)) == pytest.approx([0.0006804, 0.0009072])
    assert parse(grammar, emission) == pytest.approx(0.0009072 + 0.0006804)
    assert parse(grammar, emission_of("astronomers with saw stars")) == 0


@pytest.mark.parametrize("parse", [cyk, earley])
def test_random_grammars_against_listing_every_tree(parse):
    random, parsed = np.random.default_rng(0), 0
    for _ in range(60):
        rules = {tuple(rule): random.random() for rule in random.integers(0, 5, (9, 3))}
        start = random.random(5) * (random.random(5) < 0.5)
        emission = random.random((random.integers(1, 6), 5))
        emission *= random.random(emission.shape) < 0.6
        expected = sum(start[symbol] * sum(parses(rules, emission, symbol)) for symbol in range(5))
        assert parse(grammar_of(start, np.array([*rules]), [*rules.values()]), emission) == pytest.approx(expected)
        parsed += expected > 0
    assert parsed > 30
