"""One HTML file, with its pictures inside, about a data set and what models made of it."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import numpy as np

from spamd import __version__
from spamd.terminal import printable
from spamd.training.evaluation import Result
from spamd.training.figure_table import figure_rows
from spamd.training.report import data_pictures, model_pictures
from spamd.training.report.key_words import key_words
from spamd.training.samples import Sample

MAX_PICTURED_CLASSES = 30  # the largest; more cannot be told apart in one picture
LISTED_KEY_WORDS = 12
LISTED_MISTAKES = 20
EXCERPT_CHARS = 300


class Contents(NamedTuple):
    title: str
    notes: Sequence[str]  # what was found in the data, and what was skipped
    parts: Mapping[str, Sequence[Sample]]  # such as training and test; words are counted in the first
    curves: Mapping[str, Sequence[model_pictures.Curves]]  # by model, one for each fit
    results: Sequence[Result]
    figures: Sequence[dict[str, Any]]


def write_report(path: Path, contents: Contents) -> None:
    samples = next(iter(contents.parts.values()))
    sizes = Counter(sample.label for sample in samples)
    classes = sorted(name for name, _ in sizes.most_common(MAX_PICTURED_CLASSES))
    words = key_words(samples, classes)
    results = contents.results
    compared = [each for result in results for each in (result, *result.members)]
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__name__, "."), autoescape=True, trim_blocks=True)
    page = templates.get_template("report.html").render(
        title=contents.title,
        version=__version__,
        notes=contents.notes,
        unpictured=len(sizes) - len(classes),
        balance=data_pictures.class_balance(contents.parts, classes),
        lengths=data_pictures.word_counts(samples, classes),
        clouds={name: data_pictures.word_cloud(found) for name, found in words.items() if found},
        key_words={name: list(found)[:LISTED_KEY_WORDS] for name, found in words.items()},
        curves={name: model_pictures.training_curves(fits) for name, fits in contents.curves.items() if fits},
        table=figure_rows(contents.figures) if results else None,
        side_by_side=model_pictures.side_by_side(compared) if len(compared) > 1 else None,
        roc=model_pictures.roc(compared) if results else None,
        calibration=model_pictures.calibration(results) if results else None,
        models=[(each.name, model_pictures.confusion_matrix(each, classes), _mistakes(each)) for each in results],
    )
    # It quotes mail.
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
        stream.write(page.encode(errors="replace"))


def _mistakes(result: Result) -> list[dict[str, str]]:
    """The surest first."""
    guesses, sureness = result.probabilities.argmax(axis=1), result.probabilities.max(axis=1)
    wrong = np.flatnonzero(guesses != result.labels)
    return [
        {
            "path": result.samples[row].path,
            "label": result.samples[row].label,
            "guess": f"{result.classes[guesses[row]]}, {sureness[row]:.1%}",
            "subject": printable(result.samples[row].message.subject),
            "text": printable(result.samples[row].message.text[:EXCERPT_CHARS]),
        }
        for row in wrong[np.argsort(-sureness[wrong], kind="stable")][:LISTED_MISTAKES]
    ]
