"""The baseline: of all ways to leave words out, the one with the highest bigram score (Knight and Marcu)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tomtat.guards.reduction import Limits
from tomtat.lm.ngram import NgramModel
from tomtat.reduction.reducers import Reduction
from tomtat.storage.library import Library
from tomtat.text.model_words import model_word

_USUAL_RATIO = 0.6  # a bigram score alone has no reason to keep anything


def bigram_scores(ngrams: NgramModel, words: Sequence[str]) -> NDArray[np.float32]:
    """[before, after] over the start, the words and the end. An unknown word before a pair hides longer history."""
    scores = np.full((len(words) + 2, len(words) + 2), -np.inf, np.float32)
    for i, word in enumerate(words, 1):
        after = ngrams.word_scores([*(w for later in words[i:] for w in ("<unk>", word, later)), "<unk>", word])
        scores[0, i], scores[i, i + 1 :] = ngrams.word_scores([word])[0], after[2::3]
    return scores


def best_of_each_length(scores: NDArray[np.float32]) -> list[Reduction]:
    """The shortest first. A form's score is its mean over its bigrams."""
    reached, back, forms = scores[0], list[NDArray[np.int64]](), []
    for length in range(1, len(scores) - 1):
        arrivals = reached[:, None] + scores
        back.append(arrivals.argmax(0))
        reached, path = arrivals.max(0), [len(scores) - 1]
        for pointers in reversed(back):
            path.append(int(pointers[path[-1]]))
        forms.append(Reduction(tuple(place - 1 for place in path[:0:-1]), float(reached[-1]) / (length + 1)))
    return forms


@dataclass(frozen=True, slots=True)
class BigramReducer:
    digest: str
    ngrams: NgramModel

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        words = [model_word(word) for word in limits.outline.lower]
        forms = best_of_each_length(bigram_scores(self.ngrams, words))
        return sorted(forms, key=lambda form: abs(len(form.kept) - (ratio or _USUAL_RATIO) * len(words)))


def load(library: Library, name: str, lm: str | None) -> BigramReducer:
    return BigramReducer(library.open("lm-en").digest, library.load("lm-en", NgramModel.load))
