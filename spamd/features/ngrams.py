"""Words, word pairs and four-byte pieces of words, hashed into buckets."""

import numpy as np
from numpy.typing import NDArray

from spamd.features.words import Words

BUCKET_BITS = 20
BUCKETS = 1 << BUCKET_BITS

_MIX = np.uint32(0x9E3779B1)  # multiplicative hashing: the top bits of the product depend on all the input
_PAIR_MIX = np.uint32(0x85EBCA6B)
_SHIFT = np.uint32(32 - BUCKET_BITS)


def word_pairs(words: Words) -> NDArray[np.uint32]:
    return words.hashes[:-1] * _PAIR_MIX + words.hashes[1:]


def ngram_buckets(words: Words) -> NDArray[np.uint32]:
    """The bucket of every word, then of every pair, then of every piece, in order and with repeats."""
    spelt = b" %b  " % b" ".join(words.words)
    pieces: NDArray[np.uint32] = np.ndarray(len(spelt) - 3, "<u4", spelt, strides=(1,))
    return buckets_of(np.concatenate((words.hashes, word_pairs(words), pieces)))


def buckets_of(codes: NDArray[np.uint32]) -> NDArray[np.uint32]:
    buckets = codes * _MIX
    buckets >>= _SHIFT
    return buckets


def distinct(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """`np.unique`, at a fraction of its cost on short arrays."""
    ordered = np.sort(values)
    is_new = np.empty(len(ordered), np.bool_)
    is_new[:1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    return ordered[is_new]
