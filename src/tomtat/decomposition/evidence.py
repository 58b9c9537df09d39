"""Telling a source from chance. Any two texts share some words, so a path is believed only on enough evidence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from tomtat.decomposition.pairing import Pairing
from tomtat.decomposition.phrases import Block
from tomtat.decomposition.words import is_word

# Evidence is counted in rare words copied.
_SIDE_SOURCE = 0.3  # less is a stray "of" or comma
_MAIN_SOURCE = 1.3
_MAIN_SHARE = 0.5  # of a sentence's words, for one too short or plain to hold that much evidence
_RELATED = 0.1  # for each word of the summary

Origins = dict[int, list[Block]]
"""For one summary sentence, the blocks from each sentence of the document, the weightiest sentence first."""


def evidence(blocks: Iterable[Block], pairing: Pairing) -> float:
    ids = pairing.document.ids
    return float(sum(block.similarity * pairing.rarity[ids[word]] for block in blocks for word in block.sources))


def believed_origins(blocks: Sequence[Block], words: int, pairing: Pairing) -> Origins:
    """What is left of the path through a summary sentence of so many words; nothing, if it may all be chance."""
    if not blocks:
        return {}
    origins: Origins = defaultdict(list)
    for block in blocks:
        origins[pairing.document.sentence_of(block.first)].append(block)
    weight = {sentence: evidence(given, pairing) for sentence, given in origins.items()}
    main, *others = sorted(origins, key=weight.__getitem__, reverse=True)
    given = sum(is_word(word) for block in origins[main] for word in pairing.summary.forms[block.start : block.end])
    if weight[main] < _MAIN_SOURCE and given < _MAIN_SHARE * words:
        return {}
    return {main: origins[main]} | {other: origins[other] for other in others if weight[other] >= _SIDE_SOURCE}


def seems_related(sentences: Iterable[Origins], words: int, pairing: Pairing) -> bool:
    blocks = (block for origins in sentences for given in origins.values() for block in given)
    return evidence(blocks, pairing) >= _RELATED * words
