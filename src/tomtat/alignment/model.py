"""What EM asks of an alignment model."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment.shards import Direction, Floats

Counts = NDArray[np.float64]


class Model(Protocol):
    """All of one direction's parameters but the lexical ones: where words go, and how many."""

    def expect(self, pairs: Direction, cells: Floats, nulls: Floats) -> Counts:
        """The E-step. Turns t(generated | given) in `cells`, and t(generated | null) in `nulls`, into posteriors.

        Gives the expected counts of the model's own events.
        """

    def maximise(self, counts: Counts) -> "Model":
        """The M-step, from the sum of what `expect` gave."""
