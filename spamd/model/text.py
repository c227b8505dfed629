"""The two text models. Each gives log-odds of spam, or one logit a class when there are more than two classes."""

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


def word_ids(vocabulary: NDArray[np.uint32], hashes: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Positions in the sorted `vocabulary` of word hashes, whose first entry stands for unknown words."""
    positions = vocabulary.searchsorted(hashes)
    positions[vocabulary.take(positions, mode="clip") != hashes] = UNKNOWN_WORD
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

    def logits(self, words: Words) -> NDArray[np.float32]:
        vectors = self.embeddings.take(word_ids(self.vocabulary, words.hashes[: self.steps]), axis=0)
        logits: NDArray[np.float32] = self._session.run(["logits"], {"vectors": vectors[:, None]})[0][0]
        return logits


class Ngrams:
    """A linear model over the distinct n-grams of a message, as a vector of unit length."""

    def __init__(self, bundle: Bundle) -> None:
        self.weights = bundle.array("ngrams.npy")  # buckets by outputs
        self.bias = np.array(bundle.settings["ngram_bias"], np.float32)

    def logits(self, words: Words) -> NDArray[np.float32]:
        buckets = distinct(ngram_buckets(words))
        total = self.weights.take(buckets, axis=0).sum(axis=0, dtype=np.float32)
        logits: NDArray[np.float32] = total * len(buckets) ** -0.5 + self.bias
        return logits

    def word_logits(self, words: Words, output: int = 0) -> dict[str, float]:
        """Each word's share of a logit: its own weight and those of the pairs and pieces that start in it."""
        buckets, firsts = np.unique(ngram_buckets(words), return_index=True)
        positions = np.arange(len(words.words))
        pieces = np.repeat(positions, [len(word) + 1 for word in words.words])
        owners = np.concatenate((positions, positions[:-1], pieces))[firsts]
        shares: Any = np.bincount(owners, self.weights[buckets, output], len(positions)) * len(buckets) ** -0.5
        totals: dict[str, float] = {}
        for word, share in zip(words.words, shares.tolist(), strict=True):
            totals[word.decode()] = totals.get(word.decode(), 0.0) + share
        return totals
