"""What sources propose: ways to put a span of the input, each with its feature values."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ORIENTATIONS = ("monotone", "swap", "apart")
# Log probabilities of each orientation to the option before and to the one after, where a source knows no better.
USUAL_ORIENTATION = np.log(np.array([0.75, 0.07, 0.18] * 2, np.float32))


class Option(NamedTuple):
    """Positions start..end of the input, end excluded, put as these words; no words delete the span."""

    start: int
    end: int
    words: tuple[str, ...]
    features: Mapping[str, float]
    origins: tuple[int, ...] | None = None  # the position that each word comes from; by default, the start


class Options(NamedTuple):
    """Many options as arrays. Option o has the words offsets[o]..offsets[o + 1]."""

    start: NDArray[np.int64]
    end: NDArray[np.int64]
    offsets: NDArray[np.int64]
    words: NDArray[np.int32]  # [word, scorer], its number in each scorer's vocabulary
    origins: NDArray[np.int64]
    features: NDArray[np.float32]  # [option, feature]
    orientation: NDArray[np.float32]  # [option, 6]


def as_arrays(
    options: Sequence[Option], features: Sequence[str], encode: Callable[[list[str]], NDArray[np.int32]]
) -> Options:
    """The options with their features in this order, and their words as `encode` numbers them."""
    columns = {name: column for column, name in enumerate(features)}
    values = np.zeros((len(options), len(features)), np.float32)
    for row, option in enumerate(options):
        for name, value in option.features.items():
            values[row, columns[name]] = value
    return Options(
        np.array([option.start for option in options], np.int64),
        np.array([option.end for option in options], np.int64),
        np.cumsum([0, *(len(option.words) for option in options)]),
        encode([word for option in options for word in option.words]),
        np.array([origin for o in options for origin in o.origins or [o.start] * len(o.words)], np.int64),
        values,
        np.tile(USUAL_ORIENTATION, (len(options), 1)),
    )


def joined(blocks: Sequence[Options]) -> Options:
    """The options of all the blocks, in order."""
    lengths = np.concatenate([[0], *(np.diff(block.offsets) for block in blocks)])
    return Options(*map(np.concatenate, zip(*blocks, strict=True)))._replace(offsets=lengths.cumsum())


def ranges(starts: NDArray[np.int64], lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """starts[0]..starts[0] + lengths[0], then the next range, and so on."""
    return np.asarray(np.repeat(starts - lengths.cumsum() + lengths, lengths) + np.arange(lengths.sum()))
