"""In how many of the user's corrections each word appears. Counts add and subtract, so forgetting is exact."""

import math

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
        self._counts = np.frombuffer(stored, "<i4").reshape(shape) if stored else np.zeros(shape, "<i4")

    @property
    def data(self) -> memoryview:
        return self._counts.data

    def add(self, message: Message, words: Words, label: Label, times: int = 1) -> None:
        if not self._counts.flags.writeable:  # a scan only reads them, so they are not copied until now
            self._counts = self._counts.copy()
        row = self._counts[_ROW[label]]
        row[_buckets(message, words)] += times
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
        buckets = _buckets(message, words)
        counts = self._counts.take(buckets, axis=1)
        ham, spam = counts[0] / hams, counts[1] / spams
        # Both rates are drawn towards their mean, so a word that is rare or unseen says little.
        prior = (ham + spam) / 4 + 0.5 / (hams + spams)
        ratios = np.log((spam + prior) / (ham + prior))
        first_origin = buckets.searchsorted(_ORIGIN_OFFSET)
        text, origin = _points(ratios[:first_origin]), _points(ratios[first_origin:])
        return text * (against if text > 0 else trust), origin * (against if origin > 0 else trust)


def _points(log_ratios: NDArray[np.float64]) -> float:
    evidence = float(np.add.reduce(log_ratios)) / math.sqrt(len(log_ratios))
    return MAX_POINTS * math.tanh(POINTS_PER_UNIT * evidence / MAX_POINTS)


def _buckets(message: Message, words: Words) -> NDArray[np.uint32]:
    """Each once, in order: the text's, then the origin's."""
    origin = origin_words(message)
    buckets = np.concatenate((words.hashes, origin.hashes, word_pairs(origin))) >> _SHIFT
    buckets[len(words.hashes) :] += _ORIGIN_OFFSET
    return distinct(buckets)
