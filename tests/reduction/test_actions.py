import random

import pytest

from tomtat.reduction.actions import Configuration, oracle, short_tree
from tomtat.syntax.constituents import Tree

A, B, C, D, E = range(5)
# The thesis's figure 6.2, which rewrites a b c d e as b e a.
LONG = Tree(
    "G",
    A,
    (
        Tree("H", A),
        Tree("A", B, (Tree("C", B), Tree("B", C, (Tree("Q", C, (Tree("Z", C),)), Tree("R", D))), Tree("D", E))),
    ),
)
SHORT = Tree("G", B, (Tree("F", B, (Tree("K", B), Tree("H", E))), Tree("D", A)))
ACTIONS = (
    "DROP H; SHIFT; ASSIGN K; DROP B; SHIFT; ASSIGN H; REDUCE 2 F; RESTORE 2; SHIFT; ASSIGN D; REDUCE 2 G"
).split("; ")


def replayed(tree, actions):
    state = Configuration.start(tree)
    for action in actions:
        assert not state.is_final
        state = state.after(action)
    assert state.is_final
    return state


def test_the_thesis_example_replays():
    state = replayed(LONG, ACTIONS)
    assert state.built == (SHORT,)
    assert state.kept == (B, E, A)


def test_the_oracle_finds_the_thesis_derivation():
    assert oracle(LONG, SHORT) == ACTIONS


def random_tree(words, rng):
    if len(words) == 1:
        return Tree(rng.choice("ab"), words[0])
    cuts = sorted(rng.sample(range(1, len(words)), rng.randint(1, min(4, len(words) - 1))))
    parts = (words[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))
    return Tree(rng.choice("XY"), words[0], tuple(random_tree(part, rng) for part in parts))


@pytest.mark.parametrize("reorder", [False, True])
def test_the_oracles_actions_give_the_short_sentence(reorder):
    rng = random.Random(0)
    restores = 0
    for _ in range(300):
        n = rng.randint(2, 12)
        long = random_tree(range(n), rng)._replace(label="TOP")
        kept = rng.sample(range(n), rng.randint(1, n))
        kept = kept if reorder else sorted(kept)
        actions = oracle(long, short_tree(long, kept))
        assert replayed(long, actions).built[0].leaves() == kept
        restores += any(action.startswith("RESTORE") for action in actions)
    assert bool(restores) == reorder
