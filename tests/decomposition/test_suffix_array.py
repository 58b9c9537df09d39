import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tomtat.decomposition.suffix_array import SuffixArray

WORDS = st.sampled_from([0, 1, 2, 300, 70_000])  # of one, two and four bytes


@given(st.lists(WORDS, min_size=1, max_size=40), st.lists(WORDS, max_size=6))
def test_the_longest_prefix_and_its_places_equal_a_scan(text, phrase):
    def places(length):
        return [start for start in range(len(text)) if text[start : start + length] == phrase[:length]]

    longest = max(length for length in range(len(phrase) + 1) if places(length))
    length, found = SuffixArray(np.array(text)).longest_prefix(phrase, 100)
    assert (length, sorted(found)) == (longest, places(longest) if longest else [])


def test_no_more_places_than_asked_for():
    assert len(SuffixArray(np.zeros(500, int)).longest_prefix([0, 0], 3)[1]) == 3
