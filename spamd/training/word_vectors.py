"""Pretrained word vectors. They tell the LSTM of words, and of languages, that the training mail hardly has."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from spamd.errors import DataError
from spamd.features.words import Words, fold, hash_words
from spamd.model.text import word_ids
from spamd.training.ngram_model import bag_matrix

MAX_DIMENSIONS = 256
TOPIC_SAY = 0.3  # of each message, against the penalty on the weights


class WordVectors(NamedTuple):
    vocabulary: NDArray[np.uint32]  # sorted hashes, after a first entry for all unknown words
    vectors: NDArray[np.float32]  # uncorrelated, and about 1 long; zero for the unknown word

    def topics(self, texts: Sequence[Words]) -> NDArray[np.float32]:
        """The sum of each text's distinct words, over the root of their number."""
        rows = [np.unique(word_ids(self.vocabulary, words.hashes)) for words in texts]
        return np.asarray(bag_matrix(rows, len(self.vectors)) @ self.vectors)

    def fit_topics(
        self, texts: Sequence[Words], labels: NDArray[Any], weights: NDArray[Any]
    ) -> Callable[[Sequence[Words]], NDArray[Any]]:
        """A linear model that gives the log-odds of spam by what a text is about."""
        regression = LogisticRegression(C=TOPIC_SAY, max_iter=500).fit(self.topics(texts), labels, weights)
        return lambda others: np.asarray(regression.decision_function(self.topics(others)))


def read_word_vectors(path: Path) -> WordVectors:
    """From a NumPy archive of `words` and their `vectors`. Of words that fold alike, the first counts."""
    try:
        with np.load(path) as archive:
            folded = [fold(word)[0] for word in archive["words"].astype(str).tolist()]
            vectors = archive["vectors"].astype(np.float32)
        single = [len(words) == 1 for words in folded]
        hashes = hash_words([words[0] for words in folded if len(words) == 1]).hashes
        vocabulary, firsts = np.unique(hashes, return_index=True)
        vectors = vectors[single][firsts]
        size = min(MAX_DIMENSIONS, *vectors.shape)
        vectors = PCA(size, whiten=True, svd_solver="covariance_eigh").fit_transform(vectors) * size**-0.5
    except (ValueError, KeyError, IndexError, TypeError, EOFError, BadZipFile) as error:
        raise DataError(f"{path}: not a NumPy archive of `words` and a row of `vectors` for each: {error}") from error
    return WordVectors(np.insert(vocabulary, 0, 0), np.insert(vectors, 0, 0, axis=0))
