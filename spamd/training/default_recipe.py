"""The default recipe: which model suits the data, and the training of those that read only text."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.features.words import read_words
from spamd.model import categories, text_spam
from spamd.model.bundle import Bundle
from spamd.model.fusion import level_off
from spamd.training.corpus import MIN_PER_LABEL, require_enough, unique_indices
from spamd.training.fusion_fit import FALSE_POSITIVE_RATE, threshold_above
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.linear_fit import FittedLinear, fit_linear
from spamd.training.samples import Sample
from spamd.training.splits import class_names, class_numbers
from spamd.training.word_vectors import read_word_vectors

Say = Callable[[str], None]


class Choices(NamedTuple):
    evidence: Callable[[], tuple[NDArray[np.uint32], dict[str, float] | None]]  # the sites, and the signs to keep
    text_only: Sequence[Sample] = ()
    false_positive_rate: float | None = None
    seed: int = 0
    word_vectors: Path | None = None

    @property
    def rate(self) -> float:
        return FALSE_POSITIVE_RATE if self.false_positive_rate is None else self.false_positive_rate


def train_default(samples: Sequence[Sample], choices: Choices, say: Say) -> Bundle:
    if class_names(samples) == HAM_AND_SPAM:
        return _train_spam(samples, choices, say)
    wanted = [sample for sample in samples if sample.label != "spam"]
    linear = _fit(categories.LINEAR, wanted, choices.seed, say)
    logits = linear.held_out_logits
    right = (logits.argmax(axis=1) if logits.shape[1] > 1 else logits[:, 0] > 0) == linear.held_out_labels
    say(f"held out: {right.sum()} of {len(right)} messages in the right category")
    settings = linear.settings | {"categories": class_names(wanted), "spam_kind": None}
    bundle = Bundle(categories.KIND, settings, linear.files, {"category_accuracy": float(right.mean())})
    if len(wanted) == len(samples):
        return bundle
    spam = _train_spam([s if s.label == "spam" else s._replace(label="ham") for s in samples], choices, say)
    settings = spam.settings | settings | {"spam_kind": spam.kind}
    return Bundle(categories.KIND, settings, {**spam.files, **bundle.files}, spam.training | bundle.training)


def _train_spam(samples: Sequence[Sample], choices: Choices, say: Say) -> Bundle:
    with_senders = Counter(sample.label for sample in samples if sample.message.sender.address)
    if all(with_senders[label] >= MIN_PER_LABEL for label in HAM_AND_SPAM):
        from spamd.training.spam_recipe import Plan, train_spam_model

        vectors = read_word_vectors(choices.word_vectors) if choices.word_vectors else None
        plan = Plan(*choices.evidence(), false_positive_rate=choices.rate, seed=choices.seed, word_vectors=vectors)
        bundle = train_spam_model(samples, choices.text_only, plan, say)
    else:
        say("too few messages name a sender, so the model will judge by the text alone")
        bundle = _train_text_spam([*samples, *choices.text_only], choices, say)
    held_out = bundle.training["validation"]
    caught, flagged = held_out["flagged"]["spam"], held_out["flagged"]["ham"]
    say(f"held out: {caught} of {held_out['spam']} spam caught, {flagged} of {held_out['ham']} ham flagged")
    return bundle


def _train_text_spam(samples: Sequence[Sample], choices: Choices, say: Say) -> Bundle:
    linear = _fit(text_spam.LINEAR, samples, choices.seed, say)
    points = np.array([level_off(logit) for logit in linear.held_out_logits[:, 0]])
    ham, spam = points[linear.held_out_labels == 0], points[linear.held_out_labels == 1]
    threshold = threshold_above(ham, choices.rate, margin=0.02)
    flagged = {"ham": int((ham >= threshold).sum()), "spam": int((spam >= threshold).sum())}
    training = {"validation": {"ham": len(ham), "spam": len(spam), "flagged": flagged}}
    return Bundle(text_spam.KIND, linear.settings | {"threshold": threshold}, linear.files, training)


def _fit(name: str, samples: Sequence[Sample], seed: int, say: Say) -> FittedLinear:
    unique = [samples[index] for index in unique_indices(samples, [read_words(sample.message) for sample in samples])]
    say(f"{len(unique)} messages, after removing {len(samples) - len(unique)} duplicates")
    require_enough(unique, class_names(samples))
    return fit_linear(name, [sample.message for sample in unique], class_numbers(unique), seed)
