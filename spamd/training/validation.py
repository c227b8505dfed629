"""Figures from the held-out folds, which the trainer keeps in the bundle: an ablation, and what forgery buys."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from spamd.features.domains import Sites
from spamd.features.evidence import find_evidence
from spamd.features.words import read_words
from spamd.mail.headers import Address
from spamd.training.fusion_fit import Predictions
from spamd.training.metrics import auc
from spamd.training.samples import Sample
from spamd.verdict import SPAM_SCORE

PLAIN_SPAM_SCORE = SPAM_SCORE + 3
# What anyone can write into a header, as the fields of a Message that it would change.
FORGERIES: dict[str, dict[str, Any]] = {
    "famous_from": {"sender": Address("Amazon", "order-update@amazon.com")},
    "list_headers": {"list_address": "talk@lists.example.org"},
    "in_reply_to": {"references": ["earlier@example.org"]},
}


def validation_figures(
    samples: Sequence[Sample], held_out: Predictions, score: Callable[[Predictions], NDArray[Any]], sites: Sites
) -> dict[str, Any]:
    """Over real mail only: model-written examples would flatter."""
    real = np.array([not sample.written for sample in samples])
    ham, spam = real & (held_out.labels == 0), real & (held_out.labels == 1)
    fused = score(held_out)
    ablation = {
        "lstm": held_out.lstm,
        "ngrams": held_out.ngrams,
        "text": score(held_out._replace(evidence=[{}] * len(samples))),
        "fused": fused,
    }
    figures: dict[str, Any] = {
        "ham": int(ham.sum()),
        "spam": int(spam.sum()),
        "auc": {name: auc(values[ham], values[spam]) for name, values in ablation.items()},
        "flagged": {"ham": int((fused[ham] >= SPAM_SCORE).sum()), "spam": int((fused[spam] >= SPAM_SCORE).sum())},
        "plain_spam": int((fused[spam] >= PLAIN_SPAM_SCORE).sum()),
        "forgeries": {},
    }
    for name, fields in FORGERIES.items():
        evidence = list(held_out.evidence)
        for index in np.flatnonzero(spam).tolist():
            message = samples[index].message
            # A forger adds a header, and has no reason to take away a real list's.
            forged = message if name == "list_headers" and message.list_address else replace(message, **fields)
            evidence[index] = find_evidence(forged, read_words(forged), sites)
        caught = score(held_out._replace(evidence=evidence))[spam] >= SPAM_SCORE
        rescued = ~caught & (fused[spam] >= PLAIN_SPAM_SCORE)
        figures["forgeries"][name] = {"spam_flagged": int(caught.sum()), "plain_spam_rescued": int(rescued.sum())}
    return figures
