"""The two text models. Each gives the log-odds of spam."""

import math
import os
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spamd.features.ngrams import BUCKETS, buckets_of, distinct, ngram_buckets
from spamd.features.words import Words, hash_words
from spamd.model.bundle import Bundle

# ONNX Runtime reports usage to its maker unless this is set before it loads (its Privacy.md).
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

UNKNOWN_WORD = 0


class Window(NamedTuple):
    """The words that the LSTM reads. Repeats use up steps, and let a table or a log outweigh the prose around it."""

    steps: int = 128
    repeats: bool = False

    @classmethod
    def of(cls, bundle: Bundle) -> "Window":
        return cls(bundle.settings["lstm_steps"], bundle.settings["lstm_repeats"])

    def codes(self, words: Words) -> NDArray[np.uint32]:
        """Two rows: each word's hash, and its first four bytes, a stem that unknown words share with known ones."""
        read = list(islice(words.words if self.repeats else dict.fromkeys(words.words), self.steps))
        return np.array((hash_words(read).hashes, np.array(read, "S4").view("<u4")))

    def settings(self) -> dict[str, Any]:
        return {"lstm_steps": self.steps, "lstm_repeats": self.repeats}


def word_ids(vocabulary: NDArray[np.uint32], codes: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Positions in the sorted `vocabulary`, whose first entry stands for all that it lacks."""
    positions = vocabulary.searchsorted(codes)
    positions[vocabulary.take(positions, mode="clip") != codes] = UNKNOWN_WORD
    return positions


class Lstm:
    def __init__(self, bundle: Bundle) -> None:
        self.window = Window.of(bundle)
        self.vocabulary = bundle.array("vocabulary.npy")
        self.embeddings = bundle.array("embeddings.npy")
        # Most words are found in one step here. A binary search for each takes twice as long.
        self._likely_ids = np.zeros(BUCKETS, np.int32)
        self._likely_ids[buckets_of(self.vocabulary)] = np.arange(len(self.vocabulary))
        options = onnxruntime.SessionOptions()
        # One message is too small to share among threads, and with none the session survives a fork.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of input
        self._session = onnxruntime.InferenceSession(bundle.files["lstm.onnx"], options, ["CPUExecutionProvider"])

    def logit(self, words: Words) -> float:
        codes = self.window.codes(words)
        ids = self._likely_ids.take(buckets_of(codes))
        missed = self.vocabulary.take(ids) != codes
        ids[missed] = word_ids(self.vocabulary, codes[missed])
        vectors = self.embeddings.take(ids, axis=0)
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
