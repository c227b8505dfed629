"""Recording and forgetting labels. Only people's labels come here: spamd never learns from its own verdicts."""

import time
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Literal

from spamd.features.words import read_words
from spamd.learning.fingerprints import bands, fingerprint, sender_key, sketch
from spamd.learning.store import Correction, Store
from spamd.learning.word_counts import WordCounts
from spamd.mail.message import Message
from spamd.verdict import Label

BATCH_MESSAGES = 1_000  # to a transaction, so that other writers get their turn

Outcome = Literal["learnt", "relabelled", "unchanged", "forgotten"]


def learn(
    store: Store, messages: Iterable[Message], label: Label | None, origin: str, imported: bool = False
) -> Counter[Outcome]:
    """Give each message `label`, or forget its label if that is None. An imported label never replaces a person's."""
    outcomes: Counter[Outcome] = Counter()
    remaining = iter(messages)
    while batch := list(islice(remaining, BATCH_MESSAGES)):
        with store.transaction():
            counts = WordCounts(store.counts())
            changes = [_apply(store, counts, message, label, origin, imported) for message in batch]
            if set(changes) != {"unchanged"}:
                store.set_counts(counts.data)
        outcomes.update(changes)
    return outcomes


def reset(store: Store) -> None:
    with store.transaction():
        store.clear()
        store.set_counts(WordCounts().data)


def _apply(
    store: Store, counts: WordCounts, message: Message, label: Label | None, origin: str, imported: bool
) -> Outcome:
    key = fingerprint(message)
    earlier = store.get(key)
    if earlier:
        if (earlier.label, earlier.imported) == (label, imported) or (imported and not earlier.imported):
            return "unchanged"
        words = read_words(earlier.message)
        minima = sketch(words)
        store.remove(key, [] if minima is None else bands(minima))
        counts.add(earlier.message, words, earlier.label, -1)
    if label is None:
        return "forgotten" if earlier else "unchanged"
    words = read_words(message)
    minima = sketch(words)
    correction = Correction(key, label, imported, origin, int(time.time()), message)
    if minima is None:
        store.add(correction, sender_key(message), None, [])
    else:
        store.add(correction, sender_key(message), minima.tobytes(), bands(minima))
    counts.add(message, words, label)
    return "relabelled" if earlier and earlier.label != label else "learnt"
