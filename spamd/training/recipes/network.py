"""A published recipe's neural network: fitted by Keras, and stored in its format."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse

from spamd.training.lstm_model import keras  # set up there to load quietly, on TensorFlow
from spamd.training.recipes.declarations import Network

FILE = "network.keras"


def fit_network(
    plan: Network,
    tokens: int,
    training: tuple[Any, NDArray[np.intp]],
    validation: tuple[Any, NDArray[np.intp]] | None,
    seed: int,
    say: Callable[[str], None],
) -> tuple[bytes, dict[str, list[float]]]:
    """The stored network, and its training curves."""
    keras.utils.set_random_seed(seed)
    inputs, labels = training
    classes = int(labels.max()) + 1
    network = _build(plan, inputs.shape[1], tokens, classes)
    loss = "binary_crossentropy" if classes == 2 else "sparse_categorical_crossentropy"
    network.compile(plan.optimizer, loss, metrics=["accuracy"], jit_compile=True)

    def report(epoch: int, figures: dict[str, float]) -> None:
        say(f"  epoch {epoch + 1}: " + ", ".join(f"{name} {value:.4f}" for name, value in figures.items()))

    callbacks = [keras.callbacks.LambdaCallback(on_epoch_end=report)]
    if plan.stop_patience:
        callbacks.append(
            keras.callbacks.EarlyStopping("val_accuracy", patience=plan.stop_patience, restore_best_weights=True)
        )
    if plan.halving_patience:
        callbacks.append(keras.callbacks.ReduceLROnPlateau(factor=0.5, patience=plan.halving_patience))
    history = network.fit(
        _dense(inputs), labels, plan.batch_size, plan.epochs, 0, callbacks, validation_data=validation
    ).history
    with TemporaryDirectory() as folder:
        # A model without the optimizer's state, which is twice the size of the weights.
        keras.Model(network.inputs[0], network.outputs[0]).save(Path(folder, FILE))
        return Path(folder, FILE).read_bytes(), history


class StoredNetwork:
    def __init__(self, stored: bytes) -> None:
        with TemporaryDirectory() as folder:
            Path(folder, FILE).write_bytes(stored)
            self._network = keras.saving.load_model(Path(folder, FILE), compile=False, safe_mode=True)

    def probabilities(self, inputs: Any) -> dict[str, NDArray[Any]]:
        outputs = self._network.predict_on_batch(_dense(inputs)).astype(np.float64)
        return {"": np.hstack((1 - outputs, outputs)) if outputs.shape[1] == 1 else outputs}


def _build(plan: Network, width: int, tokens: int, classes: int) -> Any:
    layers = keras.layers
    stack = [keras.Input((width,), dtype="int32" if plan.embedding else "float32")]
    if plan.embedding:
        stack += [layers.Embedding(tokens, plan.embedding), layers.LSTM(plan.lstm)]
    for units in plan.dense:
        stack += [layers.Dense(units, "relu"), layers.Dropout(plan.dropout)]
    return keras.Sequential([*stack, layers.Dense(1, "sigmoid") if classes == 2 else layers.Dense(classes, "softmax")])


def _dense(inputs: Any) -> Any:
    return inputs.toarray() if issparse(inputs) else inputs
