"""Choosing the samples to learn from, and holding some out so that copies of one text stay together."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.errors import DataError
from spamd.features.words import read_words
from spamd.training.corpus import DUPLICATE_WORDS, MIN_PER_LABEL
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.samples import Sample


class Protocol(NamedTuple):
    max_words: int | None = None
    balance: bool = False
    holdout: float = 0.0
    part_copies: bool = False  # as a plain random split does
    seed: int = 0


def divide(
    samples: Sequence[Sample], protocol: Protocol, note: Callable[[str], None]
) -> tuple[list[Sample], list[Sample]]:
    """The samples to train on, and those to test on."""
    if protocol.max_words:
        if long := [sample for sample in samples if sample.words > protocol.max_words]:
            note(f"dropped {describe(long)}: more than {protocol.max_words} words")
        samples = [sample for sample in samples if sample.words <= protocol.max_words]
    samples = learnable(samples, note)
    if protocol.balance:
        before, samples = len(samples), downsampled(samples, protocol.seed)
        note(f"dropped {before - len(samples)} messages at random to balance the classes")
    if not protocol.holdout:
        return samples, []
    kept, held = hold_out(samples, protocol.holdout, protocol.seed, protocol.part_copies)
    if not held:
        raise DataError("too little data: every text has too many copies to be held out")
    return learnable([samples[row] for row in kept], note), [samples[row] for row in held]


def unseen_rows(test: Sequence[Sample], training: Sequence[Sample]) -> list[int]:
    seen = set(map(copy_key, training))
    return [row for row, sample in enumerate(test) if copy_key(sample) not in seen]


def copy_key(sample: Sample) -> bytes:
    """The same for texts that start alike but for case, digits and punctuation."""
    return read_words(sample.message).hashes[:DUPLICATE_WORDS].tobytes()


def class_names(samples: Sequence[Sample]) -> list[str]:
    return sorted({sample.label for sample in samples})


def class_numbers(samples: Sequence[Sample]) -> NDArray[np.intp]:
    """Each sample's place in `class_names`."""
    numbers = {name: number for number, name in enumerate(class_names(samples))}
    return np.array([numbers[sample.label] for sample in samples])


def describe(samples: Sequence[Sample]) -> str:
    counts = sorted(Counter(sample.label for sample in samples).items())
    if len(counts) > 4:
        return f"{len(samples)} messages in {len(counts)} categories"
    return ", ".join(f"{count} {label}" for label, count in counts) or "no messages"


def learnable(samples: Sequence[Sample], note: Callable[[str], None]) -> list[Sample]:
    """Without the categories that are too small to learn. Raises DataError unless two classes remain."""
    if len(class_names(samples)) < 2:
        raise DataError(f"only one class: found {describe(samples)}, and training needs two classes or more")
    texts = Counter(label for label, _ in {(sample.label, copy_key(sample)) for sample in samples})
    small = {label for label, count in texts.items() if count < MIN_PER_LABEL}
    left = sorted(texts.keys() - small)
    if small & set(HAM_AND_SPAM) or (small and left != HAM_AND_SPAM and len({*left} - {"spam"}) < 2):
        fewest = min(small & set(HAM_AND_SPAM) or small, key=lambda label: (texts[label], label))
        raise DataError(
            f"too little data: training needs {MIN_PER_LABEL} different messages of each class, "
            f"and {fewest} has {texts[fewest]}"
        )
    if small:
        skipped = describe([sample for sample in samples if sample.label in small])
        note(f"skipped {skipped}: a category needs {MIN_PER_LABEL} different messages")
    return [sample for sample in samples if sample.label not in small]


def downsampled(samples: Sequence[Sample], seed: int) -> list[Sample]:
    """As many of each class as the smallest has, in their own order."""
    room = dict.fromkeys(class_names(samples), min(Counter(sample.label for sample in samples).values()))
    kept = []
    for index in Random(seed).sample(range(len(samples)), len(samples)):
        if room[samples[index].label]:
            room[samples[index].label] -= 1
            kept.append(index)
    return [samples[index] for index in sorted(kept)]


def hold_out(
    samples: Sequence[Sample], share: float, seed: int, part_copies: bool = False
) -> tuple[list[int], list[int]]:
    """The rows that are kept, and those of about `share` of each class that are held out."""
    copies: dict[Hashable, list[int]] = {}
    for index, sample in enumerate(samples):
        copies.setdefault(index if part_copies else copy_key(sample), []).append(index)
    room = {label: max(1, round(count * share)) for label, count in Counter(s.label for s in samples).items()}
    held: set[int] = set()
    # Not the seed's own sequence, which chose the samples that `downsampled` kept.
    for rows in Random(f"hold out {seed}").sample(list(copies.values()), len(copies)):
        if room[label := samples[rows[0]].label] >= len(rows):
            room[label] -= len(rows)
            held.update(rows)
    return [index for index in range(len(samples)) if index not in held], sorted(held)
