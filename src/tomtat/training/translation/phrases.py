"""From the occurrences of phrase pairs to a scored and pruned table."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.rewriting.phrase_table import ORIENTATION_STEP, SCORE_STEPS
from tomtat.training.translation.bitext import Bitext
from tomtat.training.translation.filters import faithful, plausible

_MOST_CHOICES = 20  # target phrases for one source phrase
_DISCOUNTS = np.array([0, 0.8, 1.1, 1.3], np.float32)  # Kneser-Ney's, for counts of 1, 2, and 3 or more
_RANKING = np.array([1, 0.4, 0.3, 0.3, 0.3], np.float32)  # rough weights of the scores, to choose what is kept


class Pairs(NamedTuple):
    """Distinct phrase pairs, each shown by its best-linked occurrence."""

    instances: NDArray[np.void]
    counts: NDArray[np.int64]
    scores: NDArray[np.uint8]  # [pair, score], as `PhraseTable` stores them
    orientations: NDArray[np.uint8]  # [pair, 2]

    def only(self, chosen: NDArray[np.bool_] | NDArray[np.int64]) -> "Pairs":
        return Pairs._make(column[chosen] for column in self)


def score_pairs(bitext: Bitext, instances: NDArray[np.void]) -> Pairs:
    """Relative frequencies of weighted counts, smoothed by Kneser-Ney (Foster et al., 2006), and lexical weights."""
    instances = instances[np.lexsort((instances["target_hash"], instances["source_hash"]))]
    firsts = _run_starts(instances["source_hash"], instances["target_hash"])
    counts = np.diff(firsts, append=len(instances))
    weights = np.repeat(bitext.weights, bitext.words.lengths)[instances["source"]]
    weighted = np.add.reduceat(weights, firsts)
    lexical = _lexical_weights(bitext, instances)
    quality = lexical.sum(1)
    best = np.flatnonzero(quality == np.maximum.reduceat(quality, firsts).repeat(counts))
    best = best[best.searchsorted(firsts)]
    source, target = (
        np.unique(instances[side][firsts], return_inverse=True)[1] for side in ("source_hash", "target_hash")
    )
    discounted = weighted * (1 - _DISCOUNTS[np.minimum(counts, 3)] / counts)
    logs = [np.log(_smoothed(weighted, discounted, *sides)) for sides in ((source, target), (target, source))]
    domain = np.log((weighted + weights.mean()) / (counts + 1) / weights.max())
    scores = np.column_stack(
        [_code(v, step) for v, step in zip((*logs, *lexical[best].T, domain), SCORE_STEPS, strict=True)]
    )
    orientations = [_orientation_codes(instances[way], firsts, counts, source) for way in ("back", "forward")]
    return Pairs(instances[best], counts, scores, np.column_stack(orientations))


def pruned(bitext: Bitext, pairs: Pairs, most: int) -> Pairs:
    """The pairs that pass the guards, a source's best few, and of those seen once the short and well-linked."""
    lengths = pairs.instances["source_length"].astype(np.float32)
    costs = pairs.scores * SCORE_STEPS
    worth = 4 * np.log(pairs.counts) - 2 * lengths + 20 * (lengths == 1) - costs[:, 0] / 2 - costs[:, 4]
    worth -= costs[:, 2:4].sum(1) / (lengths + pairs.instances["target_length"])
    pairs = pairs.only(np.argsort(-worth, kind="stable")[: most * 5 // 4])
    pairs = pairs.only(faithful(bitext, pairs.instances) & plausible(bitext, pairs.instances, pairs.counts))
    ranked = np.lexsort((pairs.scores @ (SCORE_STEPS * _RANKING), pairs.instances["source_hash"]))
    firsts = _run_starts(pairs.instances["source_hash"][ranked])
    rank = np.arange(len(ranked)) - firsts.repeat(np.diff(firsts, append=len(ranked)))
    return pairs.only(np.sort(ranked[rank < _MOST_CHOICES])[:most])


def _run_starts(*columns: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.flatnonzero(np.append(True, np.any([column[1:] != column[:-1] for column in columns], axis=0)))


def _smoothed(
    counts: NDArray[np.float32], discounted: NDArray[np.float64], given: NDArray[np.int64], other: NDArray[np.int64]
) -> NDArray[np.float64]:
    """p(other | given): the discounted count, plus the mass set free times the share of pairs that have `other`."""
    total, freed = np.bincount(given, counts), np.bincount(given, counts - discounted)
    return np.divide(discounted + freed[given] * np.bincount(other)[other] / len(other), total[given])


def _lexical_weights(bitext: Bitext, instances: NDArray[np.void]) -> NDArray[np.float32]:
    """[instance, 2]. A phrase holds all the links of its words, so its weights are sums over a span."""
    weights = np.empty((len(instances), 2), np.float32)
    for column, (name, side, corpus) in enumerate((("target", 1, bitext.target), ("source", 0, bitext.stems))):
        links = np.bincount(bitext.links[side], minlength=len(corpus.words))
        linked = np.bincount(bitext.links[side], bitext.link_shares[column], len(corpus.words)) / np.maximum(links, 1)
        unlinked = np.bincount(corpus.words, links == 0)
        sums = np.append(
            0, np.log(np.where(links > 0, linked, unlinked[corpus.words] / max(unlinked.sum(), 1))).cumsum()
        )
        weights[:, column] = sums[instances[name] + instances[f"{name}_length"]] - sums[instances[name]]
    return weights


def _orientation_codes(
    kinds: NDArray[np.uint8], firsts: NDArray[np.int64], counts: NDArray[np.int64], source: NDArray[np.int64]
) -> NDArray[np.uint8]:
    """A pair's orientations are smoothed towards its source's, and those towards the corpus's."""
    codes = []
    for kind in (1, 2):
        seen = np.add.reduceat(kinds == kind, firsts, dtype=np.int32)
        prior = (np.bincount(source, seen) + 3 * (seen.sum() + 1) / (len(kinds) + 3)) / (
            np.bincount(source, counts) + 3
        )
        codes.append(np.minimum(_code(np.log((seen + prior[source]) / (counts + 1)), ORIENTATION_STEP), 15))
    return np.asarray(np.add(codes[0] << 4, codes[1]))


def _code(logs: NDArray[np.floating], step: float) -> NDArray[np.uint8]:
    return np.clip(np.rint(-logs / step), 0, 255).astype(np.uint8)
