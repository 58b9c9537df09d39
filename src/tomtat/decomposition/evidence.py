"""Telling a source from chance. Any two texts share some words, so a path is believed only on enough evidence.

Evidence is counted in rare words copied. The thresholds part development summaries from other documents' summaries.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tomtat.decomposition.pairing import Pairing
from tomtat.decomposition.phrases import Block
from tomtat.decomposition.words import is_word

_STRAY = 0.3  # a sentence that gives less gives an "of" or a comma
_CHANCE = 0.2  # what some sentence gives by chance, over the logarithm of the document's length
_RELATED = 0.08  # the least kinship of a summary with its own document
_RELATED_IN_TRANSLATION = 0.05
_SHORT = 100  # words; a shorter document gives less by chance, so less is asked of its summary
_COPIED = 0.6  # the share of its words that shows a sentence's source, however common they are


class Source(NamedTuple):
    """What a sentence of the document gives to one of the summary."""

    sentence: int
    blocks: list[Block]
    evidence: float


def believed(paths: Mapping[int, Sequence[Block]], pairing: Pairing) -> tuple[dict[int, list[Source]], bool]:
    """The sources of each summary sentence, the weightiest first, and whether the two texts are related at all."""
    lengths = pairing.summary.sentence_lengths()
    sources = {sentence: _sources(paths.get(sentence, ()), pairing) for sentence in lengths}
    copied = {s for s, own in sources.items() if own and _words(own[0].blocks, pairing) >= _COPIED * lengths[s]}
    chance = _CHANCE * math.log1p(len(pairing.document))
    traced = copied | {sentence for sentence, own in sources.items() if own and own[0].evidence >= chance}
    total = sum(source.evidence for sentence in traced for source in sources[sentence])
    least = _RELATED_IN_TRANSLATION if pairing.translated else _RELATED
    least *= min(len(pairing.document) / _SHORT, 1)
    related = 0 < len(copied) == len(lengths) or _kinship(total, pairing) > least
    kept = traced if related else copied
    return {sentence: own if sentence in kept else [] for sentence, own in sources.items()}, related


def _kinship(evidence: float, pairing: Pairing) -> float:
    """The evidence found, as a share of what a copy would give, times the share of the summary's rarest words that the
    document has anywhere: texts on one subject share many words, but not their names and terms.
    """
    summary = pairing.summary
    rarity = pairing.summary_rarity[summary.ids]
    if not rarity.any():
        return 0.0
    closest = np.array([max(pairing.matches.get(word, {}).values(), default=0.0) for word in summary.vocabulary])
    return float(evidence / rarity.sum() * np.average(closest[summary.ids] ** 2, weights=rarity**4))


def _sources(path: Sequence[Block], pairing: Pairing) -> list[Source]:
    given = defaultdict(list)
    for block in path:
        given[pairing.document.sentence_of(block.first)].append(block)
    sources = [Source(sentence, blocks, _evidence(blocks, pairing)) for sentence, blocks in given.items()]
    sources.sort(key=lambda source: -source.evidence)
    return sources[:1] + [source for source in sources[1:] if source.evidence >= _STRAY]


def _evidence(blocks: Sequence[Block], pairing: Pairing) -> float:
    ids = pairing.document.ids
    return float(sum(block.similarity * pairing.rarity[ids[word]] for block in blocks for word in block.sources))


def _words(blocks: Sequence[Block], pairing: Pairing) -> int:
    return sum(is_word(word) for block in blocks for word in pairing.summary.forms[block.start : block.end])
