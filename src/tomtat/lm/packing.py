"""Packs the levels of a back-off model into the tables that are stored and queried."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tomtat.errors import CorpusError
from tomtat.lm.backoff import Level
from tomtat.lm.ngram import BLOCK, CODES, NgramModel, NgramTables

_MAX_WORDS = 1 << 24
_NEVER = 1e-30  # stands for a probability of zero, so that every score is finite


def pack(levels: Sequence[Level], vocabulary: list[str], quantize: bool = False) -> NgramModel:
    """The model as an automaton; quantised, each score takes 8 bits in place of 32."""
    if len(vocabulary) > _MAX_WORDS:
        raise CorpusError(f"A language model holds at most {_MAX_WORDS:,} different words. Replace the rare ones.")
    flags = _states(levels)
    sizes, shorter = _links(levels, flags)
    words = np.concatenate([level.ngrams.word for level in levels])
    backoffs = [level.backoff[flag] for level, flag in zip(levels, flags, strict=True)]
    weights = np.concatenate([*(level.probability for level in levels), np.ones(1, np.float32), *backoffs])
    scores = np.log(np.maximum(weights, _NEVER))
    tables = NgramTables(
        np.concatenate([[0], np.cumsum(sizes)]).astype(np.uint32),
        shorter.astype(np.uint32),
        words.astype(np.uint16),
        (words >> 16).astype(np.uint8) if len(vocabulary) > 1 << 16 else np.empty(0, np.uint8),
        _targets(np.concatenate(flags)),
        *(_quantized(scores) if quantize else (np.empty(0, np.uint8), scores)),
    )
    return NgramModel(tables, vocabulary, len(levels))


def _states(levels: Sequence[Level]) -> list[NDArray[np.bool_]]:
    """Which n-grams can matter to later words: those with a back-off weight, and the prefixes of longer ones."""
    flags = [level.backoff != 1 for level in levels]
    for flag, longer in zip(flags, levels[1:], strict=False):
        flag[longer.ngrams.prefix] = True
    return flags


def _links(levels: Sequence[Level], flags: Sequence[NDArray[np.bool_]]) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
    """For each state, its number of arcs, and its longest proper suffix that is a state."""
    sizes, shorter = [np.array([len(flags[0])])], [np.zeros(1, np.int32)]
    reached = np.zeros(1, np.int32)  # [n-gram], its longest suffix that is a state, itself included
    for level, longer, flag in zip(levels, levels[1:], flags, strict=False):
        reached = reached[level.ngrams.suffix]
        states = sum(map(len, shorter))
        shorter.append(reached[flag])
        reached[flag] = states + np.arange(len(shorter[-1]))
        sizes.append(np.bincount(longer.ngrams.prefix, minlength=len(flag))[flag])
    return np.concatenate(sizes), np.concatenate(shorter)


def _targets(flags: NDArray[np.bool_]) -> NDArray[np.uint32]:
    bits = np.packbits(np.pad(flags, (0, -len(flags) % BLOCK)), bitorder="little").view("<u4")
    states = np.bitwise_count(bits)
    return np.column_stack([bits, 1 + np.cumsum(states) - states]).astype(np.uint32).ravel()


def _quantized(scores: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Codes and a codebook, evenly spaced: this bounds the error, and the codes compress better than equal bins'.

    Zero is in the codebook, so that no probability is rounded above one. Code 0 is kept for what never happens.
    """
    possible = scores > np.log(_NEVER) + 1
    least, greatest = scores[possible].min(), scores.max()
    step = max(greatest - least, 1) / (CODES - 3)
    first = np.rint(least / step)
    codes = np.where(possible, 1 + np.rint(scores / step) - first, 0).astype(np.uint8)
    return codes, np.array([np.log(_NEVER), *(step * (first + np.arange(CODES - 1)))], np.float32)
