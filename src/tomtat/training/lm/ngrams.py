"""N-gram models from sentences or from an ARPA file."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.lm.arpa import read_arpa
from tomtat.lm.kneser_ney import Emphasis, estimate
from tomtat.lm.ngram import END, START, UNKNOWN, NgramModel
from tomtat.lm.packing import pack
from tomtat.lm.pruning import context_probabilities, prune
from tomtat.storage.folder import write_model
from tomtat.text.model_words import model_words
from tomtat.text.vietnamese import is_syllable
from tomtat.training.progress import progress, report

Corpora = Mapping[str, Iterable[str]]  # sentences, by the name of their corpus
Emphases = Sequence[tuple[Collection[str], float]]  # the names of some corpora, and the weight of their own model

_MARKERS = [UNKNOWN, START, END]
_SYLLABLE_COUNT = 3  # a well-formed syllable is seldom a name or a slip, so it needs no more sightings than this


@dataclass(frozen=True, slots=True)
class NgramSettings:
    language: str
    order: int = 5
    min_count: int = 1  # rarer words are counted as <unk>
    max_ngrams: int | None = None
    quantize: bool = False


class EncodedText(NamedTuple):
    words: NDArray[np.int32]
    offsets: NDArray[np.int64]  # [sentence + 1]
    vocabulary: list[str]  # the commonest words first, which compresses best
    emphases: list[Emphasis]


def learn_ngrams(corpora: Corpora, settings: NgramSettings, emphases: Emphases = ()) -> NgramModel:
    text = encode(corpora, settings, emphases)
    report(f"Estimating {settings.order}-grams from {len(text.words):,} tokens")
    return estimate(
        text.words,
        text.offsets,
        text.vocabulary,
        settings.order,
        max_ngrams=settings.max_ngrams,
        quantize=settings.quantize,
        emphases=text.emphases,
    )


def import_ngrams(lines: Sequence[str], path: Path, max_ngrams: int | None, quantize: bool) -> NgramModel:
    """The model in an ARPA file's lines."""
    levels, vocabulary = read_arpa(lines, path)
    if max_ngrams is not None:
        levels = prune(levels, context_probabilities(levels, *map(vocabulary.index, (START, END))), max_ngrams)
    return pack(levels, vocabulary, quantize)


def write_ngrams(folder: Path, model: NgramModel, settings: NgramSettings, data: Iterable[str]) -> None:
    write_model(folder, "lm", model.arrays(), languages=[settings.language], settings=asdict(settings), data=[*data])
    report(f"Wrote {len(model.tables.low):,} n-grams of {len(model.vocabulary):,} words to {folder}")


def encode(corpora: Corpora, settings: NgramSettings, emphases: Emphases) -> EncodedText:
    """The sentences as numbers. One that is repeated counts once: boilerplate would upset the discounts."""
    ids: dict[str, int] = defaultdict(count().__next__)
    words, offsets, origins = array("i"), array("q", [0]), array("i")
    seen: set[str] = set()
    for number, sentences in enumerate(progress(corpora.values(), "Reading sentences", len(corpora))):
        for sentence in sentences:
            if sentence not in seen:
                seen.add(sentence)
                words.extend(map(ids.__getitem__, model_words(sentence, settings.language)))
                offsets.append(len(words))
                origins.append(number)
    vocabulary = _vocabulary(dict(zip(ids, np.bincount(words).tolist(), strict=True)), settings)
    kept = {word: index for index, word in enumerate(vocabulary) if word not in _MARKERS}
    renumbered = np.array([kept.get(word, _MARKERS.index(UNKNOWN)) for word in ids], np.int32)
    masks = [Emphasis(np.array([name in names for name in corpora])[origins], weight) for names, weight in emphases]
    return EncodedText(renumbered[words], np.array(offsets), vocabulary, masks)


def _vocabulary(counts: Mapping[str, int], settings: NgramSettings) -> list[str]:
    def is_kept(word: str) -> bool:
        if word in _MARKERS or " " in word or not word.isprintable():  # an ARPA file could not hold it
            return False
        syllable = settings.language == "vi" and counts[word] >= _SYLLABLE_COUNT and is_syllable(word)
        return syllable or counts[word] >= settings.min_count

    return _MARKERS + sorted(filter(is_kept, counts), key=lambda word: (-counts[word], word))
