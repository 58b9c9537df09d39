"""The recurrent half of a two-way LSTM layer; the half that depends on the input alone is one matrix product."""

import numpy as np
from numpy.typing import NDArray

from tomtat.jit import inlined, kernel

_HALF = np.float32(0.5)


@inlined
def _tanh(x: np.float32) -> np.float32:
    """Lambert's continued fraction, good to 1e-4. Unlike the C library's, it vectorises."""
    x = min(max(x, np.float32(-4.97)), np.float32(4.97))
    s = x * x
    above = x * (np.float32(135135) + s * (np.float32(17325) + s * (np.float32(378) + s)))
    return above / (np.float32(135135) + s * (np.float32(62370) + s * (np.float32(3150) + s * np.float32(28))))


@kernel
def recur(gates: NDArray[np.float32], weights: NDArray[np.float32]) -> NDArray[np.float32]:
    """States [token, 2 * width] from gates [token, direction, 4 * width], which are overwritten.

    `weights` is [direction, width, 4 * width], the width a multiple of four; gates are input, forget, cell, output.
    """
    n, width = len(gates), weights.shape[1]
    states = np.empty((n, 2 * width), np.float32)
    for direction in range(2):
        w = weights[direction]
        state, cell = np.zeros(width, np.float32), np.zeros(width, np.float32)
        for step in range(n):
            t = n - 1 - step if direction else step
            g = gates[t, direction]
            for i in range(0, width, 4):
                a, b, c, d = state[i], state[i + 1], state[i + 2], state[i + 3]
                for k in range(4 * width):
                    g[k] += a * w[i, k] + b * w[i + 1, k] + c * w[i + 2, k] + d * w[i + 3, k]
            entry, forget, fresh, exit_ = g[:width], g[width:], g[2 * width :], g[3 * width :]
            for i in range(width):
                kept = (_HALF + _HALF * _tanh(_HALF * forget[i])) * cell[i]
                cell[i] = kept + (_HALF + _HALF * _tanh(_HALF * entry[i])) * _tanh(fresh[i])
            for i in range(width):
                state[i] = (_HALF + _HALF * _tanh(_HALF * exit_[i])) * _tanh(cell[i])
            for i in range(width):
                states[t, direction * width + i] = state[i]
    return states
