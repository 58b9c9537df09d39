from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.translation.engines.compact.senses import Senses

HEADWORDS = ["take off", "take * to task", "lose one's nerve", "firing squad", "top gear", "Deep South", "take off for"]
SENSES = Senses(sorted(f"{headword}\tnghĩa" for headword in HEADWORDS))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("the jet took off", ["take off"]),
        ("Taking off , he lost his nerve", ["take off", "lose one's nerve"]),
        ("she takes the whole board to task", ["take * to task"]),
        ("she takes it , to task", []),
        ("two firing squads in the Deep South", ["firing squad", "Deep South"]),
        ("a fire squad in the deep south", []),
        ("the host of Top Gear", []),
        ("it took off for Hue", ["take off for"]),
    ],
)
def test_an_expression_is_found_in_any_form_but_not_in_a_name(sentence, expected):
    found = sorted(SENSES.expressions(sentence.split()))
    assert [each.headword for each in found] == expected


@given(
    st.lists(st.sampled_from(["x", "y", "z"]), max_size=9),
    st.sets(st.from_regex(r"[xyz]( (\* )?[xyz]){1,2}", fullmatch=True), max_size=4),
)
def test_no_expression_that_brute_force_finds_is_left_out_but_for_one_as_long(words, headwords):
    def headword(places):
        steps = (f" {'* ' * (b - a > 1)}{words[b]}" if b - a <= 4 else "?" for a, b in pairwise(places))
        return words[places[0]] + "".join(steps)

    everything = [p for size in (2, 3) for p in combinations(range(len(words)), size) if headword(p) in headwords]
    found = [each.places for each in Senses(sorted(f"{h}\tv" for h in headwords)).expressions(words)]
    assert set(found) <= set(everything)
    assert all(set(one).isdisjoint(other) for one, other in combinations(found, 2))
    assert all(any(set(own) & set(places) and len(own) >= len(places) for own in found) for places in everything)
