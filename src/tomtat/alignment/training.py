"""The state of one run of EM over a corpus."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tomtat.alignment import shards
from tomtat.alignment.corpus import Corpus
from tomtat.alignment.em import Mapper, Parameters, add_at, expect
from tomtat.alignment.ibm2 import Ibm1
from tomtat.alignment.lexicon import Lexicon
from tomtat.alignment.model import Model
from tomtat.alignment.shards import Shard
from tomtat.alignment.tables import tables


class Training:
    """Both directions' parameters, forward first, and the shards that they are estimated on."""

    def __init__(self, source: Corpus, target: Corpus, prior: Lexicon | None, mapper: Mapper) -> None:
        self._vocabularies = source.vocabulary, target.vocabulary
        self._mapper = mapper
        indexed = list(mapper(shards.index, ((pairs,) for pairs in shards.cut(source, target))))
        keys = _distinct(np.concatenate([own_keys for _, own_keys in indexed]))
        self._shards = [(shard, np.searchsorted(keys, own_keys).astype(np.int32)) for shard, own_keys in indexed]
        del indexed
        self._tables = tables(keys, source, target, prior)
        self.parameters = []
        for table, generated in zip(self._tables, (target, source), strict=True):
            even = np.full(len(generated.vocabulary), 1 / max(len(generated.vocabulary), 1), np.float32)
            self.parameters.append(Parameters(Ibm1(), table.estimate(np.full(len(keys), 0.1, np.float32)), even))

    def start(self, models: list[Model]) -> None:
        """Goes on from the same lexical tables with other models."""
        self.parameters = [own._replace(model=model) for own, model in zip(self.parameters, models, strict=True)]

    def jobs(self) -> Iterator[tuple[Shard, list[Parameters]]]:
        """Each shard, with just the part of the tables that it needs."""
        for shard, entries in self._shards:
            yield shard, [own._replace(translation=own.translation.take(entries)) for own in self.parameters]

    def iterate(self, agree: bool) -> None:
        """One pass of EM. Counts are summed in the shards' order, whichever finishes first."""
        translations = [np.zeros_like(own.translation) for own in self.parameters]
        nulls = [np.full(len(own.null), 1e-3) for own in self.parameters]
        events = [np.zeros(1), np.zeros(1)]
        results = self._mapper(expect, ((*job, agree) for job in self.jobs()))
        for (_, entries), both in zip(self._shards, results, strict=True):
            for side, expected in enumerate(both):
                add_at(translations[side], entries, expected.translation)
                nulls[side] += np.maximum(expected.null, 0)
                events[side] = events[side] + expected.model
        self.parameters = [
            Parameters(
                own.model.maximise(events[side]),
                self._tables[side].estimate(translations[side]),
                (nulls[side] / nulls[side].sum()).astype(np.float32),
            )
            for side, own in enumerate(self.parameters)
        ]

    def lexicon(self) -> Lexicon:
        (source, target), (forward, backward) = self._tables, self.parameters
        return Lexicon(*self._vocabularies, source.given, target.given, forward.translation, backward.translation)


def _distinct(keys: NDArray[np.int64]) -> NDArray[np.int64]:
    """As np.unique, in place and several times faster."""
    keys.sort()
    first = np.ones(len(keys), np.bool_)
    first[1:] = keys[1:] != keys[:-1]
    return keys[first]
