"""Messages from what a user can name: a file, an mbox, a Maildir, a folder of any of these, or `-`."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from spamd.errors import DataError, MissingInputError

CHUNK_BYTES = 1024 * 1024
# Indexes and lists that mail programs and file managers keep beside the mail.
_BOOKKEEPING = re.compile(
    r"\.|dovecot|courier|(maildirfolder|maildirsize|subscriptions|Thumbs\.db|desktop\.ini)$|.*\.msf$"
)
# Writers quote a body line that starts with `From `, but not all do, so a field must follow.
_MBOX_SEPARATOR = re.compile(rb"\nFrom (?:(?=.*\d\d:\d\d).*+|(?:\S++ ++)?\S*+\r?)\n(?=[!-9;-~]+:)")
_QUOTED_FROM = re.compile(rb"\n>(>*From )")
_LEADING_BLANKS = re.compile(rb"\s+(?=From |[!-9;-~]+:)")
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_OTHER_FORMATS = {
    b"\x1f\x8b": "compressed with gzip: unpack it first",
    b"\xfd7zXZ": "compressed with xz: unpack it first",
    b"PK\x03\x04": "a zip archive: unpack it first",
    b"\xd0\xcf\x11\xe0": "an Outlook .msg file: save the message as .eml",
    b"!BDN": "an Outlook .pst file: export it as mbox",
}


class StoredMessage(NamedTuple):
    path: str  # `FILE:N` for the Nth of several messages in one mbox
    raw: bytes


def list_files(path: str) -> list[str]:
    """The files that hold mail at or under `path`, in name order."""
    if not os.path.isdir(path):
        return [path]
    files: list[str] = []
    visited = set()
    for folder, subfolders, names in os.walk(path, onerror=_unreadable, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        # In a Maildir, tmp holds half-written mail and subfolders start with a dot.
        is_maildir = "cur" in subfolders and "new" in subfolders
        subfolders[:] = sorted(name for name in subfolders if (name != "tmp" if is_maildir else name[0] != "."))
        files += [os.path.join(folder, name) for name in sorted(names) if not _BOOKKEEPING.match(name)]
    if not files:
        raise DataError(f"{path}: the folder holds no messages")
    return files


def read_file(path: str) -> Iterator[StoredMessage]:
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as stream:
            yield from read_stream(stream, path)
    except OSError as error:
        _unreadable(error, path)


def read_stream(stream: io.BufferedIOBase, path: str) -> Iterator[StoredMessage]:
    """One message, or each message of an mbox, without holding a large mbox in memory."""
    start = stream.read(CHUNK_BYTES)
    for magic, advice in _OTHER_FORMATS.items():
        if start.startswith(magic):
            raise DataError(f"{path}: this is {advice}")
    # Editors re-save mail as UTF-16, with a byte order mark, with bare carriage returns or with blank lines on top.
    if start.startswith(_UTF16_MARKS):
        start = (start + stream.read()).decode("utf-16", "replace").encode()
    if b"\r" in start and b"\n" not in start:
        start = (start + stream.read()).replace(b"\r", b"\n")
    start = start.removeprefix(codecs.BOM_UTF8)
    if blanks := _LEADING_BLANKS.match(start):
        start = start[blanks.end() :]
    if not start or start.isspace():
        raise DataError(f"{path}: the file is empty")
    if not start.startswith(b"From "):
        yield StoredMessage(path, start + stream.read())
        return
    for number, (raw, is_last) in enumerate(_split_mbox(bytearray(start), stream), 1):
        yield StoredMessage(path if is_last and number == 1 else f"{path}:{number}", _QUOTED_FROM.sub(rb"\n\1", raw))


def _split_mbox(buffer: bytearray, stream: io.BufferedIOBase) -> Iterator[tuple[bytes, bool]]:
    searched = 0
    while True:
        if separator := _MBOX_SEPARATOR.search(buffer, searched):
            yield bytes(buffer[: separator.start()]), False
            del buffer[: separator.start() + 1]
            searched = 0
        elif chunk := stream.read(CHUNK_BYTES):
            searched = max(0, len(buffer) - 1024)  # a separator may straddle two chunks
            buffer += chunk
        else:
            yield bytes(buffer), True
            return


def _unreadable(error: OSError, path: str = "") -> None:
    raise MissingInputError(f"{path or error.filename}: {error.strerror}") from error
