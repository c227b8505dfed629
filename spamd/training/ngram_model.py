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


class NgramSettings(NamedTuple):
    inverse_penalty: float = 20.0
    ratio_power: float = 0.5  # 0 leaves the features unscaled


class NgramWeights(NamedTuple):
    weights: NDArray[np.float16]  # buckets by outputs
    bias: list[float]

    def logits(self, matrix: csr_matrix) -> NDArray[np.float64]:
        return np.asarray(matrix @ self.weights.astype(np.float32) + self.bias)


def ngram_matrix(texts: Sequence[Words]) -> csr_matrix:
    rows = [distinct(ngram_buckets(words)).astype(np.int32) for words in texts]
    lengths = np.array([len(row) for row in rows])
    values = np.repeat(lengths.astype(np.float32) ** -0.5, lengths)
    return csr_matrix((values, np.concatenate(rows), np.r_[0, lengths.cumsum()]), shape=(len(rows), BUCKETS))


def fit_ngrams(
    matrix: csr_matrix, labels: NDArray[Any], weights: NDArray[Any], settings: NgramSettings
) -> NgramWeights:
    """`labels` count from 0. Two classes get one output; more get one each, against the rest."""
    used = np.flatnonzero(np.bincount(matrix.indices, minlength=BUCKETS) >= MIN_MESSAGES)
    matrix = matrix[:, used]
    classes = int(labels.max()) + 1
    outputs = [1] if classes == 2 else range(classes)
    table, biases = np.zeros((BUCKETS, len(outputs)), np.float16), []
    for column, output in enumerate(outputs):
        inside = labels == output
        rates = [matrix.T @ (weights * side) + 0.05 for side in (inside, ~inside)]
        scale = np.abs(np.log(rates[0] / rates[0].sum() / (rates[1] / rates[1].sum()))) ** settings.ratio_power
        scaled = csr_matrix((matrix.data * scale[matrix.indices], matrix.indices, matrix.indptr), matrix.shape)
        regression = LogisticRegression(C=settings.inverse_penalty, solver="liblinear", dual=True, tol=0.1)
        regression.set_params(random_state=0).fit(scaled, inside, weights)
        table[used, column] = regression.coef_[0] * scale
        biases.append(float(regression.intercept_[0]))
    return NgramWeights(table, biases)
