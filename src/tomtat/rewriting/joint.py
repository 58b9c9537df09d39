"""The neural joint model of Devlin et al. (2014): p(word | the words before it, the input round its origin).

It has one hidden layer and is trained to normalise itself, so a word costs one pass over that layer. A second head
gives each input word's fertility: into how many words it goes.
"""

import numpy as np
from numpy.typing import NDArray

from tomtat.rewriting.scoring import HISTORY, JointTables
from tomtat.storage.folder import Model

NOT_YET, START, END, UNKNOWN = range(4)  # the first rows of the output's vocabulary
MARKERS = ("", "<s>", "</s>", "<unk>")
FERTILITIES = 4  # none, one, two, more

NO_JOINT = JointTables(*(np.zeros((1,) * axes, np.float32) for axes in (2, 3, 2, 1)))


class JointModel:
    start = sum(START << 16 * k for k in range(HISTORY))
    end = END

    def __init__(self, model: Model) -> None:
        def weights(name: str) -> NDArray[np.float32]:
            return model.array(f"joint_{name}", np.int8) * model.array(f"joint_{name}_scale", np.float32)

        self._ids = {word: row for row, word in enumerate(model.strings("joint_vocabulary"))}
        self._inputs, self._source = weights("inputs"), weights("source")
        self._history = weights("words") @ weights("history")
        self._output, self._fertility = weights("output"), weights("fertility")
        self._bias = model.array("joint_bias", np.float32)
        words, hidden = self._output.shape
        fits = self._history.shape == (HISTORY, words, hidden) and self._source.shape[1] == hidden
        model.require(fits and len(self._ids) == len(self._bias) == words < 1 << 16, "its joint model is misshapen")

    def index(self, word: str) -> int:
        return self._ids.get(word, UNKNOWN)

    def context(self, rows: NDArray[np.int32]) -> NDArray[np.float32]:
        """[position, hidden] from the rows [position, slot] of what is seen at each position, the end included."""
        return self._inputs[rows].reshape(len(rows), -1) @ self._source

    def fertilities(self, context: NDArray[np.float32]) -> NDArray[np.float32]:
        """[position, fertility], log probabilities."""
        scores = np.maximum(context, 0) @ self._fertility
        return np.subtract(scores, np.logaddexp.reduce(scores, axis=1, keepdims=True))

    def tables(self, context: NDArray[np.float32]) -> JointTables:
        return JointTables(context, self._history, self._output, self._bias)
