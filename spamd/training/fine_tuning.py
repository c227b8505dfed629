"""Continuing a model's training on new mail. docs/tuning.md describes the method.

The mail that the model first learnt from is not at hand, so what it knew is kept by limiting how far it may move.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from spamd.errors import DataError
from spamd.features.words import read_words
from spamd.model.bundle import Bundle
from spamd.model.spam_model import KIND, SpamModel
from spamd.training.augment import altered
from spamd.training.corpus import MIN_PER_LABEL, balanced, require_enough, unique_indices
from spamd.training.evaluation import score_offline
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.lstm_model import FittedLstm, LstmSettings, Texts, common_codes, keras, train_further
from spamd.training.lstm_restore import restore_lstm
from spamd.training.ngram_model import NgramWeights, ngram_matrix
from spamd.training.samples import Sample
from spamd.training.spam_recipe import spam_bundle
from spamd.training.splits import class_names, class_numbers, describe

# Adam moves a weight by about the learning rate in each batch, so rate and epochs bound the LSTM's whole change.
MAX_LEARNING_RATE = 0.001
HALF_RATE_SUPPORT = 200  # messages of each class that earn half of that rate
EPOCHS = 2
MAX_EPOCH_BATCHES = 100
MAX_NEW_WORDS = 20_000  # words and stems; keeps the growth of the bundle to about a megabyte
NGRAM_SAY = 3.0  # of each supported message, against the penalty on the change of the n-grams' weights


def fine_tune(base: Bundle, samples: Sequence[Sample], seed: int, say: Callable[[str], None]) -> Bundle:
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
    texts = training_texts(kept, Random(seed))
    ngrams = changed_ngrams(NgramWeights(model.ngrams.weights, model.ngrams.bias), texts, support)
    lstm = _continued_lstm(base, texts, support, seed, say)
    training = {
        "fine_tuned": True,
        "messages": dict(Counter(sample.label for sample in kept)),
        "support": support,
        "new_words": len(lstm.vocabulary) - len(model.lstm.vocabulary),
    }
    return spam_bundle(lstm, ngrams, model.fusion, base.array("sites.npy"), training)


def training_texts(samples: Sequence[Sample], random: Random) -> Texts:
    """Each sample and an altered copy of it. The two classes have the same say, however unequal their sizes."""
    copies = [sample._replace(message=altered(sample.message, sample.label == "spam", random)) for sample in samples]
    both = [*samples, *copies]
    labels = class_numbers(both)
    return Texts([read_words(sample.message) for sample in both], labels, balanced(np.ones(len(both)), labels))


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


def changed_ngrams(base: NgramWeights, texts: Texts, support: int) -> NgramWeights:
    """A logistic regression whose penalty is on the distance from `base`. N-grams not in `texts` keep their weights."""
    whole = ngram_matrix(texts.words)
    start, (used, columns) = base.logits(whole), np.unique(whole.indices, return_inverse=True)
    matrix = csr_matrix((whole.data, columns, whole.indptr), (len(start), len(used)))
    say = texts.weights / texts.weights.sum() * 2 * support * NGRAM_SAY

    def loss(change: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        logits = start + matrix @ change
        value = say @ (np.logaddexp(0, logits) - texts.labels * logits) + change @ change / 2
        return value, matrix.T @ (say * (expit(logits) - texts.labels)) + change

    weights = base.weights.copy()
    weights[used] += minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return base._replace(weights=weights)


def _continued_lstm(base: Bundle, texts: Texts, support: int, seed: int, say: Callable[[str], None]) -> FittedLstm:
    settings = LstmSettings(
        steps=base.settings["lstm_steps"],
        max_vocabulary=MAX_NEW_WORDS,
        learning_rate=MAX_LEARNING_RATE * support / (support + HALF_RATE_SUPPORT),
        max_epoch_batches=MAX_EPOCH_BATCHES,
        max_epochs=EPOCHS,
    )
    keras.utils.set_random_seed(seed)
    lstm = restore_lstm(base, common_codes(texts.words, settings))
    return train_further(lstm, texts, None, settings, seed, say)
