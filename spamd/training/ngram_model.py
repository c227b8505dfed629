"""Fitting the hashed n-gram model: a logistic regression over features scaled by their naive Bayes log-ratios."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from spamd.features.ngrams import BUCKETS, distinct, ngram_buckets
from spamd.features.words import Words

MIN_MESSAGES = 2  # an n-gram in fewer gets no weight
RATIO_POWER = 0.3  # 0 would leave the features unscaled
# The data's say against the penalty on the weights. It is fixed in total, so a small corpus is not underfitted.
TOTAL_SAY = 800_000
MAX_SAY = 300  # of one message; with more, the solver does not converge on a tiny corpus


class NgramWeights(NamedTuple):
    weights: NDArray[np.float16]
    bias: float

    def logits(self, matrix: csr_matrix) -> NDArray[np.float64]:
        return np.asarray(matrix @ self.weights.astype(np.float32) + self.bias)


def ngram_matrix(texts: Sequence[Words]) -> csr_matrix:
    return bag_matrix([distinct(ngram_buckets(words)).astype(np.int32) for words in texts], BUCKETS)


def bag_matrix(rows: Sequence[NDArray[Any]], columns: int) -> csr_matrix:
    """Each row names its columns, once each, and becomes a vector of unit length."""
    lengths = np.array([len(row) for row in rows])
    values = np.repeat(lengths.astype(np.float32) ** -0.5, lengths)
    return csr_matrix((values, np.concatenate(rows), np.r_[0, lengths.cumsum()]), shape=(len(rows), columns))


def fit_ngrams(matrix: csr_matrix, labels: NDArray[Any], weights: NDArray[Any]) -> NgramWeights:
    used = np.flatnonzero(np.bincount(matrix.indices, minlength=BUCKETS) >= MIN_MESSAGES)
    matrix = matrix[:, used]
    ham, spam = (matrix.T @ (weights * (labels == label)) + 0.25 for label in (0, 1))
    scale = np.abs(np.log(spam / spam.sum() / (ham / ham.sum()))) ** RATIO_POWER
    scaled = csr_matrix((matrix.data * scale[matrix.indices], matrix.indices, matrix.indptr), matrix.shape)
    say = min(TOTAL_SAY / weights.sum(), MAX_SAY)
    regression = LogisticRegression(C=say, solver="liblinear", dual=True, tol=0.1, max_iter=2000, random_state=0)
    regression.fit(scaled, labels, weights)
    table = np.zeros(BUCKETS, np.float16)
    table[used] = regression.coef_[0] * scale
    return NgramWeights(table, float(regression.intercept_[0]))
