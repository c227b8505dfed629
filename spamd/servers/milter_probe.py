"""`spamd doctor`'s test of the Milter, in the part of an MTA."""

import re
import struct
from collections.abc import Iterator
from typing import BinaryIO

from spamd.config import Config
from spamd.errors import UnavailableError
from spamd.mail.message import GTUBE
from spamd.servers.milter_protocol import (
    ADD_HEADERS,
    CHANGE_HEADERS,
    MAX_PACKET_BYTES,
    NO_REPLY,
    QUARANTINE,
    VERSION,
    packet,
)
from spamd.servers.peers import dial

SPARE_SECONDS = 5.0  # beyond the scan's own deadline
OFFER = packet(b"O", struct.pack("!III", VERSION, ADD_HEADERS | CHANGE_HEADERS | QUARANTINE, sum(NO_REPLY.values())))
_TEST_MESSAGE = packet(b"L", b"Subject\0spamd doctor\0") + packet(b"E", f"{GTUBE}\r\n".encode()) + packet(b"Q")


def probe(config: Config) -> str:
    """Have the standard test message scored, and say what came of it."""
    assert config.milter
    listen = config.milter.listen
    try:
        with dial(listen, config.deadline_seconds + SPARE_SECONDS) as connection, connection.makefile("rb") as stream:
            connection.sendall(OFFER)
            if not next(read_packets(stream), b"").startswith(b"O"):
                raise UnavailableError(f"what answers on {listen} is not spamd: choose another `milter.listen`")
            connection.sendall(_TEST_MESSAGE)
            answer = list(read_packets(stream))
    except OSError as error:
        raise UnavailableError(
            f"no answer on {listen} ({error.strerror or error}): start `spamd serve`, or correct `milter.listen`"
        ) from error
    if answer and answer[-1].startswith(b"y550"):
        return f"{listen} refused the test message, as `refuse_at` asks"
    if found := re.search(rb"X-Spam-Status\0Yes, score=([\d.]+)", b"".join(answer)):
        return f"{listen} scored the test message {found[1].decode()}"
    raise UnavailableError(f"{listen} did not take the test message for spam: look for `unscanned` in the daemon's log")


def read_packets(stream: BinaryIO) -> Iterator[bytes]:
    """Each as its command and payload, until the stream ends or turns out not to be Milter."""
    while 0 < (length := int.from_bytes(stream.read(4))) <= MAX_PACKET_BYTES:
        yield stream.read(length)
