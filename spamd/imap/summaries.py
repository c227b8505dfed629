"""What can be known of a message without its body: enough to notice it again in another folder."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from spamd.imap.connection import Connection
from spamd.learning.fingerprints import digest
from spamd.mail import headers

BATCH_MESSAGES = 50  # to a command: few round trips, little memory, and a prompt stop
MAX_HEADER_BYTES = 64 * 1024

UNSURE_KEYWORD = "SpamdUnsure"
SPAM_KEYWORD = "$Junk"  # on spam that could not be moved
MOVED_KEYWORD = "SpamdMoved"  # tells a watcher with another journal, or none, whose move it was

_FIELDS = f"BODY.PEEK[HEADER.FIELDS (MESSAGE-ID FROM SUBJECT RECEIVED)]<0.{MAX_HEADER_BYTES}>"
_RECEIVED = re.compile(rb"^received:(.*(?:\n[ \t].*)*)", re.I | re.M)

Item = TypeVar("Item")


class Summary(NamedTuple):
    uid: int
    flags: frozenset[str]  # in lower case
    time: float  # when the server first got it (INTERNALDATE); a move keeps this
    size: int
    heading: bytes  # a digest of Message-ID, From and Subject. Anyone can repeat those, so it only finds candidates.
    hops: list[bytes]  # a digest of each Received field, newest first. Two deliveries of one text differ here.

    def has(self, *flags: str) -> bool:
        return any(flag.lower() in self.flags for flag in flags)


def batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + BATCH_MESSAGES] for start in range(0, len(items), BATCH_MESSAGES))


def section_of(data: dict[bytes, Any]) -> bytes | None:
    """The one section that was asked for. Servers differ in how they repeat its name."""
    return next((value for name, value in data.items() if name.startswith(b"BODY[") and isinstance(value, bytes)), None)


def summarise(connection: Connection, uids: Sequence[int]) -> Iterator[Summary]:
    """Of those messages in the open folder that exist and are not marked as deleted."""
    for batch in batches(uids):
        for uid, data in connection.fetch(batch, ["FLAGS", "INTERNALDATE", "RFC822.SIZE", _FIELDS]).items():
            flags = frozenset(
                flag.decode("latin-1").lower() for flag in data.get(b"FLAGS", ()) if isinstance(flag, bytes)
            )
            head, arrived = section_of(data), data.get(b"INTERNALDATE")
            if head is not None and r"\deleted" not in flags:
                hops = [digest(b"".join(value.split()).hex()) for value in _RECEIVED.findall(head)]
                size = data.get(b"RFC822.SIZE") or 0
                yield Summary(uid, flags, arrived.timestamp() if arrived else 0.0, size, _heading(head), hops)


def read_headers(connection: Connection, uids: Sequence[int]) -> Iterator[tuple[int, bytes]]:
    """Each with its UID."""
    for batch in batches(uids):
        for uid, data in connection.fetch(batch, [f"BODY.PEEK[HEADER]<0.{MAX_HEADER_BYTES}>"]).items():
            if head := section_of(data):
                yield uid, head


def _heading(head: bytes) -> bytes:
    """Decoded and without blanks, because a client that moves by APPEND may encode and fold the fields anew."""
    field = headers.read_fields(head).get
    sender, subject = headers.read_address(field(b"from", b"")).address, headers.decode_value(field(b"subject", b""))
    return digest("".join(f"{field(b'message-id', b'').decode('latin-1')}\0{sender}\0{subject}".split()))
