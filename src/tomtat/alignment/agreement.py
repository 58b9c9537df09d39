"""Training both directions to agree (Liang, Taskar and Klein 2006), without losing one-to-many links.

The plain product of the two posteriors keeps only one-to-one links: the model that generates English can tie
"government" to "chính" or to "phủ", never to both. So here a link is also backed by the other direction's belief in the
links just before and after it, as far as this direction holds those too.
"""

import numpy as np

from tomtat.alignment.shards import Direction, Floats, grid
from tomtat.jit import kernel

_MAX_REACH = 0.4
_EVEN = 1.1  # up to this ratio of lengths, words are taken to pair off one to one


def training_reach(pairs: Direction) -> float:
    """Backing from neighbours also lets rare words collect runs of others: allow only what the lengths call for."""
    surplus = len(pairs.generated) / max(len(pairs.given), 1) - _EVEN
    return min(max(surplus, 0.0), _MAX_REACH)


@kernel
def agreed(pairs: Direction, own: Floats, other: Floats, reach: float) -> Floats:
    """This direction's posteriors, each times its backing from the other direction.

    The backing of (j, i) is Σₖ other[k, i] · Π reach · own[m, i], over the m from k up to j, without j.
    """
    result = np.empty(len(own), np.float32)
    for n in range(len(pairs.cell_offsets) - 1):
        p, q, product = grid(own, pairs, n), grid(other, pairs, n), grid(result, pairs, n)
        generated, given = p.shape
        run = np.zeros(given, np.float32)
        for j in range(generated):
            for i in range(given):
                product[j, i] = q[j, i] + run[i]
                run[i] = product[j, i] * p[j, i] * reach
        run = np.zeros(given, np.float32)
        for j in range(generated - 1, -1, -1):
            for i in range(given):
                product[j, i] = p[j, i] * (product[j, i] + run[i])
                run[i] = (q[j, i] + run[i]) * p[j, i] * reach
    return result
