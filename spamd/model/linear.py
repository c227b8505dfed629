"""A linear model over TF-IDF of a message's terms. Two classes have one logit, and more have one each."""

from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from spamd.features.terms import HASH_BITS, VIEWS, Terms, read_terms, terms_in
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model.bundle import Bundle


class LinearSettings(msgspec.Struct):
    views: dict[str, float]  # each one's length in the vector
    bias: list[float]


class TfIdf(NamedTuple):
    vocabulary: NDArray[np.uint32]  # in order
    idf: NDArray[np.float16]
    views: dict[str, float]

    def vector(self, found: Terms) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """Positions in the vocabulary, and their values in a vector of unit length."""
        terms, counts = found
        positions = self.vocabulary.searchsorted(terms)
        known = self.vocabulary.take(positions, mode="clip") == terms
        positions, view = positions[known], terms[known] >> HASH_BITS
        values = (1 + np.log(counts[known], dtype=np.float32)) * self.idf[positions]
        lengths = np.sqrt(np.bincount(view, values**2, len(VIEWS)))
        wanted = np.array([self.views.get(name, 0.0) for name in VIEWS]) * (lengths > 0)
        return positions, (values * wanted[view] / lengths[view] / np.linalg.norm(wanted)).astype(np.float32)


class Linear:
    """A bundle may hold several, each under its `name`."""

    def __init__(self, bundle: Bundle, name: str) -> None:
        settings = msgspec.convert(bundle.settings[name], LinearSettings)
        self._tfidf = TfIdf(bundle.array(f"{name}_terms.npy"), bundle.array(f"{name}_idf.npy"), settings.views)
        self._weights = bundle.array(f"{name}_weights.npy")  # terms by outputs
        self._bias = np.array(settings.bias, np.float32)

    def logits(self, message: Message) -> NDArray[np.float32]:
        positions, values = self._tfidf.vector(read_terms(message, list(self._tfidf.views)))
        logits: NDArray[np.float32] = values @ self._weights[positions].astype(np.float32) + self._bias
        return logits

    def word_logits(self, words: Words) -> dict[str, float]:
        """What each word would add to the first logit if only words were read."""
        terms, firsts, counts = np.unique(terms_in("words", words.hashes), return_index=True, return_counts=True)
        positions, values = self._tfidf.vector((terms, counts.astype(np.uint16)))
        firsts = firsts[terms.searchsorted(self._tfidf.vocabulary[positions])]
        shares: Any = values * self._weights[positions, 0]
        return {words.words[first].decode(): share for first, share in zip(firsts, shares.tolist(), strict=True)}
