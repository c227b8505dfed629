"""Fitting the LSTM with Keras, and writing it as an ONNX graph so that serving needs no TensorFlow."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from spamd.features.words import Words
from spamd.model.bundle import array_file
from spamd.model.text import UNKNOWN_WORD, word_ids

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ["KERAS_BACKEND"] = "tensorflow"
import keras

PADDING = -1


class LstmSettings(NamedTuple):
    steps: int = 160
    max_vocabulary: int = 60_000
    min_messages: int = 3  # a word in fewer is unknown
    dimensions: int = 32
    units: int = 32
    dense_units: int = 32
    word_dropout: float = 0.2
    dropout: float = 0.3
    learning_rate: float = 0.004
    batch_size: int = 128
    max_epoch_batches: int = 200  # a large corpus is checked more often than once a pass
    max_epochs: int = 12
    averaging: float = 0.99  # the weights that are kept are a running average over the last batches
    jit: bool = True
    nb_init: float = 0.0
    weight_decay: float = 0.0
    patience: int = 2


class Texts(NamedTuple):
    words: Sequence[Words]
    labels: NDArray[Any]  # counted from 0
    weights: NDArray[Any]


class FittedLstm(NamedTuple):
    network: Any  # a keras.Model
    vocabulary: NDArray[np.uint32]
    steps: int
    history: dict[str, list[float]]

    def logits(self, texts: Sequence[Words]) -> NDArray[np.float32]:
        ids = _padded_ids(self.vocabulary, texts, self.steps)
        return np.asarray(self.network.predict(ids, batch_size=512, verbose=0))

    def files(self) -> dict[str, bytes]:
        return {
            "vocabulary.npy": array_file(self.vocabulary),
            "embeddings.npy": array_file(self.network.get_layer("embedding").get_weights()[0].astype(np.float16)),
            "lstm.onnx": _onnx_graph(self.network),
        }


def fit_lstm(
    training: Texts, validation: Texts | None, settings: LstmSettings, seed: int, say: Callable[[str], None]
) -> FittedLstm:
    """Stops early, and keeps the best epoch, by the loss on `validation`. Without one it runs every epoch."""
    keras.utils.set_random_seed(seed)
    vocabulary = _vocabulary(training.words, settings)
    classes = int(training.labels.max()) + 1
    network = _network(len(vocabulary), 1 if classes == 2 else classes, settings)
    loss = keras.losses.BinaryCrossentropy if classes == 2 else keras.losses.SparseCategoricalCrossentropy
    optimizer = keras.optimizers.Adam(settings.learning_rate, use_ema=True, ema_momentum=settings.averaging, weight_decay=settings.weight_decay or None)
    network.compile(optimizer, loss(from_logits=True), jit_compile=settings.jit)
    if settings.nb_init:
        c = np.zeros((2, len(vocabulary)))
        for t, l, w in zip(*training):
            c[l, word_ids(vocabulary, t.hashes)] += w
        c = c + 2
        r = np.log(c[1] / c[1].sum() / (c[0] / c[0].sum()))
        e = network.get_layer("embedding").get_weights()[0] * 0.2
        e[:, :8] += settings.nb_init * r[:, None]
        network.get_layer("embedding").set_weights([e])

    def report(epoch: int, losses: dict[str, float]) -> None:
        say(f"  epoch {epoch + 1}: " + ", ".join(f"{name} {value:.4f}" for name, value in losses.items()))

    callbacks = [keras.callbacks.SwapEMAWeights(swap_on_epoch=True), keras.callbacks.LambdaCallback(on_epoch_end=report)]
    checks = None
    if validation:
        checks = (_padded_ids(vocabulary, validation.words, settings.steps), validation.labels, validation.weights)
        callbacks.append(keras.callbacks.EarlyStopping(patience=settings.patience, restore_best_weights=True))
    history = network.fit(
        _batches(_padded_ids(vocabulary, training.words, settings.steps), training, settings, seed),
        steps_per_epoch=min(max(len(training.words) // settings.batch_size, 20), settings.max_epoch_batches),
        epochs=settings.max_epochs,
        validation_data=checks,
        validation_batch_size=512,
        callbacks=callbacks,
        shuffle=False,
        verbose=0,
    )
    # The bundle holds the embeddings at half precision, so Keras is made to use the very same numbers.
    embedding = network.get_layer("embedding")
    embedding.set_weights([embedding.get_weights()[0].astype(np.float16)])
    return FittedLstm(network, vocabulary, settings.steps, history.history)


def _vocabulary(texts: Sequence[Words], settings: LstmSettings) -> NDArray[np.uint32]:
    hashes, counts = np.unique(np.concatenate([np.unique(words.hashes) for words in texts]), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: settings.max_vocabulary]
    return np.union1d(hashes[commonest[counts[commonest] >= settings.min_messages]], np.zeros(1, np.uint32))


def _padded_ids(vocabulary: NDArray[np.uint32], texts: Sequence[Words], steps: int) -> NDArray[np.int32]:
    ids = np.full((len(texts), steps), PADDING, np.int32)
    for row, words in zip(ids, texts, strict=True):
        row[: len(words.hashes)] = word_ids(vocabulary, words.hashes[:steps])
    return ids


def _batches(ids: NDArray[np.int32], texts: Texts, settings: LstmSettings, seed: int) -> Iterator[tuple[Any, Any]]:
    """Samples drawn by weight, with some words blanked so that no single one decides."""
    random = np.random.default_rng(seed)
    chances = texts.weights / texts.weights.sum()
    while True:
        for rows in random.choice(len(ids), (100, settings.batch_size), p=chances):
            batch = ids[rows]
            batch[(random.random(batch.shape) < settings.word_dropout) & (batch != PADDING)] = UNKNOWN_WORD
            yield batch, texts.labels[rows]


def _network(words: int, outputs: int, settings: LstmSettings) -> Any:
    layers, ops = keras.layers, keras.ops
    ids = keras.Input((settings.steps,), dtype="int32")
    vectors = layers.Embedding(words, settings.dimensions, name="embedding")(ops.maximum(ids, 0))
    states = layers.LSTM(settings.units, return_sequences=True, name="lstm")(
        layers.SpatialDropout1D(settings.dropout)(vectors)
    )
    # States lie between -1 and 1, so those over the padding can never be the maximum.
    pooled = layers.GlobalMaxPooling1D()(states - 2 * ops.expand_dims(ops.cast(ops.equal(ids, PADDING), "float32"), -1))
    hidden = layers.Dense(settings.dense_units, "relu", name="hidden")(layers.Dropout(settings.dropout)(pooled))
    return keras.Model(ids, layers.Dense(outputs, name="output")(hidden))


def _onnx_graph(network: Any) -> bytes:
    """From embedded words, shaped (steps, 1, dimensions), to logits."""

    def gates(array: NDArray[np.float32]) -> NDArray[np.float32]:
        # Keras orders the gates input, forget, cell, output; ONNX orders them input, output, forget, cell.
        into, forget, cell, out = np.split(array, 4, axis=-1)
        return np.concatenate((into, out, forget, cell), axis=-1).T[None]

    kernel, recurrent, bias = network.get_layer("lstm").get_weights()
    constants = {"W": gates(kernel), "R": gates(recurrent), "B": np.hstack((gates(bias), np.zeros_like(bias)[None]))}
    for name in ("hidden", "output"):
        constants[f"{name}_kernel"], constants[f"{name}_bias"] = network.get_layer(name).get_weights()
    nodes = [
        helper.make_node("Cast", ["vectors"], ["inputs"], to=TensorProto.FLOAT),
        helper.make_node("LSTM", ["inputs", "W", "R", "B"], ["states"], hidden_size=len(recurrent)),
        helper.make_node("ReduceMax", ["states"], ["pooled"], axes=[0, 1], keepdims=0),
        helper.make_node("Gemm", ["pooled", "hidden_kernel", "hidden_bias"], ["sums"]),
        helper.make_node("Relu", ["sums"], ["activations"]),
        helper.make_node("Gemm", ["activations", "output_kernel", "output_bias"], ["logits"]),
    ]
    graph = helper.make_graph(
        nodes,
        "spamd",
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT16, ["steps", 1, len(kernel)])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, len(constants["output_bias"])])],
        [numpy_helper.from_array(array, name) for name, array in constants.items()],
    )
    return bytes(
        helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]).SerializeToString()
    )
