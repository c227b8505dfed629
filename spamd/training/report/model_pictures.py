"""Pictures of how models learnt and did, as URLs that hold them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import NDArray
from sklearn.metrics import roc_curve

from spamd.training.evaluation import Result
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.metrics import confusion
from spamd.training.report.drawing import canvas, finished, short

Curves = Mapping[str, Sequence[float]]  # Keras's history

CALIBRATION_BINS = 10
LINEAR_BELOW = 0.001  # the ROC's axis is logarithmic above this rate, since a filter lives near zero


def training_curves(fits: Sequence[Curves]) -> str:
    measures = [name for name in ("loss", "accuracy") if name in fits[0]]
    panels = np.atleast_1d(canvas(5.4 * len(measures), 3.4, len(measures)))
    for axes, measure in zip(panels, measures, strict=True):
        for key, part, colour in ((measure, "training", "C0"), (f"val_{measure}", "validation", "C1")):
            for number, values in enumerate(fit[key] for fit in fits if key in fit):
                axes.plot(range(1, len(values) + 1), values, ".-", color=colour, label=None if number else part)
        axes.set(title=measure.capitalize() + (", a line for each fold" if len(fits) > 1 else ""), xlabel="epoch")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend()
    return finished(panels[0])


def confusion_matrix(result: Result, pictured: Sequence[str]) -> str:
    counts = confusion(result.labels, result.probabilities)
    shown = [at for at, name in enumerate(result.classes) if name in pictured or len(result.classes) == 2]
    shares = (counts / counts.sum(axis=1, keepdims=True).clip(min=1))[np.ix_(shown, shown)]
    side, many = 3.0 + 0.33 * len(shown), len(shown) > 4
    axes = canvas(side, side)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for (row, column), count in np.ndenumerate(counts[np.ix_(shown, shown)]):
        if count or not many:
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, count, ha="center", va="center", color=colour, size=8 if many else 12)
    names = [short(result.classes[at]) for at in shown]
    axes.set_xticks(range(len(shown)), names, rotation=90 if len(shown) > 2 else 0)
    axes.set_yticks(range(len(shown)), names)
    axes.set(title="Confusion matrix", xlabel="most probable class", ylabel="true class")
    return finished(axes)


def roc(results: Sequence[Result]) -> str | None:
    """None if the data has one class only."""
    axes = canvas()
    for result in results:
        truths, chances = _decisions(result)
        if 0 < truths.sum() < len(truths):
            alarms, hits, _ = roc_curve(truths, result.scores if result.classes == HAM_AND_SPAM else chances)
            axes.plot(alarms, hits, label=short(result.name))
    if not axes.lines:
        return None
    axes.set_xscale("symlog", linthresh=LINEAR_BELOW, linscale=0.5)
    axes.xaxis.set_major_formatter(lambda rate, _: f"{100 * rate:g}%")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="ROC", xlabel="false positives", ylabel="true positives", xlim=(0, 1))
    axes.legend(loc="lower right")
    return finished(axes)


def calibration(results: Sequence[Result]) -> str:
    axes = canvas()
    axes.plot((0, 1), (0, 1), ":", color="grey")
    for result in results:
        truths, chances = _decisions(result)
        bins = (chances * CALIBRATION_BINS).astype(int).clip(max=CALIBRATION_BINS - 1)
        members = [bins == number for number in np.unique(bins)]
        said, found = ([values[rows].mean() for rows in members] for values in (chances, truths))
        (line,) = axes.plot(said, found, linewidth=1, label=short(result.name))
        axes.scatter(said, found, [8 + 25 * np.log10(rows.sum()) for rows in members], color=line.get_color())
    axes.set(title="Calibration (larger dots hold more)", xlabel="probability given", ylabel="share that was true")
    axes.legend(loc="upper left")
    return finished(axes)


def side_by_side(results: Sequence[Result]) -> str:
    axes = canvas(7.0, 1.3 + 0.35 * len(results))
    errors = [1 - result.figures()["accuracy"] for result in results]
    bars = axes.barh(range(len(results)), errors, color=[f"C{number}" for number in range(len(results))])
    axes.bar_label(bars, [f"{error:.2%}" for error in errors], padding=3)
    axes.set_yticks(range(len(results)), [short(result.name) for result in results])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="Messages in the wrong class", xlim=(0, 1.2 * max(*errors, 0.001)))
    axes.invert_yaxis()
    return finished(axes)


def _decisions(result: Result) -> tuple[NDArray[np.bool_], NDArray[Any]]:
    """Whether a message is in a class, and the probability that it was given: for the second of two, else for all."""
    truths = result.labels[:, None] == np.arange(len(result.classes))
    first = 1 if len(result.classes) == 2 else 0
    return truths[:, first:].ravel(), result.probabilities[:, first:].ravel()
