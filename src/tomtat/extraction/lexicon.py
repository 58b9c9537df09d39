"""What a corpus of summaries says about each term."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.extraction.terms import Values
from tomtat.storage.folder import Model, pack_strings


class Traits(NamedTuple):
    """One value a term in each. All but `idf` say how far above its document's average something is, given the term."""

    idf: Values
    kept: Values  # the term is in the summary
    repeated: Values  # the log of its count there
    cue: Values  # its sentence is used
    opener: Values  # the sentence that it opens is used
    section: Values  # the sentences under a heading that holds it are used
    next_kept: Values  # the word after it is in the summary
    previous_kept: Values
    joins_next: Values  # the bigram that it begins is in the summary
    joins_previous: Values
    lead: Values  # the document's first sentences are used: a sign of the genre


@dataclass(frozen=True, slots=True)
class Lexicon:
    rows: Mapping[str, int]
    table: NDArray[np.float16]  # [term + 1, trait]; the last row is for unknown terms

    def traits(self, terms: Iterable[str]) -> Traits:
        return Traits(*self.table[[self.rows.get(term, -1) for term in terms]].T.astype(np.float32))

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"terms": pack_strings(self.rows), "traits": self.table}

    @staticmethod
    def load(model: Model) -> "Lexicon":
        terms, table = model.strings("terms"), model.array("traits", np.float16)
        model.require(table.shape == (len(terms) + 1, len(Traits._fields)), "traits.npy has the wrong shape")
        return Lexicon({term: row for row, term in enumerate(terms)}, table)
