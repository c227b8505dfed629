"""Milter version 6 as bytes in and events out, with no I/O. It follows Postfix's `src/milter/milter8.c`.

`Session.receive` returns replies to send as they are, and an `EndOfMessage` for each message, which must be
answered with `answer`. Wherever the MTA allows it, nothing is acknowledged before the end of the message.
"""

import io
import re
import struct
from functools import lru_cache

import msgspec

from spamd.envelope import Envelope
from spamd.mail.message import MAX_MESSAGE_BYTES
from spamd.mail.splice import is_forged, tag_subject
from spamd.policy import REFUSAL, Decision

VERSION = 6
MAX_PACKET_BYTES = 4 * 1024 * 1024  # one header is one packet; Postfix's header_size_limit defaults to 102,400
HEADER_BATCH = 500  # fields joined at a time, so that a huge header block causes no long pause at its end
MAX_RECIPIENTS = 1_000  # remembered, as Postfix's smtpd_recipient_limit

ADD_HEADERS, CHANGE_HEADERS, QUARANTINE, SET_MACROS = 0x01, 0x10, 0x20, 0x100
NO_UNKNOWN, NO_DATA, LEADING_SPACE = 1 << 8, 1 << 9, 1 << 20
# The events that expect an answer, each with the protocol flag that waives it.
NO_REPLY = {
    ord(command): 1 << bit for command, bit in zip("LCHMRTUNB", (7, 12, 13, 14, 15, 16, 17, 18, 19), strict=True)
}
HEADER, MACROS, BODY, END, MAIL, RECIPIENT, CONNECT, HELO, ABORT, NEGOTIATE, QUIT, REUSE = b"LDBEMRCHAOQK"
# By stage: MAIL, end of message, end of headers. Postfix repeats the last list before every header.
WANTED_MACROS = {2: b"{auth_authen}", 5: b"i", 6: b"i"}

_EDITABLE = re.compile(rb"x-spam|authentication-results\0|subject\0", re.I)
_LENGTH = struct.Struct("!I")
_EDIT = struct.Struct("!IcI")  # length, command, index
_OPTIONS = struct.Struct("!III")


class ProtocolError(Exception):
    """The peer is not speaking Milter. The connection must be closed."""


class EndOfMessage(msgspec.Struct, frozen=True):
    raw: bytes
    envelope: Envelope
    headers: list[bytes]  # those that may be edited, each as name, NUL, value, NUL


def packet(command: bytes, payload: bytes = b"") -> bytes:
    return _LENGTH.pack(len(payload) + 1) + command + payload


CONTINUE = packet(b"c")


class Session:
    """One connection from the MTA, which may carry many messages."""

    _size: int
    _in_body: bool
    _headers: list[bytes]
    _editable: list[bytes]
    _sender: str | None
    _queue_id: str

    def __init__(self) -> None:
        self.quit = False
        self._unread = b""
        self._negotiated = False
        self._actions = 0
        self._answered: frozenset[int] = frozenset()
        self._leading_space = False
        self._client_address = self._helo = ""
        self._mail_macros = b""
        self._forget_message()

    @property
    def in_message(self) -> bool:
        return self._sender is not None or self._size > 0

    @property
    def held_bytes(self) -> int:
        return min(self._size, MAX_MESSAGE_BYTES) + len(self._unread)

    def receive(self, data: bytes) -> list[bytes | EndOfMessage]:
        data = self._unread + data
        events: list[bytes | EndOfMessage] = []
        position, available, read_length = 0, len(data), _LENGTH.unpack_from
        before_header = b""  # the macros that Postfix repeats before every header, passed over without a look
        while position + 4 <= available:
            (length,) = read_length(data, position)
            if not 0 < length <= MAX_PACKET_BYTES:
                raise ProtocolError(f"a packet of {length} bytes")
            start, end = position + 5, position + 4 + length
            if end > available:
                break
            command = data[start - 1]
            if command == HEADER:
                self._size += length
                if self._size <= MAX_MESSAGE_BYTES and not self._in_body:
                    self._headers.append(data[start:end])
                if data.startswith(before_header, end):
                    end += len(before_header)
            elif command == MACROS:
                stage = length > 1 and data[start]  # the command that they precede
                if stage == HEADER:
                    before_header = data[position:end]
                elif stage == MAIL:
                    self._mail_macros = data[start + 1 : end]
                elif stage == END:
                    self._queue_id = _macro(data[start + 1 : end], b"i") or self._queue_id
            elif event := self._handle(command, data[start:end]):
                events.append(event)
            if command in self._answered:
                events.append(CONTINUE)
            position = end
        self._unread = data[position:]
        if len(self._headers) > HEADER_BATCH:
            self._write_headers()
        return events

    def answer(self, message: EndOfMessage, decision: Decision) -> bytes:
        if decision.action == "refuse":
            return packet(b"y", REFUSAL.encode() + b"\0")
        space = b" " * self._leading_space
        edits = []
        if self._actions & CHANGE_HEADERS:
            edits += _deletions(message.headers, decision.own_id)
            if decision.subject_tag:
                subject = next((header[8:-1] for header in message.headers if header[:8].lower() == b"subject\0"), b"")
                edits.append(_edit(b"m", 1, b"Subject", space + tag_subject(subject.lstrip(), decision.subject_tag)))
        if self._actions & ADD_HEADERS:
            edits += [_edit(b"i", 0, name.encode(), space + value.encode()) for name, value in decision.headers[::-1]]
        if decision.action == "hold" and self._actions & QUARANTINE:
            edits.append(packet(b"q", b"held as spam\0"))
        return b"".join(edits) + CONTINUE

    def _handle(self, command: int, payload: bytes) -> bytes | EndOfMessage | None:
        if command == NEGOTIATE:
            return self._negotiate(payload)
        if not self._negotiated:
            raise ProtocolError("no negotiation")
        if command in (BODY, END):
            if not self._in_body:
                self._write_headers()
                self._raw.write(b"\r\n")
                self._in_body = True
            self._size += len(payload)
            if self._size <= MAX_MESSAGE_BYTES:
                self._raw.write(payload)
            return self._end_message() if command == END else None
        if command == MAIL:
            # The macros for this MAIL came just before it.
            macros = self._mail_macros
            self._forget_message()
            self._sender = _address(payload)
            if macros:
                self._logged_in = bool(_macro(macros, b"{auth_authen}"))
                self._queue_id = _macro(macros, b"i")
        elif command == RECIPIENT:
            if len(self._recipients) < MAX_RECIPIENTS:
                self._recipients.append(_address(payload))
        elif command == CONNECT:
            details = payload.partition(b"\0")[2]  # family, two bytes of port, address
            self._client_address = _text(details[3:]).removeprefix("IPv6:") if details[:1] in (b"4", b"6") else ""
        elif command == HELO:
            self._helo = _text(payload)
        elif command in (ABORT, REUSE):
            self._forget_message()
            if command == REUSE:
                self._client_address = self._helo = ""
        elif command == QUIT:
            self.quit = True
        elif command not in NO_REPLY:
            raise ProtocolError(f"unknown command {command:#x}")
        return None

    def _negotiate(self, payload: bytes) -> bytes:
        if len(payload) < _OPTIONS.size:
            raise ProtocolError("a short negotiation")
        reply, self._actions, self._leading_space, self._answered = _agree(*_OPTIONS.unpack_from(payload))
        self._negotiated = True
        return reply

    def _write_headers(self) -> None:
        colon = b":" if self._leading_space else b": "
        # Postfix folds with bare line feeds, and ends body lines with CRLF.
        head = b"".join([header.replace(b"\0", colon, 1) for header in self._headers])
        if ord("\r") in head:
            head = head.replace(b"\r\n", b"\n")
        self._raw.write(head.replace(b"\0", b"\n").replace(b"\n", b"\r\n"))
        self._editable += filter(_EDITABLE.match, self._headers)
        self._headers = []

    def _end_message(self) -> EndOfMessage:
        envelope = Envelope(
            "milter",
            self._queue_id,
            self._client_address,
            self._helo,
            self._sender,
            self._recipients,
            self._logged_in,
            whole=self._size <= MAX_MESSAGE_BYTES,
        )
        message = EndOfMessage(self._raw.getvalue(), envelope, self._editable)
        self._forget_message()
        return message

    def _forget_message(self) -> None:
        self._headers = []
        self._editable = []
        self._raw = io.BytesIO()  # hands over its bytes without copying them
        self._in_body = False
        self._recipients: list[str] = []
        self._sender = None
        self._size = 0
        self._logged_in = False
        self._queue_id = ""
        self._mail_macros = b""


@lru_cache(maxsize=1)  # an MTA makes the same offer on every connection
def _agree(version: int, actions: int, flags: int) -> tuple[bytes, int, bool, frozenset[int]]:
    """Our reply to an offer, the actions, whether headers keep their leading space, and the events to answer."""
    actions &= ADD_HEADERS | CHANGE_HEADERS | QUARANTINE | SET_MACROS
    flags &= NO_UNKNOWN | NO_DATA | LEADING_SPACE | sum(NO_REPLY.values())
    macros = b"".join(_LENGTH.pack(stage) + names + b"\0" for stage, names in WANTED_MACROS.items())
    options = _OPTIONS.pack(min(version, VERSION), actions, flags)
    reply = packet(b"O", options + macros if actions & SET_MACROS else options)
    answered = frozenset(command for command, flag in NO_REPLY.items() if not flags & flag)
    return reply, actions, bool(flags & LEADING_SPACE), answered


def _deletions(headers: list[bytes], own_id: str) -> list[bytes]:
    """Postfix counts a header among those of its name and edits at once, so the last goes first."""
    seen: dict[bytes, int] = {}
    edits = []
    for header in headers:
        name, _, value = header.partition(b"\0")
        index = seen[name.lower()] = seen.get(name.lower(), 0) + 1
        if is_forged(name, value.removesuffix(b"\0"), own_id):
            edits.append(_edit(b"m", index, name, b""))
    return edits[::-1]


def _edit(command: bytes, index: int, name: bytes, value: bytes) -> bytes:
    fields = b"\0".join((name, value, b""))
    return _EDIT.pack(_EDIT.size - _LENGTH.size + len(fields), command, index) + fields


def _macro(pairs: bytes, name: bytes) -> str:
    items = pairs.split(b"\0")
    names = items[:-1:2]
    return _text(items[2 * names.index(name) + 1]) if name in names else ""


def _text(payload: bytes) -> str:
    return payload.partition(b"\0")[0][:1024].decode(errors="replace")


def _address(payload: bytes) -> str:
    return _text(payload).removeprefix("<").removesuffix(">")
