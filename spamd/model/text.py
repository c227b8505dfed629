"""The two text models. Each gives the log-odds of spam."""

import math
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.features.ngrams import distinct, ngram_buckets
from spamd.features.words import Words
from spamd.model.bundle import Bundle

# ONNX Runtime reports usage to its maker unless this is set before it loads (its Privacy.md).
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

UNKNOWN_WORD = 0


def word_codes(words: Words, steps: int) -> NDArray[np.uint32]:
    """Two rows: each word's hash, and its first four bytes, a stem that an unknown word may share with known ones."""
    return np.array((words.hashes[:steps], np.array(words.words[:steps], "S4").view("<u4")))


def word_ids(vocabulary: NDArray[np.uint32], codes: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Positions in the sorted `vocabulary`, whose first entry stands for all that it lacks."""
    positions = vocabulary.searchsorted(codes)
    positions[vocabulary.take(positions, mode="clip") != codes] = UNKNOWN_WORD
    return positions


class Lstm:
    def __init__(self, bundle: Bundle) -> None:
        self.steps: int = bundle.settings["lstm_steps"]
        self.vocabulary = bundle.array("vocabulary.npy")
        self.embeddings = bundle.array("embeddings.npy")
        options = onnxruntime.SessionOptions()
        # One message is too small to share among threads, and with none the session survives a fork.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of input
        self._session = onnxruntime.InferenceSession(bundle.files["lstm.onnx"], options, ["CPUExecutionProvider"])

    def logit(self, words: Words) -> float:
        vectors = self.embeddings.take(word_ids(self.vocabulary, word_codes(words, self.steps)), axis=0)
        return float(self._session.run(["logits"], {"vectors": vectors})[0].item())


class Ngrams:
    """A linear model over the distinct n-grams of a message, as a vector of unit length."""

    def __init__(self, bundle: Bundle, name: str = "ngram") -> None:
        self.weights = bundle.array(f"{name}s.npy")
        self.bias: float = bundle.settings[f"{name}_bias"]

    def logit(self, words: Words) -> float:
        buckets = distinct(ngram_buckets(words))
        return float(np.add.reduce(self.weights.take(buckets), dtype=np.float32)) / math.sqrt(len(buckets)) + self.bias

    def word_logits(self, words: Words) -> dict[str, float]:
        """Each word's share of the logit: its own weight and those of the pairs and pieces that start in it."""
        buckets, firsts = np.unique(ngram_buckets(words), return_index=True)
        positions = np.arange(len(words.words))
        pieces = np.repeat(positions, [len(word) + 1 for word in words.words])
        owners = np.concatenate((positions, positions[:-1], pieces))[firsts]
        shares: Any = np.bincount(owners, self.weights[buckets], len(positions)) * len(buckets) ** -0.5
        totals: dict[str, float] = {}
        for word, share in zip(words.words, shares.tolist(), strict=True):
            totals[word.decode()] = totals.get(word.decode(), 0.0) + share
        return totals
