"""Scoring labelled mail with a model as it stands, or replayed with feedback. Needs nothing from the `train` extra."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.config import Config
from spamd.errors import DataError, UsageError
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.model.categories import CategoryModel
from spamd.model.loading import Model
from spamd.scanner import Scanner
from spamd.terminal import progress
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.metrics import summarise, summarise_classes
from spamd.training.recipes import Published
from spamd.training.samples import Sample
from spamd.training.splits import describe
from spamd.verdict import Verdict


class Result(NamedTuple):
    """What one model made of some samples."""

    name: str
    classes: list[str]
    samples: Sequence[Sample]
    probabilities: NDArray[np.float64]  # samples by classes
    scores: NDArray[np.float64]
    members: Sequence["Result"] = ()  # of a vote, each alone

    @property
    def labels(self) -> NDArray[np.intp]:
        return np.array([self.classes.index(sample.label) for sample in self.samples])

    def figures(self, rows: Sequence[int] | None = None) -> dict[str, Any]:
        chosen = slice(None) if rows is None else list(rows)
        labels, probabilities = self.labels[chosen], self.probabilities[chosen]
        if self.classes == HAM_AND_SPAM:
            return summarise(labels == 1, self.scores[chosen], probabilities[:, 1])
        return summarise_classes(self.classes, labels, probabilities)


def classes_of(model: Model) -> list[str]:
    if isinstance(model, CategoryModel):
        return model.categories + ["spam"] * bool(model.spam_model)
    return model.classes if isinstance(model, Published) else HAM_AND_SPAM


def evaluate(
    name: str, model: Model, samples: Sequence[Sample], note: Callable[[str], None], online: bool = False
) -> Result:
    classes = classes_of(model)
    unknown = [sample for sample in samples if sample.label not in classes]
    if len(unknown) == len(samples):
        raise DataError(f"{name} knows {', '.join(classes):.200}, but the data has {describe(samples)}")
    if unknown:
        note(f"skipped {describe(unknown)}: {name} does not know their class")
        samples = [sample for sample in samples if sample.label in classes]
    if online and (classes != HAM_AND_SPAM or isinstance(model, Published)):
        raise UsageError("--online needs a model of ham and spam from the default recipe")
    if isinstance(model, Published):
        whole, *members = (
            Result(member or name, classes, samples, rows, np.array([model.score(row) for row in rows]))
            for member, rows in model.class_probabilities([sample.message for sample in samples]).items()
        )
        return whole._replace(members=members)
    if isinstance(model, CategoryModel):
        wanted = np.array([model.probabilities(sample.message) for sample in progress(samples, "sorting")])
        if not model.spam_model:
            return Result(name, classes, samples, wanted, np.zeros(len(samples)))
        verdicts = score_offline(model.spam_model, samples)
    else:
        wanted, verdicts = np.ones((len(samples), 1)), (score_online if online else score_offline)(model, samples)
    spam = np.array([[verdict.probability] for verdict in verdicts])
    scores = np.array([verdict.score for verdict in verdicts])
    return Result(name, classes, samples, np.hstack((wanted * (1 - spam), spam)), scores)


def score_offline(model: Model, samples: Sequence[Sample]) -> list[Verdict]:
    """The model alone: no corrections, and no allow or block list."""
    scanner = Scanner(Config(), model, Store.in_memory())
    return [scanner.scan(sample.message) for sample in progress(samples, "scoring")]


def score_online(model: Model, samples: Sequence[Sample]) -> list[Verdict]:
    """Each source is one user's stream: every message is scored, then learnt with its true label."""
    verdicts: dict[int, Verdict] = {}
    source = None
    order = sorted(range(len(samples)), key=lambda index: (samples[index].source, samples[index].arrival))
    for index in progress(order, "replaying"):
        sample = samples[index]
        if sample.source != source:
            source, store = sample.source, Store.in_memory()
            scanner = Scanner(Config(), model, store)
        verdicts[index] = scanner.scan(sample.message)
        learn(store, [sample.message], "spam" if sample.label == "spam" else "ham", "replay")
    return [verdicts[index] for index in range(len(samples))]


def all_figures(result: Result) -> dict[str, Any]:
    sources: dict[str, list[int]] = {}
    for row, sample in enumerate(result.samples):
        sources.setdefault(sample.source, []).append(row)
    figures = {"model": result.name, **result.figures()}
    figures["sources"] = {name: result.figures(sources[name]) for name in sorted(sources)}
    if result.members:
        figures["members"] = {member.name: member.figures() for member in result.members}
    return figures
