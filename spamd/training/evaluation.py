"""Scoring labelled mail with a model as it stands, or replayed with feedback. Needs nothing from the `train` extra."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from spamd.config import Config
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.model.loading import Model
from spamd.parallel import parallel_map
from spamd.scanner import Scanner
from spamd.terminal import progress
from spamd.training.metrics import summarise
from spamd.training.samples import Sample
from spamd.verdict import Verdict


def score_offline(model: Model, samples: Sequence[Sample]) -> list[Verdict]:
    """The model alone: no corrections, and no allow or block list."""
    scanner = Scanner(Config(), model, Store.in_memory())
    verdicts = parallel_map(lambda index: scanner.scan(samples[index].message), range(len(samples)))
    return list(progress(verdicts, "scoring"))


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


def report(samples: Sequence[Sample], verdicts: Sequence[Verdict]) -> dict[str, Any]:
    def figures(rows: Iterable[int]) -> dict[str, Any]:
        pairs = [(samples[row], verdicts[row]) for row in rows]
        return summarise(
            np.array([sample.label == "spam" for sample, _ in pairs]),
            np.array([verdict.score for _, verdict in pairs]),
            np.array([verdict.probability for _, verdict in pairs]),
        )

    sources: dict[str, list[int]] = {}
    for row, sample in enumerate(samples):
        sources.setdefault(sample.source, []).append(row)
    return figures(range(len(samples))) | {"sources": {name: figures(sources[name]) for name in sorted(sources)}}
