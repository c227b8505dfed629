"""Fitting the fusion on predictions for mail that the text models have not seen."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from spamd.features.signs import SIGNS, Evidence
from spamd.model.fusion import Fusion, level_off, with_spare_standing_reduced
from spamd.training.corpus import balanced
from spamd.verdict import Reason

# Where a sign's weight starts, and the range it may move in. Training has too few whole commercial messages for a
# free fit, and a sign that it hardly shows stays near its start.
PRIORS = {"standing": (-1.0, -2.5, 0.0), "deception": (3.0, 0.5, 4.0), "hint": (1.0, 0.3, 1.5)}
TEXT_PRIOR = (0.5, 0.25, 2.0)  # neither text model is ever switched off
PRIOR_STRENGTH = 10.0  # the penalty for straying one point, against a loss summed over messages
MIN_THRESHOLD = 1.0  # log-odds; a small or easy data set must not make the filter trigger-happy
MAX_THRESHOLD = 6.0
FALSE_POSITIVE_RATE = 0.005  # of the held-out ham, unless the user names another


class Predictions(NamedTuple):
    lstm: NDArray[Any]
    ngrams: NDArray[Any]
    origin: NDArray[Any]  # all zero for a model without that part
    evidence: Sequence[Evidence]
    labels: NDArray[np.intp]
    weights: NDArray[np.float64]


def fit_fusion(held_out: Predictions, signs: dict[str, float] | None) -> Fusion:
    """With `signs` given they are kept, and only the text models' weights and the bias are fitted."""
    columns = [list(map(level_off, logits)) for logits in (held_out.lstm, held_out.ngrams, held_out.origin)]
    columns += [[1] * len(held_out.labels)]
    columns += [[name in evidence for evidence in held_out.evidence] for name in SIGNS]
    features, weights = np.array(columns, float).T, balanced(held_out.weights, held_out.labels)
    priors = [TEXT_PRIOR, TEXT_PRIOR, TEXT_PRIOR if held_out.origin.any() else (0.0,) * 3, (0.0, -10.0, 10.0)]
    priors += [(signs.get(name, 0.0),) * 3 if signs else PRIORS[sign.role] for name, sign in SIGNS.items()]
    start = np.array([prior[0] for prior in priors])

    def loss(coefficients: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        logits, stray = features @ coefficients, coefficients - start
        value = weights @ (np.logaddexp(0, logits) - held_out.labels * logits) + PRIOR_STRENGTH * stray @ stray
        return value, features.T @ (weights * (expit(logits) - held_out.labels)) + 2 * PRIOR_STRENGTH * stray

    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=[prior[1:] for prior in priors]).x
    lstm, ngrams, origin, bias, *sign_weights = fitted.round(3).tolist()
    return Fusion(lstm, ngrams, dict(zip(SIGNS, sign_weights, strict=True)), bias, threshold=0.0, origin=origin)


def scores(fusion: Fusion, predictions: Predictions) -> NDArray[np.float64]:
    return _sums(map(with_spare_standing_reduced, _reasons(fusion, predictions)))


def _reasons(fusion: Fusion, predictions: Predictions) -> Iterable[list[Reason]]:
    lstm, ngrams, origin, evidence, _, _ = predictions
    return map(fusion.reasons, lstm.tolist(), ngrams.tolist(), evidence, origin.tolist())


def _sums(messages: Iterable[list[Reason]]) -> NDArray[np.float64]:
    return np.array([sum(reason.points for reason in reasons) for reasons in messages])


def with_threshold(fusion: Fusion, held_out: Predictions, false_positive_rate: float) -> Fusion:
    """Put 5.0 where at most that share of the held-out ham reaches it."""
    cautious = replace(fusion, threshold=MAX_THRESHOLD)
    # Near the threshold no standing is spare.
    ham = _sums(_reasons(cautious, held_out))[held_out.labels == 0] - cautious.even_score
    return replace(fusion, threshold=threshold_above(ham, false_positive_rate, margin=0.01))


def threshold_above(ham: NDArray[np.float64], false_positive_rate: float, margin: float) -> float:
    """The log-odds that at most that share of `ham` reaches. `margin` allows for the rounding of points."""
    threshold = np.quantile(ham, 1 - false_positive_rate, method="higher") + margin
    return round(float(np.clip(threshold, MIN_THRESHOLD, MAX_THRESHOLD)), 2)
