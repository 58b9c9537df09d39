"""The default reducer: a small network gives each token's odds of staying, and an exact search does the rest.

P(reduction) = Π P(token stays | whether its head stays, sentence). A BiLSTM reads words and their syntax; a token's
odds come from its own state and its head's. Pairs made from headlines teach the odds for a brisk cut, and pairs
written by people teach a correction for a gentle one, which applies the more as the ratio asked for rises.

The likeliest reduction is too short, since a dropped phrase is one decision and a kept one is many. So the search
maximises the expected number of tokens rightly kept, less a price for each token.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from tomtat.guards.outline import Outline
from tomtat.guards.reduction import Limits
from tomtat.reduction.reducers import Reduction
from tomtat.reduction.search import best_reductions
from tomtat.storage.folder import Model
from tomtat.storage.library import Library
from tomtat.syntax.features import norm
from tomtat.syntax.lstm import recur

MODEL = "reduction"
_BRISK, _GENTLE = 0.4, 0.7  # the ratios at which the correction starts, and is whole
_PRICE = 0.4  # F1 is highest when a token stays if its chance is over about half of that F1
_SCALE = 3.0  # brings a token's worth to the size of the other reducers' log probabilities


def features(outline: Outline) -> list[tuple[str, ...]]:
    """[token]: the names of the embeddings that are summed to make its input."""
    words, labels = outline.sentence.words, outline.sentence.entity_labels
    tags, relations, lemmas, n = outline.tags, outline.relations, outline.lemmas, len(words)
    quoted = {token for pair in outline.pairs for token in range(pair.opening, pair.closing)}
    rows: list[tuple[str, ...]] = []
    for token, head in enumerate(outline.heads):
        word, relation, path = words[token], relations[token], [token, *outline.ancestors(token)]
        side, branch = "<" if token < head else ">", path[-2] if head >= 0 else token
        size = outline.last[token] - outline.first[token] + 1
        edges = outline.opens_stretch(token), outline.closes_stretch(token)
        rows.append(
            (
                f"word {norm(word)}",
                f"ending {norm(word[-3:])}",
                f"tag {tags[token]} {word[0].isupper()} {token in quoted}",
                f"entity {labels[token]}",
                f"relation {relation} {side} {edges}",
                f"head {relations[head]} {tags[head][:2]}",
                f"opener {relation} {outline.lower[outline.first[token]] if size > 1 else ''}",
                f"frame {lemmas[head]} {lemmas[token] if relation == 'prep' else relation}",
                f"branch {relations[branch]} {branch < outline.root} {min(len(path), 6)}",
                f"size {size.bit_length()} {5 * size // n}",
                f"place {min(token // 3, 12)} {min(n // 8, 6)}",
            )
        )
    return rows


def encoded(outline: Outline, rows: Mapping[str, int]) -> NDArray[np.int32]:
    """[token, feature]: rows of the embedding table; row 0 stands for whatever is rare."""
    return np.array([[rows.get(name, 0) for name in names] for names in features(outline)], np.int32)


class KeepOrDrop:
    def __init__(self, model: Model) -> None:
        def weights(name: str) -> NDArray[np.float32]:
            return model.array(name, np.float16).astype(np.float32)

        self.digest = model.digest
        self._rows = {name: row for row, name in enumerate(model.strings("features"), 1)}
        self._embeddings = model.array("embeddings", np.int8) * weights("scales")
        self._layers = [
            (weights(f"input{i}"), weights(f"bias{i}"), weights(f"recurrent{i}"))
            for i in range(model.settings["depth"])
        ]
        width = model.settings["width"]
        for entry, _, recurrent in self._layers:
            fits = recurrent.shape == (2, width, 4 * width) and entry.shape[1] == 8 * width and width % 4 == 0
            model.require(fits, "its layers do not fit together")
        self._hidden, self._hidden_bias = weights("hidden"), weights("hidden_bias")
        self._output, self._output_bias = weights("output"), weights("output_bias")

    def odds(self, outline: Outline, gentleness: float) -> NDArray[np.float32]:
        """[token, head stays]: the log odds that the token stays."""
        states = self._embeddings[encoded(outline, self._rows)].sum(1)
        for entry, bias, recurrent in self._layers:
            states = recur((states @ entry + bias).reshape(len(states), 2, -1), recurrent)
        heads = [outline.root if head < 0 else head for head in outline.heads]
        hidden = np.maximum(np.hstack([states, states[heads]]) @ self._hidden + self._hidden_bias, 0)
        output = hidden @ self._output + self._output_bias
        return np.asarray(output[:, :2] + gentleness * output[:, 2:])

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        gentleness = min(max(((ratio or 0) - _BRISK) / (_GENTLE - _BRISK), 0), 1)
        chances = marginals(limits, self.odds(limits.outline, gentleness))
        worths = (_SCALE * (chance - _PRICE) for chance in chances)
        forms = best_reductions(limits, [[(0.0, worth)] * 2 for worth in worths], n_best)
        return [Reduction(kept, score - forms[0].score) for kept, score in forms]


def marginals(limits: Limits, odds: NDArray[np.float32]) -> list[float]:
    """[token]: the chance that it stays, summed over the fates of the words above it."""
    given = (0.5 + 0.5 * np.tanh(odds / 2)).tolist()
    chances = [1.0] * (len(given) + 1)  # the last is the root's head
    for token in limits.top_down():
        above = chances[limits.outline.heads[token]]
        chances[token] = (1 - above) * given[token][0] + above * given[token][1]
    return chances[:-1]


def load(library: Library, name: str, lm: str | None) -> KeepOrDrop:
    return library.load(MODEL, KeepOrDrop)
