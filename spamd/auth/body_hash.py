"""The DKIM body hash (RFC 6376 sections 3.4.3, 3.4.4 and 3.7), a chunk at a time.

dkimpy's version is one regular expression over the whole body, which holds the interpreter's lock throughout and
takes quadratic time on a run of spaces.
"""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

CHUNK_BYTES = 64 * 1024  # a fraction of a millisecond, after which the event loop's thread can run


class BodyHash(NamedTuple):
    digest: bytes
    covers_all: bool  # False if there is text past the signed length


def hash_body(body: memoryview, relaxed: bool, algorithm: str, length: int | None) -> BodyHash:
    hasher, size = hashlib.new(algorithm), 0
    for piece in _canonical(body, relaxed):
        hasher.update(piece if length is None else piece[: length - size])
        size += len(piece)
        if length is not None and size > length:
            return BodyHash(hasher.digest(), False)
    return BodyHash(hasher.digest(), True)


def _canonical(body: memoryview, relaxed: bool) -> Iterator[bytes]:
    """Bare line feeds count as CRLF, since that is how mail is stored."""
    undecided = b""  # a final space or carriage return, whose meaning depends on what follows
    line_ends, empty = 0, True  # line ends are held back until text follows them
    for start in range(0, len(body), CHUNK_BYTES):
        end = start + CHUNK_BYTES
        last_line_end = b"\r\n" if end >= len(body) else b""  # in case the body lacks one
        text = _drop(undecided + body[start:end] + last_line_end, b"\r", before=b"\n")
        if relaxed:
            text = _drop(text.replace(b"\t", b" "), b" ", before=b" \n")
        decided = text.removesuffix(b"\r").removesuffix(b" ")
        undecided = text[len(decided) :]
        if lines := decided.rstrip(b"\n"):
            yield b"\r\n" * line_ends + lines.replace(b"\n", b"\r\n")
            line_ends, empty = 0, False
        line_ends += len(decided) - len(lines)
    if not (empty and relaxed):
        yield b"\r\n"


def _drop(text: bytes, byte: bytes, before: bytes) -> bytes:
    """`text` without each `byte` that stands before one of `before`. Several times faster than `bytes.replace`."""
    array = np.frombuffer(text, np.uint8)
    dropped = np.zeros(len(array), bool)
    for follower in before:
        dropped[:-1] |= array[1:] == follower
    dropped &= array == ord(byte)
    return array[~dropped].tobytes()
