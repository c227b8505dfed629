"""The MTA's side of the Milter protocol, for cases that Postfix cannot be made to produce."""

import socket
import struct
from contextlib import contextmanager

from spamd.servers.milter_probe import OFFER, read_packets
from spamd.servers.milter_protocol import packet
from tests.support.processes import HOST

CHUNK_BYTES = 65_535
MAIL = packet(b"M", b"<a@example.test>\0")
END = packet(b"E")


def content(raw):
    """The packets for a message with CRLF line ends and no folded field."""
    head, _, body = raw.partition(b"\r\n\r\n")
    fields = [packet(b"L", line.replace(b": ", b"\0", 1) + b"\0") for line in head.split(b"\r\n")]
    chunks = [packet(b"B", body[at : at + CHUNK_BYTES]) for at in range(0, len(body), CHUNK_BYTES)]
    return b"".join([*fields, packet(b"N"), *chunks])


def edits(packets):
    """Header edits as command, index, name and value."""
    found = [(each[:1], *struct.unpack("!I", each[1:5]), each[5:]) for each in packets if each[:1] in (b"i", b"m")]
    return [(command, index, *rest.split(b"\0")[:2]) for command, index, rest in found]


class MilterClient:
    def __init__(self, connection, stream):
        self.send, self.packets = connection.sendall, read_packets(stream)
        self.send(OFFER)
        assert next(self.packets).startswith(b"O")

    def answer(self):
        """The packets up to the verdict."""
        packets = [next(self.packets)]
        while packets[-1][:1] not in (b"c", b"y"):
            packets.append(next(self.packets))
        return packets

    def added(self):
        """The headers that the next answer adds."""
        return {name.decode(): value.decode() for command, _, name, value in edits(self.answer()) if command == b"i"}

    def verdict(self, raw):
        """None if it was not scanned."""
        self.send(MAIL + content(raw) + END)
        return self.added().get("X-Spam-Verdict")


@contextmanager
def milter_client(port):
    with socket.create_connection((HOST, port), 60) as connection, connection.makefile("rb") as stream:
        yield MilterClient(connection, stream)


def milter_verdict(port, raw):
    with milter_client(port) as client:
        return client.verdict(raw)
