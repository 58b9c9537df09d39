"""Word alignment of a parallel corpus, by a method's name."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment.corpus import Corpus, offsets_of
from tomtat.alignment.em import Mapper
from tomtat.alignment.hmm import Hmm
from tomtat.alignment.ibm2 import Ibm1, Ibm2
from tomtat.alignment.lexicon import Lexicon
from tomtat.alignment.model import Model
from tomtat.alignment.symmetrise import decode
from tomtat.alignment.training import Training
from tomtat.errors import chosen


class Stage(NamedTuple):
    start: Callable[[int], Model]  # from the size of the given side's vocabulary
    passes: int


ALIGNERS = {
    "ibm1": [Stage(lambda _: Ibm1(), 5)],
    "ibm2": [Stage(lambda _: Ibm1(), 1), Stage(lambda _: Ibm2(), 4)],
    "hmm": [Stage(lambda _: Ibm1(), 3), Stage(Hmm.initial, 4)],
}
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, slots=True)
class Alignments:
    """Pair n's links are k in offsets[n]..offsets[n + 1]: positions source[k] and target[k], sorted in that order."""

    source: NDArray[np.int32]
    target: NDArray[np.int32]
    offsets: NDArray[np.int64]
    scores: NDArray[np.float32]  # [pair], 0 to 1: the share of its words that both directions link alike
    lexicon: Lexicon

    def __len__(self) -> int:
        return len(self.scores)

    def links(self, n: int) -> list[tuple[int, int]]:
        own = slice(self.offsets[n], self.offsets[n + 1])
        return list(zip(self.source[own].tolist(), self.target[own].tolist(), strict=True))


def align(
    source: Corpus,
    target: Corpus,
    method: str = "hmm",
    workers: int = 1,
    *,
    prior: Lexicon | None = None,
    executor: Executor | None = None,
    progress: Callable[[list[int], str], Iterable[int]] = lambda passes, _: passes,
) -> Alignments:
    """Trains on the pairs and links their words; the result is the same for any number of workers.

    A `prior` from a larger corpus, matched by spelling, lets a few pairs be aligned well. An `executor` replaces the
    threads. `progress` wraps each model's passes.
    """
    stages = chosen("aligner", method, ALIGNERS)
    if len(source) != len(target):
        raise ValueError(f"{len(source)} source sentences cannot be paired with {len(target)} target sentences")
    with ThreadPoolExecutor(workers) as threads:
        mapper = Mapper(executor or threads, workers)
        training = Training(source, target, prior, mapper)
        for stage in stages:
            models = [stage.start(len(given.vocabulary)) for given in (source, target)]
            training.start(models)
            for _ in progress(list(range(stage.passes)), f"Aligning words: {type(models[0]).__name__.upper()}"):
                training.iterate(agree=True)
        sources, targets, counts, scores = map(np.concatenate, zip(*mapper(decode, training.jobs()), strict=True))
    return Alignments(sources, targets, offsets_of(counts), scores, training.lexicon().pruned(_NEGLIGIBLE))
