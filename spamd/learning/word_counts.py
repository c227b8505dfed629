"""In how many of the user's corrections each word appears. Counts add and subtract, so forgetting is exact."""

import numpy as np
from numpy.typing import NDArray

from spamd.features.ngrams import distinct, word_pairs
from spamd.features.origin import origin_words
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.verdict import Label

BUCKET_BITS = 17
MAX_POINTS = 5.0
POINTS_PER_UNIT = 0.6
HALF_TRUST_MESSAGES = 5  # with this many of the rarer label, the counts get half their say
HALF_TRUST_HAMS = 40  # the same for counting against a message: a few wanted ones show little of what is wanted

_ROW = {"ham": 0, "spam": 1}
_SHIFT = np.uint32(32 - BUCKET_BITS)
_ORIGIN_OFFSET = np.uint32(1 << BUCKET_BITS)


class WordCounts:
    """A row for each label. The columns are buckets of the text's words, buckets of the origin's, and the messages."""

    def __init__(self, stored: bytes | None = None) -> None:
        shape = (2, (2 << BUCKET_BITS) + 1)
        self._counts = np.frombuffer(stored, "<i4").reshape(shape).copy() if stored else np.zeros(shape, "<i4")

    def __bytes__(self) -> bytes:
        return self._counts.tobytes()

    def add(self, message: Message, words: Words, label: Label, times: int = 1) -> None:
        row = self._counts[_ROW[label]]
        row[np.concatenate(_buckets(message, words))] += times
        row[-1] += times

    def points(self, message: Message, words: Words) -> tuple[float, float]:
        """For the text and for the origin.

        Nothing until both labels have been seen: one alone cannot tell its own words from everybody's.
        """
        hams, spams = self._counts[:, -1].tolist()
        if not hams or not spams:
            return 0.0, 0.0
        trust = min(hams, spams) / (min(hams, spams) + HALF_TRUST_MESSAGES)
        against = min(trust, hams / (hams + HALF_TRUST_HAMS))
        found = (self._points(buckets, hams, spams) for buckets in _buckets(message, words))
        text, origin = (points * (against if points > 0 else trust) for points in found)
        return text, origin

    def _points(self, buckets: NDArray[np.uint32], hams: int, spams: int) -> float:
        ham, spam = self._counts.take(buckets, axis=1) / [[hams], [spams]]
        # Both rates are drawn towards their mean, so a word that is rare or unseen says little.
        prior = (ham + spam) / 4 + 0.5 / (hams + spams)
        evidence = np.log((spam + prior) / (ham + prior)).sum() / len(buckets) ** 0.5
        return float(MAX_POINTS * np.tanh(POINTS_PER_UNIT * evidence / MAX_POINTS))


def _buckets(message: Message, words: Words) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    origin = origin_words(message)
    origin_hashes = np.concatenate((origin.hashes, word_pairs(origin)))
    return distinct(words.hashes >> _SHIFT), distinct(origin_hashes >> _SHIFT) + _ORIGIN_OFFSET
