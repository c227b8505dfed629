"""One run of `spamd tune`: fine-tune the shipped model on the corrections, and adopt the result if it is better."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spamd.config import Config
from spamd.learning.fingerprints import digest
from spamd.learning.store import Store
from spamd.model.bundle import Bundle, array_file, read_bundle, shipped_model
from spamd.model.spam_model import SpamModel
from spamd.training.evaluation import score_offline
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.samples import Sample
from spamd.training.splits import copy_key, describe
from spamd.tuning.holding_out import MIN_HELD_OUT, Division, divide, signatures
from spamd.tuning.ledger import add_model, adopted_model, editing, read_ledger
from spamd.verdict import SPAM_SCORE

MAX_PER_LABEL = 10_000  # the newest corrections; finding near copies takes time with the square of their number
MIN_TRAINING = 50  # different messages of each class
# Held-out ham that the model in use passes. Only among these can a new false positive show.
MIN_ORDINARY_HAM = MIN_HELD_OUT // 2
TRAINED_FILE = "trained.npy"  # in a tuned bundle: the signatures of what it learnt from
SEED = 0

Say = Callable[[str], None]
Scores = dict[str, NDArray[np.float64]]  # by label


class NotAdopted(Exception):
    """An ordinary end of a run. The text says why."""


def tune(config: Config, say: Say) -> Path:
    """The adopted model's folder. Each run starts from the shipped model, so errors do not pile up over the runs."""
    ledger = read_ledger(config.state)
    if ledger.paused:
        raise NotAdopted("tuning is paused since a rollback; `spamd tune --resume` starts it again")
    samples = _corrections(config.state)
    folder, shipped = adopted_model(config.state), read_bundle(shipped_model())
    corrections = digest(repr([(sample.path, sample.label) for sample in samples])).hex()
    if corrections == ledger.tried and bool(folder) == bool(ledger.models):
        raise NotAdopted("the corrections have not changed since the last run")
    in_use = read_bundle(folder) if folder else shipped
    division = divide(samples, in_use.array(TRAINED_FILE) if folder else signatures([]))
    _require_enough(division)
    before = _scores(in_use, division.test)
    if (ordinary := int((before["ham"] < SPAM_SCORE).sum())) < MIN_ORDINARY_HAM:
        raise NotAdopted(
            f"the held-out ham is mostly the model's mistakes: a fair test needs {MIN_ORDINARY_HAM} messages that it "
            f"does not flag, and has {ordinary}; add ordinary mail with `spamd learn --ham`"
        )

    from spamd.training.fine_tuning import fine_tune

    say(f"training on {describe(division.training)}; testing on {describe(division.test)}")
    candidate = fine_tune(shipped, division.training, SEED, say)
    after = _scores(candidate, division.test)
    say(f"model in use: {_figures(before)}")
    say(f"candidate:    {_figures(after)}")
    problem = objection(before, after, _action_scores(config))
    with editing(config.state) as current:
        if current != ledger:
            raise NotAdopted("another run or a rollback came in between")
        current.tried = corrections
        if not problem:
            files = {**candidate.files, TRAINED_FILE: array_file(division.trained)}
            training = candidate.training | {"held_out": {"before": _figures(before), "after": _figures(after)}}
            return add_model(config.state, current, candidate._replace(files=files, training=training))
    raise NotAdopted(problem)


def objection(before: Scores, after: Scores, action_scores: Sequence[float]) -> str:
    """Empty if `after` is better. Ham may fare no worse at any score that sets off an action, either."""
    for score in sorted({SPAM_SCORE, *action_scores}):
        if (new := (after["ham"] >= score).sum()) > (old := (before["ham"] >= score).sum()):
            return f"the candidate has more false positives at a score of {score}: {new} against {old}"
    if (new := (after["spam"] >= SPAM_SCORE).sum()) <= (old := (before["spam"] >= SPAM_SCORE).sum()):
        return f"the candidate catches no more spam: {new} against {old}"
    return ""


def _corrections(state_dir: Path) -> list[Sample]:
    """Each class oldest first."""
    newest = {label: deque[Sample](maxlen=MAX_PER_LABEL) for label in HAM_AND_SPAM}
    if store := Store.for_reading(state_dir):
        with closing(store):
            for item in store.corrections():
                newest[item.label].append(Sample(item.fingerprint.hex(), item.label, "", "", item.message))
    return [*newest["ham"], *newest["spam"]]


def _require_enough(division: Division) -> None:
    held = Counter(sample.label for sample in division.test)
    if min(held[label] for label in HAM_AND_SPAM) < MIN_HELD_OUT:
        raise NotAdopted(
            f"too few corrections: the test needs {MIN_HELD_OUT} of each class that are new to the model in use "
            f"and no near copies of each other, and has {held['ham']} ham and {held['spam']} spam"
        )
    left = Counter(label for label, _ in {(sample.label, copy_key(sample)) for sample in division.training})
    if min(left[label] for label in HAM_AND_SPAM) < MIN_TRAINING:
        raise NotAdopted(
            f"too few corrections: beside those held out, training needs {MIN_TRAINING} different ones of each class, "
            f"and has {left['ham']} ham and {left['spam']} spam"
        )


def _scores(bundle: Bundle, samples: Sequence[Sample]) -> Scores:
    scores = np.array([verdict.score for verdict in score_offline(SpamModel(bundle), samples)])
    return {label: scores[[sample.label == label for sample in samples]] for label in HAM_AND_SPAM}


def _figures(scores: Scores) -> str:
    ham, spam = (f"{(scores[label] >= SPAM_SCORE).sum()} of {len(scores[label])} {label}" for label in HAM_AND_SPAM)
    return f"{spam} caught, {ham} flagged"


def _action_scores(config: Config) -> list[float]:
    actions = config.actions
    scores = [actions.tag_subject_at, actions.hold_at, actions.refuse_at, *(each.move_at for each in config.imap)]
    return [score for score in scores if score is not None]
