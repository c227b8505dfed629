"""In how many of the user's corrections each word appears. Counts add and subtract, so forgetting is exact."""

import numpy as np
from numpy.typing import NDArray

from spamd.features.ngrams import distinct
from spamd.features.words import Words
from spamd.verdict import Label

BUCKET_BITS = 17
MAX_POINTS = 5.0
POINTS_PER_UNIT = 0.6
PRIOR_MESSAGES = 1.0  # how many messages' worth of doubt each word's rates start with
HALF_TRUST_MESSAGES = 5  # with this many of the rarer label, the counts get half their say

_ROW = {"ham": 0, "spam": 1}


class WordCounts:
    """A row for each label and a column for each bucket of words. The last column counts messages."""

    def __init__(self, stored: bytes | None = None) -> None:
        shape = (2, (1 << BUCKET_BITS) + 1)
        self._counts = np.frombuffer(stored, "<i4").reshape(shape).copy() if stored else np.zeros(shape, "<i4")

    def __bytes__(self) -> bytes:
        return self._counts.tobytes()

    def add(self, words: Words, label: Label, times: int = 1) -> None:
        row = self._counts[_ROW[label]]
        row[_buckets(words)] += times
        row[-1] += times

    def points(self, words: Words) -> float:
        """Nothing until both labels have been seen: one alone cannot tell its own words from everybody's."""
        hams, spams = self._counts[:, -1].tolist()
        if not hams or not spams:
            return 0.0
        ham, spam = self._counts.take(_buckets(words), axis=1)
        # Both rates are drawn towards their mean, so a word that is rare or unseen says little.
        prior = (ham / hams + spam / spams) * (PRIOR_MESSAGES / 2) + 1 / (hams + spams)
        ratios = np.log((spam / spams + prior / 2) / (ham / hams + prior / 2))
        trust = min(hams, spams) / (min(hams, spams) + HALF_TRUST_MESSAGES)
        return float(trust * MAX_POINTS * np.tanh(POINTS_PER_UNIT * ratios.sum() / len(ratios) ** 0.5 / MAX_POINTS))


def _buckets(words: Words) -> NDArray[np.uint32]:
    return distinct(words.hashes >> np.uint32(32 - BUCKET_BITS))
