"""How well a model tells the classes apart. A figure that the data cannot give is None."""

from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.verdict import SPAM_SCORE

FALSE_POSITIVE_RATES = {"0.1%": 0.001, "1%": 0.01}


def auc(ham: NDArray[Any], spam: NDArray[Any]) -> float | None:
    """The chance that a spam outscores a ham. A tie counts half."""
    if not len(ham) or not len(spam):
        return None
    ordered = np.sort(ham)
    wins = (ordered.searchsorted(spam, "left") + ordered.searchsorted(spam, "right")).sum() / 2
    return float(wins / len(ham) / len(spam))


def caught_at(ham: NDArray[Any], spam: NDArray[Any], rate: float) -> dict[str, Any] | None:
    """Spam above the lowest threshold that leaves at most `rate` of the ham above it."""
    if not len(ham) or not len(spam):
        return None
    threshold = np.sort(ham)[-1 - int(len(ham) * rate)]
    caught = int((spam > threshold).sum())
    return {"recall": caught / len(spam), "caught": caught, "false_positives": int((ham > threshold).sum())}


def summarise(is_spam: NDArray[np.bool_], scores: NDArray[Any], probabilities: NDArray[Any]) -> dict[str, Any]:
    """Accuracy, precision, recall and F1 count the more probable class. `flagged` counts scores from 5.0 up."""
    ham, spam = scores[~is_spam], scores[is_spam]
    predicted = probabilities > 0.5
    hits, false_alarms = int((predicted & is_spam).sum()), int((predicted & ~is_spam).sum())
    return {
        "ham": len(ham),
        "spam": len(spam),
        "accuracy": float((predicted == is_spam).mean()),
        "precision": _ratio(hits, hits + false_alarms),
        "recall": _ratio(hits, len(spam)),
        "f1": _ratio(2 * hits, hits + false_alarms + len(spam)) if len(spam) else None,
        "auc": auc(ham, spam),
        "true_positives": hits,
        "false_positives": false_alarms,
        "flagged": {"ham": int((ham >= SPAM_SCORE).sum()), "spam": int((spam >= SPAM_SCORE).sum())},
        "at_false_positive_rate": {name: caught_at(ham, spam, rate) for name, rate in FALSE_POSITIVE_RATES.items()},
    }


def summarise_classes(classes: list[str], labels: NDArray[np.intp], probabilities: NDArray[Any]) -> dict[str, Any]:
    """Each class against the rest, and the plain mean over the classes that the data has."""
    counts = confusion(labels, probabilities)
    each = {
        name: {
            "messages": int(counts[number].sum()),
            "precision": _ratio(int(counts[number, number]), int(counts[:, number].sum())),
            "recall": _ratio(int(counts[number, number]), int(counts[number].sum())),
            "f1": _ratio(2 * int(counts[number, number]), int(counts[number].sum() + counts[:, number].sum())),
            "auc": auc(probabilities[labels != number, number], probabilities[labels == number, number]),
        }
        for number, name in enumerate(classes)
        if counts[number].any()
    }
    means = {key: fmean(row[key] or 0.0 for row in each.values()) for key in ("precision", "recall", "f1")}
    area = fmean(row["auc"] or 0.0 for row in each.values()) if len(each) > 1 else None
    return {
        "messages": len(labels),
        "accuracy": float(counts.trace() / len(labels)),
        **means,
        "auc": area,
        "classes": each,
    }


def confusion(labels: NDArray[np.intp], probabilities: NDArray[Any]) -> NDArray[np.intp]:
    """Counts by true class, then by the most probable one."""
    classes = probabilities.shape[1]
    return np.bincount(labels * classes + probabilities.argmax(axis=1), minlength=classes**2).reshape(classes, classes)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
