"""Recognising a message again, and its near copies. Both are stored, so a change here needs a store migration."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from spamd.features.mailing_lists import author
from spamd.features.ngrams import word_pairs
from spamd.features.words import Words
from spamd.mail.message import Message

SKETCH_SIZE = 48
ROWS_PER_BAND = 4  # 12 bands of 4: copies that share 75% of their word pairs meet in a band 99 times in 100
MIN_SKETCH_WORDS = 8  # "see attached" is no campaign

_SEEDS = np.frombuffer(hashlib.shake_128(b"spamd sketch").digest(12 * SKETCH_SIZE), "<u4")
_MULTIPLIERS = (_SEEDS[:SKETCH_SIZE] | 1)[:, None]
_BAND_MULTIPLIERS = _SEEDS[SKETCH_SIZE:].view("<i8").reshape(-1, ROWS_PER_BAND)


def fingerprint(message: Message) -> bytes:
    """The same for every copy of one message, whatever was added on the way and however its lines end."""
    parts = (message.message_id, message.sender.address, message.subject, message.text, *message.attachments)
    return digest("\0".join((*parts, *[link.url for link in message.links])))


def sender_key(message: Message) -> str:
    """Whom labels are remembered by. Anyone can pose as a list and name an author, so that is a sender apart."""
    written_by, sent_by = author(message).address, message.sender.address
    return written_by if written_by in (sent_by, "") else f"{written_by} via {sent_by}"


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]


def sketch(words: Words) -> NDArray[np.uint32] | None:
    """A MinHash of the word pairs: two sketches agree in about the share of pairs that the texts share."""
    if len(words.words) < MIN_SKETCH_WORDS:
        return None
    minima: NDArray[np.uint32] = np.minimum.reduce(_MULTIPLIERS * word_pairs(words), axis=1)
    return minima


def bands(minima: NDArray[np.uint32]) -> list[int]:
    """Keys under which similar sketches are likely to meet."""
    keys: list[int] = np.vecdot(minima.reshape(-1, ROWS_PER_BAND), _BAND_MULTIPLIERS).tolist()
    return keys
