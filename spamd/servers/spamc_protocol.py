"""SpamAssassin's spamc protocol as bytes in and events out, with no I/O. It follows that project's `spamd/PROTOCOL`.

A connection carries one request. `Reader` returns it once it is whole, and `answer` words the reply. Clients match
replies with `sscanf`, so spelling, spaces and the order of lines all matter.
"""

import os
import re
import zlib

import msgspec

from spamd import __version__
from spamd.mail.message import MAX_MESSAGE_BYTES
from spamd.mail.splice import splice
from spamd.policy import Decision, reason_names
from spamd.terminal import printable
from spamd.verdict import SPAM_SCORE, Label, Verdict, one_decimal

MAX_HEAD_BYTES = 8 * 1024  # real ones are under 200
MAX_REASON_CHARS = 200  # Exim keeps under 32 KB of a report
INFLATE_STEP_BYTES = 1024  # of compressed data, which grows at most about a thousandfold
EX_TOOBIG = 98  # spamc's own addition to sysexits
PONG = b"SPAMD/1.5 0 PONG\r\n"

_OK = b"SPAMD/1.1 0 EX_OK\r\n"
_THRESHOLD = one_decimal(SPAM_SCORE).encode()
_FIRST_LINE = re.compile(
    rb"(CHECK|SYMBOLS|REPORT|REPORT_IFSPAM|PROCESS|HEADERS|PING|SKIP|TELL) SPAMC/(\d{1,3})\.(\d{1,3})\r?\n"
)
_HEAD_END = re.compile(rb"\n\r?\n")
_CLIENTS_BODY_START = re.compile(rb"\r\n\r\n|\n\n")
_LABELS: dict[bytes, Label] = {b"spam": "spam", b"ham": "ham"}


class RequestError(Exception):
    """The request cannot be served. `reply` says so, and ends the connection."""

    def __init__(self, problem: str, code: int = os.EX_PROTOCOL) -> None:
        super().__init__(problem)
        self.reply = b"SPAMD/1.0 %d %b\r\n" % (code, problem.encode())


class Request(msgspec.Struct, frozen=True):
    verb: bytes
    old: bool  # before version 1.3, as Exim: one of `Spam:` and the length is left out
    fields: dict[bytes, bytes]  # names and values in lower case
    body: bytes = b""
    whole: bool = True

    @property
    def compressed(self) -> bool:
        return b"compress" in self.fields


class Reader:
    """Both methods raise RequestError. Neither may be called again once it has, or has returned the request."""

    def __init__(self) -> None:
        self.size = 0  # of the body so far
        self.head: Request | None = None
        self._unread = b""
        self._length: int | None = None
        self._body: list[bytes] = []

    def receive(self, data: bytes) -> Request | None:
        if self.head is None:
            data = self._unread + data
            self.head, body_start = _read_head(data)
            if self.head is None:
                self._unread = data
                return None
            self._length = _body_length(self.head)
            data = data[body_start:]
        if self._length is not None:
            data = data[: self._length - self.size]
        if self.size < MAX_MESSAGE_BYTES:
            self._body.append(data)
        self.size += len(data)
        # Other verbs are answered from the start of the message.
        if max(self.size, self._length or 0) > MAX_MESSAGE_BYTES and (
            self.head.verb == b"PROCESS" or self.head.compressed
        ):
            raise _too_big()
        return self.end() if self.size == self._length else None

    def end(self) -> Request:
        """The client will send no more."""
        if self.head is None or self.size < (self._length or 0):
            raise RequestError("The request is cut short")
        body, self._body = b"".join(self._body), []
        return msgspec.structs.replace(self.head, body=body, whole=self.size <= MAX_MESSAGE_BYTES)


def inflate(request: Request) -> Request:
    """With its body as the client had it."""
    if not request.compressed:
        return request
    # Measured first and kept only if it fits, so that a bomb costs no memory.
    inflater, size = zlib.decompressobj(), 0
    for start in range(0, len(request.body), INFLATE_STEP_BYTES):
        try:
            size += len(inflater.decompress(request.body[start : start + INFLATE_STEP_BYTES]))
        except zlib.error as error:
            raise RequestError("The zlib data is damaged") from error
        if size > MAX_MESSAGE_BYTES:
            raise _too_big()
        if inflater.eof:
            return msgspec.structs.replace(request, body=zlib.decompress(request.body, bufsize=size + 1))
    raise RequestError("The zlib data is cut short")


def answer(request: Request, decision: Decision) -> bytes:
    """A message that could not be scanned is answered as ham with no points, since an error makes Exim defer it."""
    verb, verdict = request.verb, decision.verdict
    is_spam = verdict is not None and verdict.verdict == "spam"
    word = (b"No", b"Yes")[is_spam] if verb == b"REPORT_IFSPAM" else (b"False", b"True")[is_spam]
    spam = b"Spam: %b ; %b / %b\r\n" % (word, one_decimal(verdict.score if verdict else 0).encode(), _THRESHOLD)
    if verb == b"CHECK":
        return _OK + spam + b"\r\n"
    returns_mail = verb in (b"PROCESS", b"HEADERS")
    if returns_mail:
        # For HEADERS the client puts back all that follows its own idea of the blank line.
        blank = _CLIENTS_BODY_START.search(request.body) if verb == b"HEADERS" else None
        raw = request.body[: blank.end()] if blank else request.body
        body = splice(raw, decision.headers, decision.subject_tag, decision.own_id)
    elif verdict is None or (verb == b"REPORT_IFSPAM" and not is_spam):
        body = b""
    else:
        body = ",".join(reason_names(verdict)).encode() if verb == b"SYMBOLS" else _report(verdict)
    length = b"Content-length: %d\r\n" % len(body)
    fields = length + spam if not request.old else length if returns_mail else spam
    return b"".join((_OK, fields, b"\r\n", body))


def told_label(request: Request) -> Label | None:
    """What a TELL asks for: a label, or None to forget."""
    sets, removes = (b"local" in request.fields.get(name, b"") for name in (b"set", b"remove"))
    if sets == removes:
        raise RequestError("TELL needs either Set: local or Remove: local", os.EX_USAGE)
    label = _LABELS.get(request.fields.get(b"message-class", b""))
    if sets and label is None:
        raise RequestError("TELL needs Message-class: spam or ham", os.EX_USAGE)
    return label if sets else None


def answer_tell(label: Label | None, changed: bool) -> bytes:
    did = b"" if not changed else b"DidSet: local\r\n" if label else b"DidRemove: local\r\n"
    return _OK + did + b"\r\n"


def _read_head(data: bytes) -> tuple[Request | None, int]:
    """The request without its body, and where that starts; None while more is needed."""
    first = _FIRST_LINE.match(data)
    if first is None and data.find(b"\n", 0, MAX_HEAD_BYTES) >= 0:
        raise RequestError("Bad header line")
    if first and first[1] in (b"PING", b"SKIP"):
        return Request(first[1], False, {b"content-length": b"0"}), first.end()  # some clients send no blank line
    end = _HEAD_END.search(data, 0, MAX_HEAD_BYTES)
    if first is None or end is None:
        if len(data) >= MAX_HEAD_BYTES:
            raise RequestError("The request's header is too long")
        return None, 0
    fields = {}
    for line in data[first.end() : end.start()].lower().splitlines():
        name, colon, value = line.partition(b":")
        if not colon:
            raise RequestError("Bad header line")
        fields[name] = value.strip()
    if fields.get(b"compress", b"zlib") != b"zlib":
        raise RequestError("Only zlib compression is known")
    return Request(first[1], (int(first[2]), int(first[3])) < (1, 3), fields), end.end()


def _body_length(head: Request) -> int | None:
    length = head.fields.get(b"content-length")
    if length is not None and not (length.isdigit() and len(length) < 20):
        raise RequestError("Content-length is not a number")
    return None if length is None else int(length)


def _too_big() -> RequestError:
    return RequestError(f"The message is over {MAX_MESSAGE_BYTES} bytes", EX_TOOBIG)


def _report(verdict: Verdict) -> bytes:
    """In ASCII and with no empty line, because Exim's recipes put it into a header."""
    lines = [
        f"spamd {__version__}: {verdict.verdict} ({one_decimal(verdict.score)} points, {SPAM_SCORE} required)",
        " pts rule name              description",
        "---- ---------------------- --------------------------------------------------",
        *(f"{each.points:4.1f} {each.name:22} {printable(each.text[:MAX_REASON_CHARS])}" for each in verdict.reasons),
    ]
    return "\n".join(lines).encode("ascii", "replace") + b"\n"
