"""The first stage: logistic regression over hashed n-grams."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from passages import KEYS_PER_WORD, Floats, Passages

# As in passages.ts.
SLOTS = 1 << 20
ADDED_WORDS = 4
SPREADS = np.array([0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35, 0x27D4EB2F], np.uint32)
BEFORE = np.uint32(0x165667B1)


@dataclass
class Linear:
    weights: NDArray[np.int8]
    scale: float
    bias: float

    def score(self, features: csr_matrix) -> Floats:
        return np.asarray(features @ self.weights.astype(np.float32) * self.scale + self.bias, np.float32)


def features(passages: Passages) -> csr_matrix:
    """Each word, its short stem, and its long stem after each of the two before it."""
    whole, stem, long_stem = passages.keys.flat.view(np.uint32).reshape(-1, KEYS_PER_WORD).T
    is_word = (whole | stem | long_stem) != 0
    last = np.roll(long_stem, 1) * BEFORE
    earlier = np.roll(last, 1) * np.roll(is_word, 1)
    slots = np.stack([whole, stem, last ^ long_stem, earlier ^ long_stem], 1)[is_word] * SPREADS >> 12
    starts = np.concatenate([[0], np.cumsum(is_word)])[passages.keys.starts // KEYS_PER_WORD]
    counts = np.diff(starts)
    values = np.repeat(((counts + ADDED_WORDS) ** -0.5).astype(np.float32), len(SPREADS) * counts)
    return csr_matrix((values, slots.ravel().view(np.int32), len(SPREADS) * starts), (len(passages), SLOTS))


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
