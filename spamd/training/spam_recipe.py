"""The default recipe for ham and spam. docs/training.md describes the method."""

import statistics
from collections.abc import Callable, Sequence
from itertools import filterfalse
from random import Random
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from spamd.features.domains import Sites
from spamd.features.evidence import find_evidence
from spamd.features.origin import origin_words
from spamd.features.words import read_words
from spamd.model.bundle import Bundle, array_file
from spamd.model.fusion import Fusion, text_share
from spamd.model.spam_model import KIND
from spamd.training.augment import altered, spliced, with_plausible_headers, without_mangled_sender
from spamd.training.corpus import assign_folds, balanced, is_backscatter, require_enough, sample_weights, unique_indices
from spamd.training.fusion_fit import FALSE_POSITIVE_RATE, Predictions, fit_fusion, scores, with_threshold
from spamd.training.lstm_model import FittedLstm, LstmSettings, Texts, fit_lstm
from spamd.training.ngram_model import NgramWeights, fit_ngrams, ngram_matrix
from spamd.training.samples import Sample
from spamd.training.validation import validation_figures
from spamd.training.word_vectors import WordVectors

NO_FOLD = -1
MAX_LESSONS = 90_000
LESSON_WEIGHT = 0.7  # in all, against the real texts
NGRAM_TEACHING, TOPIC_TEACHING = 0.75, 0.45  # the weights of two teachers, where word vectors make a second
TEXT_ONLY_WEIGHT = 0.3  # old corpora are large, and would outvote today's mail
SENDERLESS_WEIGHT = 0.01  # in the fusion, where a missing sender would otherwise pass for a sign of ham


class Plan(NamedTuple):
    site_table: NDArray[np.uint32]
    signs: dict[str, float] | None  # weights to keep; None fits them
    false_positive_rate: float = FALSE_POSITIVE_RATE
    folds: int = 4
    seed: int = 0
    lstm: LstmSettings = LstmSettings()
    word_vectors: WordVectors | None = None


class _TextCorpus:
    """Each sample's words, followed by those of an altered copy of each."""

    def __init__(self, whole: Sequence[Sample], text_only: Sequence[Sample], random: Random) -> None:
        samples = [*whole, *text_only]
        messages = [sample.message for sample in samples]
        messages += [altered(sample.message, sample.label == "spam", random) for sample in samples]
        self.words = list(map(read_words, messages))
        self.matrix = ngram_matrix(self.words)
        self.labels = np.tile([int(sample.label == "spam") for sample in samples], 2)
        self.weights = np.tile(np.r_[sample_weights(whole), TEXT_ONLY_WEIGHT * sample_weights(text_only)], 2)

    def texts(self, rows: NDArray[np.intp]) -> Texts:
        labels = self.labels[rows]
        return Texts([self.words[row] for row in rows], labels, balanced(self.weights[rows], labels))

    def fit(
        self, rows: NDArray[np.intp], validation: Texts | None, plan: Plan, say: Callable[[str], None]
    ) -> tuple[FittedLstm, NgramWeights]:
        texts = self.texts(rows)
        ngrams = fit_ngrams(self.matrix[rows], texts.labels, texts.weights)
        # Off the beaten track the n-grams are the steadier model, so the LSTM also learns their view of odd texts.
        odd = spliced(texts.words, texts.weights, min(2 * len(rows), MAX_LESSONS), Random(plan.seed))
        weights = np.full(len(odd), LESSON_WEIGHT * len(rows) / len(odd))
        logits = ngrams.logits(ngram_matrix(odd))
        if plan.word_vectors:
            logits = NGRAM_TEACHING * logits + TOPIC_TEACHING * plan.word_vectors.fit_topics(*texts)(odd)
        lessons = Texts(odd, expit(logits), weights)
        return fit_lstm(texts, validation, plan.lstm, plan.seed, say, lessons, plan.word_vectors), ngrams


def train_spam_model(
    samples: Sequence[Sample], text_only: Sequence[Sample], plan: Plan, say: Callable[[str], None]
) -> Bundle:
    """`text_only` teaches the text models but not the fusion: its headers are missing or out of date."""
    random, sites = Random(plan.seed), Sites(plan.site_table)
    everything = [*samples, *filterfalse(is_backscatter, text_only)]
    unique = unique_indices(everything, [read_words(sample.message) for sample in everything])
    say(f"{len(unique)} messages, after removing {len(everything) - len(unique)} duplicates")
    kept = [_as_sent(everything[index], sites, random) for index in unique]
    whole = kept[: sum(index < len(samples) for index in unique)]
    require_enough(whole, ("ham", "spam"))
    corpus = _TextCorpus(whole, kept[len(whole) :], random)
    folds = np.full(len(kept), NO_FOLD)
    folds[: len(whole)] = assign_folds(whole, plan.folds)

    lstm_logits, ngram_logits, curves = np.zeros(len(whole)), np.zeros(len(whole)), []
    for fold in range(plan.folds):
        say(f"fold {fold + 1} of {plan.folds}")
        held_out = np.flatnonzero(folds == fold)
        validation = corpus.texts(held_out)
        lstm, ngrams = corpus.fit(np.flatnonzero(np.tile(folds, 2) != fold), validation, plan, say)
        lstm_logits[held_out] = lstm.logits(validation.words)
        ngram_logits[held_out] = ngrams.logits(corpus.matrix[held_out])
        curves.append(lstm.history)

    # Across collectors, addresses and ids tell only who collected a message. Within one site they tell much.
    is_one_site = len({sample.group for sample in whole}) == 1
    origin_logits, origins = _fit_origins(whole, folds[: len(whole)]) if is_one_site else (np.zeros(len(whole)), None)
    shares = np.array([text_share(words) for words in corpus.words[: len(whole)]])
    predictions = Predictions(
        shares * lstm_logits,
        shares * ngram_logits,
        origin_logits,
        [find_evidence(sample.message, words, sites) for sample, words in zip(whole, corpus.words, strict=False)],
        corpus.labels[: len(whole)],
        corpus.weights[: len(whole)] * [1 if sample.message.sender.address else SENDERLESS_WEIGHT for sample in whole],
    )
    fusion = with_threshold(fit_fusion(predictions, plan.signs), predictions, plan.false_positive_rate)
    training: dict[str, Any] = {
        "messages": {label: sum(sample.label == label for sample in kept) for label in ("ham", "spam")},
        "sources": sorted({sample.source for sample in kept}),
        "seed": plan.seed,
        "validation": validation_figures(whole, predictions, lambda changed: scores(fusion, changed), sites),
        "curves": curves,
    }

    least = plan.lstm.min_epochs
    epochs = least + round(statistics.mean(int(np.argmin(curve["val_loss"][least - 1 :])) for curve in curves))
    say(f"all the data, for the {epochs} epochs at which the folds did best")
    final = plan._replace(lstm=plan.lstm._replace(max_epochs=epochs))
    lstm, ngrams = corpus.fit(np.arange(len(corpus.words)), None, final, say)
    return spam_bundle(lstm, ngrams, origins, fusion, plan.site_table, training)


def _as_sent(sample: Sample, sites: Sites, random: Random) -> Sample:
    message = with_plausible_headers(sample.message, sites, random)
    return sample._replace(message=without_mangled_sender(message, sites) if sample.label == "ham" else message)


def _fit_origins(samples: Sequence[Sample], folds: NDArray[np.intp]) -> tuple[NDArray[np.float64], NgramWeights]:
    """Held-out logits, and the model of all the samples."""
    matrix = ngram_matrix([origin_words(sample.message) for sample in samples])
    labels = np.array([int(sample.label == "spam") for sample in samples])

    def fit(rows: NDArray[np.bool_]) -> NgramWeights:
        return fit_ngrams(matrix[rows], labels[rows], balanced(np.ones(rows.sum()), labels[rows]))

    logits = np.zeros(len(samples))
    for fold in np.unique(folds):
        logits[folds == fold] = fit(folds != fold).logits(matrix[folds == fold])
    return logits, fit(folds != NO_FOLD)


def spam_bundle(
    lstm: FittedLstm,
    ngrams: NgramWeights,
    origins: NgramWeights | None,
    fusion: Fusion,
    site_table: NDArray[np.uint32],
    training: dict[str, Any],
) -> Bundle:
    settings = lstm.window.settings() | {"ngram_bias": ngrams.bias, "fusion": msgspec.to_builtins(fusion)}
    files = lstm.files() | {"ngrams.npy": array_file(ngrams.weights), "sites.npy": array_file(site_table)}
    if origins:
        settings["origin_bias"], files["origins.npy"] = origins.bias, array_file(origins.weights)
    return Bundle(KIND, settings, files, training)
