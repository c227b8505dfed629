"""Fitting the linear model: a support vector machine with naive Bayes, calibrated on folds that it has not seen."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import ComplementNB
from sklearn.svm import LinearSVC

from spamd.features.terms import Terms, read_terms
from spamd.mail.message import Message
from spamd.model.bundle import array_file
from spamd.model.linear import LinearSettings, TfIdf
from spamd.terminal import progress

TWO_CLASS_VIEWS = {
    "words": 0.5,
    "pairs": 0.5,
    "pieces": 1.0,
    "short_pieces": 1.0,
    "shapes": 0.5,
    "opening": 0.5,
    "subject": 0.3,
    "sender": 0.3,
    "length": 0.2,
}
MANY_CLASS_VIEWS = {"words": 1.0, "pairs": 1.0, "pieces": 0.8, "subject": 0.5, "sender": 0.5}
MIN_MESSAGES = 2  # a term in fewer is unknown
MAX_TERMS = 1_000_000
MAX_WEIGHTS = 10_000_000  # terms times classes, at two bytes each
FOLDS = 5
ENOUGH_HELD_OUT = 4_000  # messages; once this many have been predicted, further folds are not fitted
SMOOTHING = 0.1  # added to each of naive Bayes's counts
BAYES_SHARE = 0.75  # with many classes: the spread of naive Bayes's scores, against the machine's


class FittedLinear(NamedTuple):
    settings: dict[str, Any]
    files: dict[str, bytes]
    held_out_labels: NDArray[np.intp]
    held_out_logits: NDArray[np.float64]  # rows by outputs


def fit_linear(name: str, messages: Sequence[Message], labels: NDArray[np.intp], seed: int) -> FittedLinear:
    """`messages` must hold no copies, or the folds would flatter. `labels` count from 0."""
    classes = int(labels.max()) + 1
    views, fit = (TWO_CLASS_VIEWS, _fit_two) if classes == 2 else (MANY_CLASS_VIEWS, _fit_many)
    tfidf, matrix = _vectors([read_terms(m, list(views)) for m in progress(messages, "counting")], views, classes)
    rows: list[int] = []
    scores = []
    for fitted, held_out in StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(labels, labels):
        if len(rows) < ENOUGH_HELD_OUT:
            weights, bias = fit(matrix[fitted], labels[fitted], seed)
            rows.extend(held_out)
            scores.append(matrix[held_out] @ weights + bias)
    mix, shift = _calibration(np.vstack(scores), labels[rows])
    weights, bias = fit(matrix, labels, seed)
    arrays = {"terms": tfidf.vocabulary, "idf": tfidf.idf, "weights": (weights @ mix).astype(np.float16)}
    return FittedLinear(
        {name: msgspec.to_builtins(LinearSettings(views, (bias @ mix + shift).tolist()))},
        {f"{name}_{part}.npy": array_file(array) for part, array in arrays.items()},
        labels[rows],
        np.vstack(scores) @ mix + shift,
    )


def _vectors(texts: list[Terms], views: dict[str, float], classes: int) -> tuple[TfIdf, csr_matrix]:
    terms, counts = np.unique(np.concatenate([terms for terms, _ in texts]), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: min(MAX_TERMS, MAX_WEIGHTS // classes)]
    kept = np.sort(commonest[counts[commonest] >= MIN_MESSAGES])
    tfidf = TfIdf(terms[kept], (1 + np.log(len(texts) / counts[kept])).astype(np.float16), views)
    ends = np.zeros(len(texts) + 1, np.int32)
    positions, values = np.empty(counts[kept].sum(), np.int32), np.empty(counts[kept].sum(), np.float32)
    for row, found in enumerate(texts):
        vector = tfidf.vector(found)
        ends[row + 1] = ends[row] + len(vector[0])
        positions[ends[row] : ends[row + 1]], values[ends[row] : ends[row + 1]] = vector
    return tfidf, csr_matrix((values, positions, ends), (len(texts), len(kept)))


def _fit_two(matrix: csr_matrix, labels: NDArray[np.intp], seed: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Two columns for the calibration to mix: naive Bayes's log-ratios, and a machine over terms scaled by them."""
    first, second = (matrix[labels == label].getnnz(axis=0) + SMOOTHING for label in (0, 1))
    ratios = np.log(second / second.sum() / (first / first.sum()))
    scale = np.sqrt(np.abs(ratios))
    scaled = csr_matrix((matrix.data * scale[matrix.indices], matrix.indices, matrix.indptr), matrix.shape)
    machine = LinearSVC(C=3, dual=True, tol=0.1, random_state=seed).fit(scaled, labels)
    return np.c_[ratios, machine.coef_[0] * scale], np.r_[0.0, machine.intercept_]


def _fit_many(matrix: csr_matrix, labels: NDArray[np.intp], seed: int) -> tuple[NDArray[Any], NDArray[Any]]:
    machine = LinearSVC(C=1, dual=True, tol=0.1, random_state=seed).fit(matrix, labels)
    bayes = ComplementNB(alpha=SMOOTHING).fit(matrix, labels).feature_log_prob_.T
    bayes -= bayes.mean(axis=1, keepdims=True)
    share = BAYES_SHARE * machine.decision_function(matrix).std() / max((matrix @ bayes).std(), 1e-9)
    return machine.coef_.T + share * bayes, machine.intercept_


def _calibration(scores: NDArray[Any], labels: NDArray[np.intp]) -> tuple[NDArray[Any], float]:
    """The matrix and shift that turn held-out scores into logits."""
    if labels.max() == 1:
        regression = LogisticRegression(C=100).fit(scores, labels)
        return regression.coef_.T, regression.intercept_.item()

    def loss(slope: float) -> float:
        return float(-log_softmax(slope * scores, axis=1)[np.arange(len(labels)), labels].mean())

    return np.eye(scores.shape[1]) * minimize_scalar(loss, bounds=(0.1, 10.0), method="bounded").x, 0.0
