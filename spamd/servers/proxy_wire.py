"""The parts of SMTP that are only bytes: message data (RFC 5321 section 4.5.2), paths, and Postfix's XFORWARD."""

import re
from collections.abc import Collection, Iterator

XFORWARD_NAMES = (b"NAME", b"ADDR", b"PORT", b"PROTO", b"HELO", b"IDENT", b"SOURCE")
MAX_XFORWARD_BYTES = 510  # of one command, without its line end

_END = b"\r\n.\r\n"
# `re` finds these two or three times as fast as the methods of bytes do.
_FINAL_DOT = re.compile(re.escape(_END))
_DOUBLED_DOT = re.compile(rb"\r\n\.")
_LEADING_DOT = re.compile(rb"\n\.")
_UNDECIDED = re.compile(rb"\r?\r(?:\n(?:\.\r?)?)?\Z")  # may turn out to be a line end, or the end of the data
_PATH = re.compile(rb'[^:]*:\s*(?:<((?:"(?:[^"\\]|\\.)*"|[^">])*)>|(\S*))')
_XTEXT_ESCAPE = re.compile(rb"\+([0-9A-Fa-f]{2})")


class DataReader:
    """Turns what follows DATA into the message, whose every line ends in CRLF.

    Only CRLF, dot, CRLF ends the data. A bare CR or LF becomes a line end here, before the scan and before dots are
    doubled again, so no later server can find a header or an end of data that this one did not see.
    """

    def __init__(self) -> None:
        self.after: bytes | None = None  # what followed the final dot, once that has come
        self._held = b"\r\n"  # the line end of DATA itself
        self._to_drop = 2

    def receive(self, data: bytes) -> bytes:
        data = self._held + data
        if end := _FINAL_DOT.search(data):
            cut, self.after = end.start() + 2, data[end.end() :]
        else:
            undecided = _UNDECIDED.search(data, max(len(data) - len(_END), 0))
            cut = undecided.start() if undecided else len(data)
            self._held = data[cut:]
        if not cut:
            return b""
        text = _DOUBLED_DOT.sub(b"\r\n", data[:cut])[self._to_drop :]
        self._to_drop = 0
        if text.replace(b"\r", b"").replace(b"\n", b"\r\n") == text:
            return text
        # Postfix too reads CR CR LF as one line end. As two, it would cut the header block short.
        return text.replace(b"\r\r\n", b"\r\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace(b"\n", b"\r\n")


def double_dots(text: bytes, at_line_start: bool) -> bytes:
    return (b"." if at_line_start and text[:1] == b"." else b"") + _LEADING_DOT.sub(b"\n..", text)


def path_address(argument: bytes) -> str:
    """The address in `FROM:<a@example.org> SIZE=1`, for the scan only: the next hop gets the command as it came."""
    found = _PATH.match(argument)
    address = (found[1] or found[2] or b"") if found else b""
    return (address.partition(b":")[2] if address.startswith(b"@") else address).decode(errors="replace")


def read_xforward(argument: bytes) -> dict[bytes, bytes] | None:
    """Each attribute's value, still encoded; None if any is not an attribute."""
    attributes = {}
    for word in argument.split():
        name, equals, value = word.partition(b"=")
        if not equals or name.upper() not in XFORWARD_NAMES:
            return None
        attributes[name.upper()] = value
    return attributes or None


def xforward_text(attributes: dict[bytes, bytes], name: bytes) -> str:
    value = attributes.get(name, b"")
    if value.upper() in (b"[UNAVAILABLE]", b"[TEMPUNAVAIL]"):
        return ""
    return _XTEXT_ESCAPE.sub(lambda found: bytes([int(found[1], 16)]), value).decode(errors="replace")


def xforward_commands(attributes: dict[bytes, bytes], offered: Collection[bytes]) -> Iterator[bytes]:
    words = b""
    for name, value in attributes.items():
        if name in offered:
            word = b" %b=%b" % (name, value)
            if words and len(b"XFORWARD") + len(words) + len(word) > MAX_XFORWARD_BYTES:
                yield b"XFORWARD" + words
                words = b""
            words += word
    if words:
        yield b"XFORWARD" + words
