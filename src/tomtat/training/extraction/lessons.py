"""A document beside its summary: which sentences, terms and bigrams the summary uses."""

from dataclasses import dataclass

import numpy as np

from tomtat.extraction.terms import Flags, Indices, Terms


@dataclass(frozen=True, slots=True)
class Lesson:
    terms: Terms
    length: int  # of the summary, in words
    counts: Indices  # [term], in the summary
    bigrams: Indices  # the keys of the summary's bigrams
    used: Flags  # [sentence]


def make_lesson(terms: Terms, summary: str, used: Flags | None = None) -> Lesson:
    """Where the sentences used are not given, they are those that match the summary best."""
    words = terms.encode(summary)
    counts = np.bincount(words[words >= 0], minlength=len(terms.vocabulary))
    bigrams = np.setdiff1d(terms.bigram_keys(words), [-1])
    if used is None:
        used = _greedy_rouge(terms, np.union1d(np.flatnonzero(counts * terms.is_content), bigrams), len(words))
    return Lesson(terms, max(1, len(summary.split())), counts, bigrams, used)


def _greedy_rouge(terms: Terms, wanted: Indices, length: int) -> Flags:
    """Adds the sentence that most raises the F of the wanted terms and bigrams, until none does."""
    holds = np.zeros((len(terms), len(wanted)), bool)
    for keys in (terms.term, terms.bigram):
        found = np.isin(keys, wanted)
        holds[terms.sentence[found], np.searchsorted(wanted, keys[found])] = True
    used, best = np.zeros(len(terms), bool), 0.0
    while True:
        matches = (holds | holds[used].any(axis=0)).sum(axis=1)
        f = matches / (2 * length + terms.lengths[used].sum() + terms.lengths)  # recall counts double
        if f.max() <= best:
            return used
        used[f.argmax()], best = True, f.max()
