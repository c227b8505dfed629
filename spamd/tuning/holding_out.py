"""Choosing the corrections to test on. Near copies form a family, which is never split."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from spamd.features.words import read_words
from spamd.learning.fingerprints import SKETCH_SIZE, sketch
from spamd.learning.personal import NEAR_COPY_SIMILARITY
from spamd.training.samples import Sample
from spamd.training.splits import copy_key

MIN_HELD_OUT = 200  # families of each class
HELD_OUT_SHARE = 0.2  # of a class's families, where that is more

Signatures = NDArray[np.uint32]  # for each message: a hash of its opening words, then its sketch


class Division(NamedTuple):
    training: list[Sample]
    test: list[Sample]  # one of each family and class, so that no campaign decides alone
    trained: Signatures


def signatures(samples: Sequence[Sample]) -> Signatures:
    rows = np.empty((len(samples), 1 + SKETCH_SIZE), np.uint32)
    for row, sample in zip(rows, samples, strict=True):
        row[:] = crc32(copy_key(sample))  # a text too short to sketch matches only its exact copies
        if (minima := sketch(read_words(sample.message))) is not None:
            row[1:] = minima
    return rows


def divide(samples: Sequence[Sample], seen: Signatures) -> Division:
    """Holds out the newest families, `samples` being oldest first, but none with a near copy among `seen`."""
    own = signatures(samples)
    families = _families(own).tolist()
    spent = {family for family, row in zip(families, own, strict=True) if _near(seen, row).any()}
    newest = {(family, samples[row].label): row for row, family in enumerate(families)}
    sizes = Counter(label for _, label in newest)
    room = {label: max(MIN_HELD_OUT, int(size * HELD_OUT_SHARE)) for label, size in sizes.items()}
    held = set()
    for family, label in sorted(newest, key=newest.__getitem__, reverse=True):
        if room[label] and family not in spent:
            room[label] -= 1
            held.add(family)
    training = [row for row, family in enumerate(families) if family not in held]
    test = [samples[row] for (family, _), row in newest.items() if family in held]
    return Division([samples[row] for row in training], test, own[training])


def _families(rows: Signatures) -> NDArray[np.intp]:
    """A number for each row, shared by all that a chain of near copies joins."""
    families = np.arange(len(rows))
    for index, row in enumerate(rows):
        earlier = families[:index]
        if len(joined := earlier[_near(rows[:index], row)]):
            earlier[np.isin(earlier, joined)] = index
    return families


def _near(rows: Signatures, row: NDArray[np.uint32]) -> NDArray[np.bool_]:
    equal = rows == row
    near: NDArray[np.bool_] = equal[:, 0] | (equal[:, 1:].sum(axis=1) >= NEAR_COPY_SIMILARITY * SKETCH_SIZE)
    return near
