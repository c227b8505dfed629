"""From prepared texts to the numbers that a published recipe learns from."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from spamd.errors import DataError
from spamd.training.recipes.declarations import Bags, Sequences

PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2


class Vocabulary(msgspec.Struct):
    terms: list[str]
    idf: list[float] = []


def learn_vocabulary(features: Sequences | Bags, texts: Sequence[str]) -> Vocabulary:
    counts = Counter(word for text in texts for word in text.split())
    if not counts:
        raise DataError("no word is left after this recipe's preprocessing")
    if isinstance(features, Sequences):
        return Vocabulary([word for word, _ in counts.most_common(features.max_words)])
    counter = _counter(features, max_features=features.max_terms)
    idf = TfidfTransformer().fit(counter.fit_transform(texts)).idf_
    return Vocabulary(counter.get_feature_names_out().tolist(), idf.tolist())


class Encoder:
    def __init__(self, features: Sequences | Bags, vocabulary: Vocabulary) -> None:
        self._features = features
        self._idf = np.array(vocabulary.idf, np.float32)
        self._numbers = {term: number for number, term in enumerate(vocabulary.terms)}
        self.tokens = FIRST_WORD + len(vocabulary.terms)
        if isinstance(features, Bags):
            self._counter = _counter(features, vocabulary=self._numbers)

    def encode(self, texts: Sequence[str]) -> Any:
        """An array with a row for each text, sparse for bags."""
        if isinstance(self._features, Sequences):
            return np.array([self._sequence(text, self._features) for text in texts], np.int32)
        counts = self._counter.transform(texts)
        weighted = {"counts": counts, "tfidf": normalize(counts.multiply(self._idf).tocsr())}
        return hstack([weighted[name] for name in self._features.weightings], "csr")

    def _sequence(self, text: str, features: Sequences) -> list[int]:
        words = (word for word in text.split() if features.unknown_token or word in self._numbers)
        numbers = [FIRST_WORD + self._numbers[word] if word in self._numbers else UNKNOWN for word in words]
        return [PADDING] * (features.length - len(numbers)) + numbers[: features.length]


def _counter(features: Bags, **options: Any) -> CountVectorizer:
    return CountVectorizer(token_pattern=r"\S+", ngram_range=(1, features.longest_ngram), dtype=np.float32, **options)
