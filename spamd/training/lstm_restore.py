"""From a bundle back to the Keras network that it was made from: the inverse of `lstm_network.onnx_graph`."""

import numpy as np
import onnx
from numpy.typing import NDArray

from spamd.errors import DataError
from spamd.features.words import hash_words
from spamd.model.bundle import Bundle
from spamd.model.text import Lstm, word_ids
from spamd.training.lstm_model import FittedLstm
from spamd.training.lstm_network import DENSE_LAYERS, Network, Shape

MAX_LOGIT_ERROR = 1e-3  # rounding alone stays far below this
_PROBE = hash_words(b"your order | thanks for the message , click here to claim $ 000".split())
_OTHER_NETWORK = "the model's LSTM is not the one that this release trains, so it cannot be fine-tuned"


def restore_lstm(bundle: Bundle, new_codes: NDArray[np.uint32]) -> FittedLstm:
    """Words that `new_codes` adds to the vocabulary start as the unknown word, so no score changes yet."""
    served = Lstm(bundle)
    vocabulary = np.union1d(served.vocabulary, new_codes)
    graph = onnx.load_from_string(bundle.files["lstm.onnx"]).graph
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    try:
        shape = Shape(
            dimensions=served.embeddings.shape[1],
            units=constants["R"].shape[2],
            dense_units=len(constants["hidden_bias"]),
        )
        network = Network(len(vocabulary), shape)
        network.embedding.set_weights([served.embeddings[word_ids(served.vocabulary, vocabulary)]])
        bias = np.add(*np.split(constants["B"], 2, axis=1))
        network.lstm.set_weights([_keras_gates(array) for array in (constants["W"], constants["R"], bias)])
        for name in DENSE_LAYERS:
            network.get_layer(name).set_weights([constants[f"{name}_kernel"], constants[f"{name}_bias"]])
    except (KeyError, ValueError) as error:
        raise DataError(_OTHER_NETWORK) from error
    lstm = FittedLstm(network, vocabulary, served.window, {})
    if abs(lstm.logits([_PROBE])[0] - served.logit(_PROBE)) > MAX_LOGIT_ERROR:
        raise DataError(_OTHER_NETWORK)
    return lstm


def _keras_gates(array: NDArray[np.float32]) -> NDArray[np.float32]:
    into, out, forget, cell = np.split(array[0].T, 4, axis=-1)
    return np.concatenate((into, forget, cell, out), axis=-1)
