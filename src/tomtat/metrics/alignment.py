"""Word links against people's sure and possible ones (Och and Ney 2003)."""

from collections.abc import Iterable, Set
from typing import NamedTuple

Links = Set[tuple[int, int]]


class AlignmentScore(NamedTuple):
    precision: float  # |A ∩ P| / |A|
    recall: float  # |A ∩ S| / |S|
    error_rate: float  # 1 - (|A ∩ P| + |A ∩ S|) / (|A| + |S|)


def alignment_score(pairs: Iterable[tuple[Links, Links, Links]]) -> AlignmentScore:
    """Over the links of all pairs together, each given as (found, sure, possible)."""
    found_links = sure_links = found_sure = found_possible = 0
    for found, sure, possible in pairs:
        found_links += len(found)
        sure_links += len(sure)
        found_sure += len(found & sure)
        found_possible += len(found & (possible | sure))
    return AlignmentScore(
        found_possible / max(found_links, 1),
        found_sure / max(sure_links, 1),
        1 - (found_possible + found_sure) / max(found_links + sure_links, 1),
    )
