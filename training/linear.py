"""The first stage: logistic regression over hashed n-grams."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from passages import SLOTS_PER_WORD, Floats, Passages

# As in ngrams.ts.
SLOTS = 1 << 20
ADDED_WORDS = 4


@dataclass
class Linear:
    weights: NDArray[np.int8]
    scale: float
    bias: float

    def score(self, features: csr_matrix) -> Floats:
        return np.asarray(features @ self.weights.astype(np.float32) * self.scale + self.bias, np.float32)


def features(passages: Passages) -> csr_matrix:
    slots = passages.slots
    scale = (slots.lengths / SLOTS_PER_WORD + ADDED_WORDS) ** -0.5
    return csr_matrix(
        (np.repeat(scale.astype(np.float32), slots.lengths), slots.flat, slots.starts), (len(passages), SLOTS)
    )


def fit(rows: csr_matrix, targets: Floats, weights: Floats, penalty: float = 1) -> Linear:
    """`targets` are probabilities."""
    used = np.flatnonzero(np.bincount(rows.indices, minlength=SLOTS) > 1)
    rows = rows[:, used]

    def loss(point: Floats) -> tuple[float, Floats]:
        scores = rows @ point[:-1].astype(np.float32) + point[-1]
        errors = (weights * (expit(scores) - targets)).astype(np.float32)
        value = weights @ (np.logaddexp(0, scores) - targets * scores) + penalty / 2 * point[:-1] @ point[:-1]
        return value, np.append(rows.T @ errors + penalty * point[:-1], errors.sum())

    best = minimize(loss, np.zeros(len(used) + 1), jac=True, method="L-BFGS-B", options={"maxiter": 100}).x
    scale = float(np.abs(best[:-1]).max() / 127)
    table = np.zeros(SLOTS, np.int8)
    table[used] = np.round(best[:-1] / scale)
    return Linear(table, scale, float(best[-1]))
