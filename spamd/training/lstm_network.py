"""The Keras network, and the ONNX graph of it that serves without TensorFlow."""

import os
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ["KERAS_BACKEND"] = "tensorflow"
import keras as keras
import tensorflow as tf

tf.get_logger().setLevel("ERROR")  # it takes one new network for each fold for needless retracing

PADDING = -1
WARM_UP_BATCHES = 500  # a full nudge would drown embeddings that are still near zero
SUM_DAMPING = 16.0  # keeps the pooled sums on the scale of the peaks
DENSE_LAYERS = ("hidden", "output")


class Shape(NamedTuple):
    dimensions: int = 16
    units: int = 16
    dense_units: int = 32
    dropout: float = 0.2
    nudge: float = 0.06  # how far each word's vector is pushed the wrong way in training


class Network(keras.Model):  # type: ignore[misc]
    """Embedding, LSTM, pooling and two dense layers. Its input is ids shaped (messages, rows, steps).

    The rows are the word, its stem and, with `pretrained` vectors, its place among those.
    It trains on embeddings that are nudged in the direction that hurts most (adversarial training), without which it
    learns the corpus by heart within an epoch.
    """

    def __init__(self, words: int, shape: Shape, pretrained: NDArray[np.float32] | None = None) -> None:
        super().__init__()
        layers = keras.layers
        self.nudge = shape.nudge
        small = keras.initializers.RandomNormal(stddev=0.02)
        self.embedding = layers.Embedding(words, shape.dimensions, small)
        self.pretrained = None if pretrained is None else tf.constant(pretrained)
        if pretrained is not None:
            self.projection = self.add_weight((pretrained.shape[1], shape.dimensions), small)
        self.dropout = layers.Dropout(shape.dropout)
        self.lstm = layers.LSTM(shape.units, return_sequences=True, name="lstm")
        self.hidden = layers.Dense(shape.dense_units, "relu", name="hidden")
        self.last = layers.Dense(1, name="output")
        self(np.zeros((1, 3, 1), np.int32))

    def call(self, ids: Any, training: bool = False) -> Any:
        return self._read(self._embed(ids), ids, training)

    def train_step(self, batch: tuple[Any, Any]) -> dict[str, Any]:
        ids, labels = batch
        with tf.GradientTape() as tape:
            vectors = self._embed(ids)
        with tf.GradientTape() as trial:
            trial.watch(vectors)
            loss = self.loss(labels, self._read(vectors, ids, True))
        direction = tf.math.l2_normalize(trial.gradient(loss, vectors), (1, 2), 1e-20)
        lengths = tf.reduce_sum(1 - _padding(ids), 1, keepdims=True)
        nudge = self.nudge * tf.minimum(1.0, tf.cast(self.optimizer.iterations, tf.float32) / WARM_UP_BATCHES)
        with tape:
            loss = self.loss(labels, self._read(vectors + nudge * tf.sqrt(lengths) * direction, ids, True))
        gradients = map(tf.convert_to_tensor, tape.gradient(loss, self.trainable_variables))
        self.optimizer.apply(list(gradients), self.trainable_variables)
        (mean_loss,) = self.metrics
        mean_loss.update_state(loss)
        return {"loss": mean_loss.result()}

    def _embed(self, ids: Any) -> Any:
        ids = tf.maximum(ids, 0)
        vectors = tf.reduce_sum(self.embedding(ids[:, :2]), 1)
        if self.pretrained is None:
            return vectors
        used, places = tf.unique(tf.reshape(ids[:, 2], [-1]))
        projected = tf.gather(self.pretrained, used) @ self.projection
        return vectors + tf.gather(projected, tf.reshape(places, tf.shape(ids[:, 2])))

    def _read(self, vectors: Any, ids: Any, training: bool) -> Any:
        states = self.lstm(self.dropout(vectors, training=training))
        padding = _padding(ids)
        # States lie between -1 and 1, so those over the padding can never be the maximum.
        peaks = tf.reduce_max(states - 2 * padding, 1)
        # The sum over the root of the length grows with the evidence, as the n-gram model's does.
        totals = tf.reduce_sum(states * (1 - padding), 1) / tf.sqrt(SUM_DAMPING * tf.reduce_sum(1 - padding, 1))
        return self.last(self.hidden(tf.concat((peaks, totals), 1)))


def _padding(ids: Any) -> Any:
    return tf.cast(ids[:, 0, :, None] == PADDING, tf.float32)


def onnx_graph(network: Network) -> bytes:
    """From half-precision embeddings, shaped (2, steps, dimensions), to the logit."""

    def gates(array: NDArray[np.float32]) -> NDArray[np.float32]:
        # Keras orders the gates input, forget, cell, output; ONNX orders them input, output, forget, cell.
        into, forget, cell, out = np.split(array, 4, axis=-1)
        return np.concatenate((into, out, forget, cell), axis=-1).T[None]

    kernel, recurrent, bias = network.lstm.get_weights()
    constants = {"W": gates(kernel), "R": gates(recurrent), "B": np.hstack((gates(bias), np.zeros_like(bias)[None]))}
    constants |= {"first_axis": np.array([0]), "as_one_message": np.array([-1, 1, len(kernel)])}
    constants["damping"] = np.array(SUM_DAMPING, np.float32)
    for name in DENSE_LAYERS:
        constants[f"{name}_kernel"], constants[f"{name}_bias"] = network.get_layer(name).get_weights()
    nodes = [
        helper.make_node("Cast", ["vectors"], ["wide"], to=TensorProto.FLOAT),
        helper.make_node("ReduceSum", ["wide", "first_axis"], ["summed"]),
        helper.make_node("Reshape", ["summed", "as_one_message"], ["inputs"]),
        helper.make_node("LSTM", ["inputs", "W", "R", "B"], ["states"], hidden_size=len(recurrent)),
        helper.make_node("ReduceMax", ["states"], ["peaks"], axes=[0, 1], keepdims=0),
        helper.make_node("ReduceMean", ["states"], ["means"], axes=[0, 1], keepdims=0),
        helper.make_node("Shape", ["states"], ["count"], end=1),
        helper.make_node("Cast", ["count"], ["length"], to=TensorProto.FLOAT),
        helper.make_node("Div", ["length", "damping"], ["damped"]),
        helper.make_node("Sqrt", ["damped"], ["root"]),
        helper.make_node("Mul", ["means", "root"], ["totals"]),
        helper.make_node("Concat", ["peaks", "totals"], ["pooled"], axis=1),
        helper.make_node("Gemm", ["pooled", "hidden_kernel", "hidden_bias"], ["sums"]),
        helper.make_node("Relu", ["sums"], ["activations"]),
        helper.make_node("Gemm", ["activations", "output_kernel", "output_bias"], ["logits"]),
    ]
    graph = helper.make_graph(
        nodes,
        "spamd",
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT16, [2, "steps", len(kernel)])],
        [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, 1])],
        [numpy_helper.from_array(array, name) for name, array in constants.items()],
    )
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    return bytes(model.SerializeToString())
