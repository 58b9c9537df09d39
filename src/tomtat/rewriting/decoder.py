"""The decoder: picks and orders options under log-linear weights."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.lm.ngram import NgramModel
from tomtat.rewriting.joint import NO_JOINT, JointModel
from tomtat.rewriting.n_best import paths
from tomtat.rewriting.options import ORIENTATIONS, Option, Options, as_arrays, ranges
from tomtat.rewriting.scoring import MEMO, MEMO_BITS, NGRAM_MODELS, SCORERS, Scorers, score_sequences
from tomtat.rewriting.search import ENTRY, HYPOTHESIS, WIDEST_JUMP, Chart, Stacks, search

# The decoder's own features. Any other weight belongs to a feature of the options.
SCORER_FEATURES = ("lm", "lm2", "lm3", "joint")
ORDER_FEATURES = (*(f"{kind}_{side}" for side in ("back", "forward") for kind in ORIENTATIONS), "distortion")


class Beam(NamedTuple):
    size: int = 30  # hypotheses kept in a stack
    pops: int = 150  # hypotheses scored for a stack
    distortion_limit: int = 0  # how far past a gap an option may end; 0 keeps the input's order


class Derivation(NamedTuple):
    options: list[Option]  # in output order
    score: float


class Lattice:
    """A finished search."""

    def __init__(self, options: Options, scorers: Scorers, stacks: Stacks) -> None:
        self._options, self._scorers, self._stacks = options, scorers, stacks

    def best(self, n: int) -> Iterator[tuple[float, list[int]]]:
        """Up to n paths that differ in their words: scores, and options."""
        offsets, words = self._options.offsets, self._options.words[:, 0]
        words_of = cache(lambda option: tuple(words[offsets[option] : offsets[option + 1]].tolist()))
        return ((path.score, list(path.options)) for path in islice(paths(self._stacks, words_of), n))

    def features(self, found: Sequence[Sequence[int]]) -> NDArray[np.float32]:
        """[path, feature], in the order of `Decoder.features`."""
        options, chosen = self._options, np.concatenate(found)
        firsts = np.cumsum([0, *map(len, found)])[:-1]
        lengths = np.diff(options.offsets)[chosen]
        words = ranges(options.offsets[chosen], lengths)
        scores = np.zeros((len(found), SCORERS), np.float32)
        offsets = np.concatenate([[0], np.add.reduceat(lengths, firsts).cumsum()])
        score_sequences(self._scorers, options.words[words], options.origins[words], offsets, True, scores)
        steps = np.column_stack([_order_features(options, chosen, firsts), options.features[chosen]])
        return np.column_stack([scores, np.add.reduceat(steps, firsts)])


class Decoder:
    """Up to three n-gram models, weighted as "lm", "lm2" and "lm3", and a joint model. Safe across threads.

    Time is linear in the input's length but for a cubic table of small constants: cut what is over 200 words.
    """

    def __init__(
        self,
        ngrams: Sequence[NgramModel],
        weights: Mapping[str, float],
        beam: Beam = Beam(),  # noqa: B008
        joint: JointModel | None = None,
    ) -> None:
        self.option_features = [name for name in weights if name not in (*SCORER_FEATURES, *ORDER_FEATURES)]
        self.features = [*SCORER_FEATURES, *ORDER_FEATURES, *self.option_features]
        self._ngrams = [*ngrams, *[ngrams[0]] * (NGRAM_MODELS - len(ngrams))]
        self._joint, self._beam = joint, beam
        self._weights = np.array([weights.get(name, 0) for name in self.features], np.float32)
        self._weights[len(ngrams) : NGRAM_MODELS] = 0
        self._weights[NGRAM_MODELS] *= joint is not None
        self._starts = np.array([*(m.start for m in self._ngrams), joint.start if joint else 0], np.int64)
        self._ends = np.array([*(m.end for m in self._ngrams), joint.end if joint else 0], np.int32)

    def encode(self, words: Sequence[str]) -> NDArray[np.int32]:
        """[word, scorer], for `Options.words`."""
        rows = [[*(m.index(w) for m in self._ngrams), self._joint.index(w) if self._joint else 0] for w in words]
        return np.array(rows, np.int32).reshape(-1, SCORERS)

    def decode(self, length: int, options: Sequence[Option], n_best: int = 1) -> list[Derivation]:
        """The best ways to cover positions 0..length once each; none if the options cannot."""
        if not options:
            return []
        lattice = self.search(length, as_arrays(options, self.option_features, self.encode))
        return [Derivation([options[index] for index in path], score) for score, path in lattice.best(n_best)]

    def search(
        self, length: int, options: Options, walls: Sequence[int] = (), context: NDArray[np.float32] | None = None
    ) -> Lattice:
        """No option after a wall goes before one ahead of it. `context` is the joint model's view of the input."""
        joint = self._joint.tables(context) if self._joint and context is not None else NO_JOINT
        ngrams, memo = tuple(model.tables for model in self._ngrams), np.zeros(1 << MEMO_BITS, MEMO)
        scorers = Scorers(ngrams, joint, self._weights[:SCORERS], self._starts, self._ends, memo)
        chart = self._chart(length, options, walls, scorers)
        size, pops, limit = self._beam
        stacks = Stacks(
            np.zeros((length + 1) * pops, HYPOTHESIS),
            np.full((length + 1, size), -1, np.int64),
            np.zeros(4 << pops.bit_length(), np.int64),
            np.empty(max(size * chart.longest * (limit + 1), pops) + 1, ENTRY),
            pops,
        )
        stacks.kept[0, 0], stacks.hypotheses["option"][0], stacks.hypotheses["states"][0] = 0, -1, self._starts
        search(chart, scorers, stacks)
        return Lattice(options, scorers, stacks)

    def _chart(self, length: int, options: Options, walls: Sequence[int], scorers: Scorers) -> Chart:
        order, own = np.split(self._weights[SCORERS:], [len(ORDER_FEATURES)])
        guesses = np.zeros((len(options.start), SCORERS), np.float32)
        score_sequences(scorers, options.words, options.origins, options.offsets, False, guesses)
        score = options.features @ own
        estimate = score + guesses @ scorers.weights
        orientation = options.orientation * order[:-1]
        ranked = np.lexsort((-estimate, options.end, options.start))
        _, places = np.unique(options.start[ranked] * (length + 1) + options.end[ranked], return_index=True)
        best = ranked[places]
        first = np.full((length + 1, length + 1), -1, np.int64)
        first[options.start[best], options.end[best]] = places
        future = np.where(np.eye(length + 1), 0.0, -np.inf)
        future[options.start[best], options.end[best]] = estimate[best] + orientation[best, 0] + orientation[best, 3]
        reach = np.arange(length) + min(self._beam.distortion_limit, WIDEST_JUMP)
        for before, wall in pairwise([0, *sorted(walls), length]):
            reach[before:wall] = np.minimum(reach[before:wall], wall)
        longest = int((options.end - options.start).max())
        return Chart(options, score, estimate, orientation, ranked, first, future, reach, longest, float(order[-1]))


def _order_features(options: Options, chosen: NDArray[np.int64], firsts: NDArray[np.int64]) -> NDArray[np.float32]:
    """[step, order feature] for paths laid end to end, which begin at `firsts`."""
    previous, follows = np.roll(chosen, 1), np.ones(len(chosen), np.bool_)
    follows[firsts] = False
    jump = np.abs(options.start[chosen] - options.end[previous] * follows)
    kind = np.where(jump == 0, 0, np.where(follows & (options.end[chosen] == options.start[previous]), 1, 2))
    features, steps = np.zeros((len(chosen), len(ORDER_FEATURES)), np.float32), np.arange(len(chosen))
    features[steps, kind] = options.orientation[chosen, kind]
    features[steps, 3 + kind] = options.orientation[previous, 3 + kind] * follows
    features[:, -1] = jump
    return features
