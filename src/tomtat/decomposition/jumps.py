"""The transitions of the hidden Markov model: each depends only on the kind of jump through the document."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from tomtat.decomposition.words import Integers, Words

NEAR = 3  # sentences; twice as many within a paragraph


class Jump(IntEnum):
    """From the likeliest to the least. The last two have fixed weights."""

    ADJACENT = 0
    LATER_IN_SENTENCE = 1
    EARLIER_IN_SENTENCE = 2
    NEAR_AHEAD = 3
    NEAR_BEHIND = 4
    OVERLAP = 5
    FAR = 6
    FREE = 7  # out of a path's start, or into its end
    NEVER = 8  # backwards in the summary


def jump_kinds(spans: Integers, document: Words, inverted: bool = False) -> NDArray[np.uint8]:
    """[to, from], for a start, then the states with these (start, end, first, stop), then an end.

    Where the summary's language has `inverted` phrases, a step to the word just before is as good as one ahead.
    """
    start, end, first, stop = spans.T
    sentence, paragraph = document.sentence[document.passage[first]], document.paragraph[document.passage[first]]
    ahead = sentence[:, None] - sentence
    near = abs(ahead) < np.where(paragraph[:, None] == paragraph, 2 * NEAR, NEAR)
    gap = first[:, None] - stop
    rules = {
        Jump.NEVER: start[:, None] < end,
        Jump.OVERLAP: (gap < 0) & (gap.T < 0),
        Jump.NEAR_AHEAD: near & (ahead > 0),
        Jump.NEAR_BEHIND: near & (ahead < 0),
        Jump.FAR: ~near,
        Jump.ADJACENT: gap == 0,
        Jump.LATER_IN_SENTENCE: (gap > 0) | (inverted & (gap.T == 0)),
    }
    kinds = np.full((len(spans) + 2,) * 2, Jump.NEVER, np.uint8)
    kinds[1:, 0] = kinds[-1, :-1] = Jump.FREE
    kinds[1:-1, 1:-1] = np.select(list(rules.values()), list(map(np.uint8, rules)), np.uint8(Jump.EARLIER_IN_SENTENCE))
    return kinds
