import ctypes.util

import numpy as np
import pytest


@pytest.fixture(scope="session")
def corpus():
    """Makes (words, offsets, vocabulary) in which each word leans on the one before, as in a language."""

    def make(size, sentences, seed=0):
        random = np.random.default_rng(seed)
        offsets = np.concatenate([[0], np.cumsum(random.integers(0, 12, sentences))])
        steps = random.zipf(1.6, offsets[-1])
        words = np.where(random.random(len(steps)) < 0.5, steps, np.roll(steps, 1) * 3) % size
        return words.astype(np.int32), offsets, [f"w{number}" for number in range(size)]

    return make


@pytest.fixture(scope="session")
def link_grammar():
    if not ctypes.util.find_library("link-grammar"):
        pytest.skip("needs the system package link-grammar")
