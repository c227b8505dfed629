"""Fitting the LSTM."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.features.words import Words
from spamd.model.bundle import array_file
from spamd.model.text import UNKNOWN_WORD, Window, word_ids
from spamd.training.lstm_network import PADDING, Network, Shape, onnx_graph
from spamd.training.lstm_network import keras as keras
from spamd.training.word_vectors import WordVectors

MIN_EPOCH_BATCHES = 30
# Against `word_dropout`, for a word's own vector, its stem's and its pretrained one. Unseen words have only the last.
DROPOUT_SHARES = np.array([[1.5], [1.0], [0.33]])


class LstmSettings(NamedTuple):
    shape: Shape = Shape()
    window: Window = Window()
    max_vocabulary: int = 80_000
    min_messages: int = 5  # a word or stem in fewer texts is unknown
    word_dropout: float = 0.3
    learning_rate: float = 0.004
    batch_size: int = 96
    max_epoch_batches: int = 200  # a large corpus is checked more often than once a pass
    min_epochs: int = 7
    max_epochs: int = 12
    patience: int = 1

    def epoch_batches(self, texts: int) -> int:
        return min(max(texts // self.batch_size, MIN_EPOCH_BATCHES), self.max_epoch_batches)


class Texts(NamedTuple):
    words: Sequence[Words]
    labels: NDArray[Any]  # 1 for spam
    weights: NDArray[Any]

    def followed_by(self, more: "Texts") -> "Texts":
        return Texts([*self.words, *more.words], np.r_[self.labels, more.labels], np.r_[self.weights, more.weights])


class FittedLstm(NamedTuple):
    network: Network
    vocabulary: NDArray[np.uint32]
    window: Window
    history: dict[str, list[float]]
    pretrained: WordVectors | None = None

    def logits(self, texts: Sequence[Words]) -> NDArray[np.float32]:
        return np.asarray(self.network.predict(self.padded_ids(texts), batch_size=512, verbose=0))[:, 0]

    def padded_ids(self, texts: Sequence[Words]) -> NDArray[np.int32]:
        ids = np.full((len(texts), 3 if self.pretrained else 2, self.window.steps), PADDING, np.int32)
        for rows, words in zip(ids, texts, strict=True):
            codes = self.window.codes(words)
            rows[:2, : codes.shape[1]] = word_ids(self.vocabulary, codes)
            if self.pretrained:
                rows[2, : codes.shape[1]] = word_ids(self.pretrained.vocabulary, codes[0])
        return ids

    def files(self) -> dict[str, bytes]:
        """A word's pretrained vector is added to its own, so serving needs only one small table."""
        vocabulary, embeddings = self.vocabulary, self.network.embedding.get_weights()[0]
        if self.pretrained:
            vocabulary = np.union1d(vocabulary, self.pretrained.vocabulary)
            projected = self.pretrained.vectors @ self.network.projection.numpy()
            embeddings = embeddings[word_ids(self.vocabulary, vocabulary)]
            embeddings += projected[word_ids(self.pretrained.vocabulary, vocabulary)]
        return {
            "vocabulary.npy": array_file(vocabulary),
            "embeddings.npy": array_file(embeddings.astype(np.float16)),
            "lstm.onnx": onnx_graph(self.network),
        }


def fit_lstm(
    training: Texts,
    validation: Texts | None,
    settings: LstmSettings,
    seed: int,
    say: Callable[[str], None],
    lessons: Texts | None = None,
    pretrained: WordVectors | None = None,
) -> FittedLstm:
    """`lessons` are made-up texts with a teacher's probabilities as labels. They add no words to the vocabulary."""
    keras.utils.set_random_seed(seed)
    vocabulary = common_codes(training.words, settings)
    network = Network(len(vocabulary), settings.shape, pretrained.vectors if pretrained else None)
    untrained = FittedLstm(network, vocabulary, settings.window, {}, pretrained)
    if lessons:
        # An epoch is no longer for them.
        settings = settings._replace(max_epoch_batches=settings.epoch_batches(len(training.words)))
        training = training.followed_by(lessons)
    return train_further(untrained, training, validation, settings, seed, say)


def train_further(
    lstm: FittedLstm,
    training: Texts,
    validation: Texts | None,
    settings: LstmSettings,
    seed: int,
    say: Callable[[str], None],
) -> FittedLstm:
    """Stops early, and keeps the best epoch, by the loss on `validation`. Without one it runs every epoch."""
    network = lstm.network
    batches = settings.epoch_batches(len(training.words))
    # The weights that are checked and kept are a running average over about half an epoch.
    optimizer = keras.optimizers.Adam(settings.learning_rate, use_ema=True, ema_momentum=1 - 2 / batches)
    network.compile(optimizer, keras.losses.BinaryCrossentropy(from_logits=True), jit_compile=False)

    def report(epoch: int, losses: dict[str, float]) -> None:
        say(f"  epoch {epoch + 1}: " + ", ".join(f"{name} {value:.4f}" for name, value in losses.items()))

    callbacks = [keras.callbacks.SwapEMAWeights(True), keras.callbacks.LambdaCallback(on_epoch_end=report)]
    checks = None
    if validation:
        checks = (lstm.padded_ids(validation.words), validation.labels[:, None], validation.weights)
        first = settings.min_epochs - 1
        callbacks.append(
            keras.callbacks.EarlyStopping(patience=settings.patience, restore_best_weights=True, start_from_epoch=first)
        )
    history = network.fit(
        _batches(lstm.padded_ids(training.words), training, settings, seed),
        steps_per_epoch=batches,
        epochs=settings.max_epochs,
        validation_data=checks,
        validation_batch_size=512,
        callbacks=callbacks,
        shuffle=False,
        verbose=0,
    )
    # The bundle holds the embeddings at half precision, so Keras is made to use the very same numbers.
    network.embedding.set_weights([network.embedding.get_weights()[0].astype(np.float16)])
    return lstm._replace(history=history.history)


def common_codes(texts: Sequence[Words], settings: LstmSettings) -> NDArray[np.uint32]:
    """The vocabulary: sorted codes of words and stems, after a first entry for all unknown ones."""
    seen = np.concatenate([np.unique(settings.window.codes(words)) for words in texts])
    codes, counts = np.unique(seen, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: settings.max_vocabulary]
    return np.union1d(codes[commonest[counts[commonest] >= settings.min_messages]], np.zeros(1, np.uint32))


def _batches(ids: NDArray[np.int32], texts: Texts, settings: LstmSettings, seed: int) -> Iterator[tuple[Any, Any]]:
    """Samples drawn by weight. Some words are blanked and more are left only their stem, so no single one decides."""
    random = np.random.default_rng(seed)
    chances = texts.weights / texts.weights.sum()
    dropout = settings.word_dropout * DROPOUT_SHARES[: ids.shape[1]]
    while True:
        for rows in random.choice(len(ids), (100, settings.batch_size), p=chances):
            batch = ids[rows]
            batch[(random.random((len(rows), 1, ids.shape[2])) < dropout) & (batch != PADDING)] = UNKNOWN_WORD
            yield batch, texts.labels[rows, None].astype(np.float32)
