"""A message's whole text as hashed terms in several views, for models that have only the text to go on."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spamd.features.ngrams import word_pairs
from spamd.features.words import fold, hash_words
from spamd.mail.message import Message

# A term's top four bits are its view's place in this list, so a stored model depends on the order.
VIEWS = ("words", "pairs", "pieces", "short_pieces", "shapes", "opening", "subject", "sender", "length")
HASH_BITS = 28
OPENING_BYTES = 300

_MIX = np.uint64(0x9E3779B97F4A7C15)  # multiplicative hashing, as in ngrams.py
_ZEROED_DIGITS = bytes.maketrans(b"123456789", b"0" * 9)
_SHAPES = bytes.maketrans(bytes([*range(48, 58), *range(65, 91), *range(97, 123)]), b"0" * 10 + b"A" * 26 + b"a" * 26)

Terms = tuple[NDArray[np.uint32], NDArray[np.uint16]]  # in order, and how often each occurs


def read_terms(message: Message, views: list[str]) -> Terms:
    text = f"{message.subject}\n{message.text}"
    words, plain = hash_words(fold(text)[0]), _plain(text)
    sender = hash_words(fold(str(message.sender))[0])
    half_octaves = int(2 * math.log2(len(text)))
    found: dict[str, NDArray[Any]] = {
        "words": words.hashes,
        "pairs": word_pairs(words),
        "pieces": _pieces(plain, 4),
        "short_pieces": np.concatenate((_pieces(plain, 2), _pieces(plain, 3))),
        "shapes": _pieces(text.encode(errors="ignore").translate(_SHAPES), 6),
        "opening": _pieces(plain[:OPENING_BYTES], 4),
        "subject": _pieces(_plain(message.subject), 4),
        "sender": np.concatenate((sender.hashes, word_pairs(sender))),
        "length": np.array([half_octaves, 100 + half_octaves // 2]),
    }
    terms, counts = np.unique(np.concatenate([terms_in(view, found[view]) for view in views]), return_counts=True)
    return terms, counts.astype(np.uint16)


def terms_in(view: str, values: NDArray[Any]) -> NDArray[np.uint32]:
    hashes = values.astype(np.uint64) * _MIX >> np.uint64(64 - HASH_BITS)
    return hashes.astype(np.uint32) | np.uint32(VIEWS.index(view) << HASH_BITS)


def _plain(text: str) -> bytes:
    return text.lower().encode(errors="ignore").translate(_ZEROED_DIGITS)


def _pieces(text: bytes, size: int) -> NDArray[np.uint64]:
    """Every run of `size` bytes, punctuation and all."""
    runs: NDArray[np.uint64] = np.ndarray(len(text) + bool(text), "<u8", b" %b        " % text, strides=(1,))
    return runs & np.uint64(256**size - 1)
