"""The DKIM body hash (RFC 6376 sections 3.4.3, 3.4.4 and 3.7), a chunk at a time.

dkimpy's version is one regular expression over the whole body, which holds the interpreter's lock throughout and
takes quadratic time on a run of spaces.
"""

import hashlib
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

CHUNK_BYTES = 64 * 1024  # a fraction of a millisecond, after which the event loop's thread can run

_SPACES = re.compile(rb"  +")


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
    chunks = (bytes(body[start : start + CHUNK_BYTES]) for start in range(0, len(body), CHUNK_BYTES))
    undecided = b""  # a final space or carriage return, whose meaning depends on what follows
    line_ends, empty = 0, True  # line ends are held back until text follows them
    for chunk in chain(chunks, [b"\r\n"]):
        text = (undecided + chunk).replace(b"\r\n", b"\n")
        if relaxed:
            text = _SPACES.sub(b" ", text.replace(b"\t", b" ")).replace(b" \n", b"\n")
        decided = text.removesuffix(b"\r").removesuffix(b" ")
        undecided = text[len(decided) :]
        if lines := decided.rstrip(b"\n"):
            yield b"\r\n" * line_ends + lines.replace(b"\n", b"\r\n")
            line_ends, empty = 0, False
        line_ends += len(decided) - len(lines)
    if not (empty and relaxed):
        yield b"\r\n"
