"""The two lexical tables, t(target | source) and t(source | target)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment.shards import Floats


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Sparse: entry k is the word pair (source[k], target[k]). `align` sorts them by source, then by target."""

    source_vocabulary: Sequence[str]
    target_vocabulary: Sequence[str]
    source: NDArray[np.int32]
    target: NDArray[np.int32]
    target_given_source: Floats
    source_given_target: Floats

    def pruned(self, threshold: float) -> "Lexicon":
        """The entries that reach the threshold in either direction."""
        kept = np.maximum(self.target_given_source, self.source_given_target) >= threshold
        return replace(
            self,
            source=self.source[kept],
            target=self.target[kept],
            target_given_source=self.target_given_source[kept],
            source_given_target=self.source_given_target[kept],
        )
