"""Preparing samples for training: duplicates out, weights on, and folds that hold out whole groups."""

import re
from collections import Counter
from collections.abc import Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from spamd.errors import DataError
from spamd.features.mailing_lists import author
from spamd.features.words import Words
from spamd.training.samples import Sample

DUPLICATE_WORDS = 150  # texts that start with this many words in common are one text
TYPICAL_GROUP = 300  # messages; a group this large has weight 1
MAX_WEIGHT = 3.0
WRITTEN_WEIGHT = 0.4  # model-written mail comes in many small files, but from one hand
MIN_PER_LABEL = 8  # two for each fold
OPENING_CHARS = 300

_AUTOMATIC_REPLY = re.compile(
    r"undeliver|delivery (?:status|fail)|returned mail|failure notice|mail delivery|could not be delivered"
    r"|out of (?:the )?office|auto ?-? ?reply",
    re.I,
)


def is_backscatter(sample: Sample) -> bool:
    """A bounce or an automatic reply that was filed as spam. Its wording is that of the wanted ones."""
    message = sample.message
    return sample.label == "spam" and bool(
        _AUTOMATIC_REPLY.search(f"{message.subject}\n{message.text[:OPENING_CHARS]}")
    )


def unique_indices(samples: Sequence[Sample], texts: Sequence[Words]) -> list[int]:
    """The first sample of each text. A text that has more than one label teaches nothing, and is left out."""
    firsts: dict[bytes, int | None] = {}
    for index, (sample, words) in enumerate(zip(samples, texts, strict=True)):
        key = words.hashes[:DUPLICATE_WORDS].tobytes()
        first = firsts.setdefault(key, index)
        if first is not None and samples[first].label != sample.label:
            firsts[key] = None
    return [index for index in firsts.values() if index is not None]


def sample_weights(samples: Sequence[Sample]) -> NDArray[np.float64]:
    """A group's say grows with the square root of its size."""
    sizes = Counter((sample.group, sample.label) for sample in samples)
    weights = np.array([(sizes[sample.group, sample.label] / TYPICAL_GROUP) ** -0.5 for sample in samples])
    weights = weights.clip(max=MAX_WEIGHT)
    weights[[sample.written for sample in samples]] *= WRITTEN_WEIGHT
    return weights


def balanced(weights: NDArray[np.float64], labels: NDArray[np.intp]) -> NDArray[np.float64]:
    """The same total for each label, and a mean of 1."""
    weights = weights / np.bincount(labels, weights)[labels]
    return weights / float(weights.mean())


def assign_folds(samples: Sequence[Sample], folds: int) -> NDArray[np.intp]:
    """A fold for each sample. Whole groups are held out if each label has enough of them, else whole senders."""
    for keys in (
        [sample.group for sample in samples],
        [author(sample.message).address or sample.path for sample in samples],
    ):
        # Real and written mail are each spread evenly.
        assigned = _balanced_folds(keys, [f"{sample.label} {sample.written}" for sample in samples], folds)
        shares = Counter(zip((sample.label for sample in samples), assigned.tolist(), strict=True))
        totals = Counter(sample.label for sample in samples)
        if all(shares[label, fold] >= total / folds / 4 for label, total in totals.items() for fold in range(folds)):
            return assigned
    return _balanced_folds([f"{index}" for index in range(len(samples))], [sample.label for sample in samples], folds)


def _balanced_folds(keys: list[str], labels: list[str], folds: int) -> NDArray[np.intp]:
    """Largest group first, each into the fold that has least of its labels so far."""
    totals = Counter(labels)
    contents: dict[str, Counter[str]] = {}
    for key, label in zip(keys, labels, strict=True):
        contents.setdefault(key, Counter())[label] += 1
    filled = [Counter[str]() for _ in range(folds)]
    fold_of = {}

    def share(key: str) -> tuple[float, int]:
        return sum(count / totals[label] for label, count in contents[key].items()), crc32(ascii(key).encode())

    for key in sorted(contents, key=share, reverse=True):
        crowding = [sum(n * fold[label] / totals[label] ** 2 for label, n in contents[key].items()) for fold in filled]
        fold_of[key] = crowding.index(min(crowding))
        filled[fold_of[key]].update(contents[key])
    return np.array([fold_of[key] for key in keys])


def require_enough(samples: Sequence[Sample], labels: Sequence[str]) -> None:
    counts = Counter(sample.label for sample in samples)
    if any(counts[label] < MIN_PER_LABEL for label in labels):
        found = " and ".join(f"{counts[label]} {label}" for label in labels)
        raise DataError(f"too little data: found {found}, and training needs {MIN_PER_LABEL} different ones of each")
