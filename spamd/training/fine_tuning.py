"""Continuing a model's training on new mail. docs/tuning.md describes the method.

One site's mail is narrow, and the corpora are not at hand. So the model may move only as far as the data's size
warrants, and it rehearses a broad set of mail, without which it would learn that whatever is unlike this ham is spam.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from spamd.errors import DataError
from spamd.features.words import read_words
from spamd.mail.message import Message, parse
from spamd.model.bundle import Bundle, shipped_model
from spamd.model.spam_model import KIND, SpamModel
from spamd.model.text import Window
from spamd.training.augment import altered
from spamd.training.corpus import MIN_PER_LABEL, balanced, require_enough, unique_indices
from spamd.training.default_recipe import Say
from spamd.training.evaluation import score_offline
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.lstm_model import FittedLstm, LstmSettings, Texts, common_codes, keras, train_further
from spamd.training.lstm_restore import restore_lstm
from spamd.training.ngram_model import NgramWeights, ngram_matrix
from spamd.training.samples import Sample
from spamd.training.spam_recipe import spam_bundle
from spamd.training.splits import class_names, describe
from spamd.training.written import read_written

# Adam moves a weight by about the learning rate in each batch, so rate and epochs bound the LSTM's whole change.
MAX_LEARNING_RATE = 0.002
HALF_RATE_SUPPORT = 200  # messages of each class that earn half of that rate
EPOCHS = 2
MAX_EPOCH_BATCHES = 100
MAX_NEW_WORDS = 20_000  # words and stems; keeps the growth of the bundle to about a megabyte
NGRAM_SAY = 20.0  # of each supported message, against the penalty on the change of the n-grams' weights
REHEARSAL_SAY = 2.0  # of each rehearsed message, likewise


def fine_tune(base: Bundle, samples: Sequence[Sample], seed: int, say: Say) -> Bundle:
    """Both text models change. The site table, the signs' weights and the threshold stay."""
    if base.kind != KIND:
        raise DataError(f"only a model of ham and spam with an LSTM can be fine-tuned, not one of kind {base.kind!r}")
    if class_names(samples) != HAM_AND_SPAM:
        raise DataError(f"fine-tuning takes ham and spam, but found {describe(samples)}")
    kept = [samples[row] for row in unique_indices(samples, [read_words(sample.message) for sample in samples])]
    say(f"{len(kept)} messages, after removing {len(samples) - len(kept)} duplicates")
    require_enough(kept, HAM_AND_SPAM)
    model = SpamModel(base)
    support = _support(model, kept)
    texts, rehearsal = training_texts(kept, Random(seed)), rehearsal_texts()
    ngrams = changed_ngrams(NgramWeights(model.ngrams.weights, model.ngrams.bias), texts, rehearsal, support)
    lstm = _continued_lstm(base, texts, rehearsal, support, seed, say)
    training = {
        "fine_tuned": True,
        "messages": dict(Counter(sample.label for sample in kept)),
        "support": support,
        "new_words": len(lstm.vocabulary) - len(model.lstm.vocabulary),
    }
    origins = NgramWeights(model.origins.weights, model.origins.bias) if model.origins else None
    return spam_bundle(lstm, ngrams, origins, model.fusion, base.array("sites.npy"), training)


def _support(model: SpamModel, samples: Sequence[Sample]) -> int:
    """How many messages of each class the data is worth: the spam, or the ordinary ham if that is scarcer.

    Ham that the model flags does not count. From its mistakes alone it would learn to say the opposite of what it
    thinks.
    """
    ham = [sample for sample in samples if sample.label == "ham"]
    ordinary = sum(verdict.verdict != "spam" for verdict in score_offline(model, ham))
    if ordinary < MIN_PER_LABEL:
        raise DataError(
            f"too little ordinary mail: fine-tuning needs {MIN_PER_LABEL} wanted messages "
            f"that the model does not flag, and found {ordinary}"
        )
    return min(ordinary, len(samples) - len(ham))


def training_texts(samples: Sequence[Sample], random: Random) -> Texts:
    """Each sample, and an altered copy of it."""
    copies = [altered(sample.message, sample.label == "spam", random) for sample in samples]
    return _balanced_texts([sample.message for sample in samples] + copies, [sample.label for sample in samples] * 2)


def rehearsal_texts() -> Texts:
    """The model-written mail that ships with spamd: personal, commercial, bulk and junk, in many languages."""
    files = sorted((shipped_model().parents[1] / "data" / "written").glob("*.yaml"))
    mail = [example for path in files for example in read_written(path)]
    return _balanced_texts([parse(raw) for _, raw in mail], [label for label, _ in mail])


def _balanced_texts(messages: Sequence[Message], labels: Sequence[str]) -> Texts:
    """The two classes have the same say, however unequal their sizes. The weights add up to 1."""
    numbers = np.array([HAM_AND_SPAM.index(label) for label in labels])
    return Texts(list(map(read_words, messages)), numbers, balanced(np.ones(len(numbers)), numbers) / len(numbers))


def changed_ngrams(base: NgramWeights, texts: Texts, rehearsal: Texts, support: int) -> NgramWeights:
    """A logistic regression, penalised for its distance from `base` and for any rehearsed text that it reads worse.

    N-grams that are not in `texts` keep their weights.
    """
    whole = ngram_matrix(texts.words)
    start, used = base.logits(whole), np.unique(whole.indices)
    matrix, rehearsed = whole[:, used], ngram_matrix(rehearsal.words)[:, used]
    say, wrong_way = texts.weights * 2 * support * NGRAM_SAY, 1 - 2 * rehearsal.labels

    def loss(change: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        logits, harm = start + matrix @ change, np.maximum(wrong_way * (rehearsed @ change), 0)
        misfit = say @ (np.logaddexp(0, logits) - texts.labels * logits)
        slope = matrix.T @ (say * (expit(logits) - texts.labels)) + REHEARSAL_SAY * (rehearsed.T @ (wrong_way * harm))
        return misfit + (change @ change + REHEARSAL_SAY * harm @ harm) / 2, slope + change

    weights = base.weights.copy()
    weights[used] += minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return base._replace(weights=weights)


def _continued_lstm(base: Bundle, texts: Texts, rehearsal: Texts, support: int, seed: int, say: Say) -> FittedLstm:
    """Half of what it reads is rehearsal."""
    settings = LstmSettings(
        window=Window.of(base),
        max_vocabulary=MAX_NEW_WORDS,
        learning_rate=MAX_LEARNING_RATE * support / (support + HALF_RATE_SUPPORT),
        max_epoch_batches=MAX_EPOCH_BATCHES,
        max_epochs=EPOCHS,
    )
    keras.utils.set_random_seed(seed)
    lstm = restore_lstm(base, common_codes(texts.words, settings))
    return train_further(lstm, texts.followed_by(rehearsal), None, settings, seed, say)
