"""The header block: where it ends, and what its fields say to a reader (RFC 5322, RFC 2047)."""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from typing import NamedTuple

from spamd.mail.charsets import decode

MAX_VALUE_BYTES = 4096  # far more than a client shows of one field

FIELD_START = re.compile(rb"[!-9;-~]+[ \t]*:")
_FIRST_NON_FIELD = re.compile(rb"\n(?![!-9;-~]+:|[ \t])")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_ESSENTIAL_FIELD = re.compile(rb"\n(?i:from|subject|content-type):|\n(?:From|Subject|Content-Type)[ \t]+:")
_FIELD_END = re.compile(rb"\n(?![ \t])")
# Only what the sender or a list wrote. Trace fields and filters' verdicts differ between copies of one message.
_READ_FIELD = re.compile(
    rb"\n(from|subject|reply-to|to|cc|message-id|in-reply-to|references|list-(?:id|post)|x-original-from"
    rb"|auto-submitted|precedence|content-(?:type|transfer-encoding|disposition))[ \t]*:(.*)(?=(\n[ \t])?)",
    re.I,
)
_ANGLE_ADDRESS = re.compile(r"<([^<>]*)>")
_BARE_ADDRESS = re.compile(r"""(?<![^\s<>(),;:"'])[^\s<>(),;:@"']+@[^\s<>(),;:@"']+""")
_SECOND_MAILBOX = re.compile(rb'^\s*,|,[\s_]*<|^"[^"]*"\s*,|>[^"]*<')
_QUOTED_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


class Address(NamedTuple):
    name: str = ""
    address: str = ""  # lower case; empty when the field holds none

    @property
    def host(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name and self.address else self.name or self.address


def header_start(raw: bytes) -> int:
    """The offset of the first field: past an mbox `From ` line, if there is one."""
    return raw.find(b"\n") + 1 if raw.startswith(b"From ") and not FIELD_START.match(raw) else 0


def header_end(raw: bytes, start: int) -> int:
    """The offset just past the last field's line end."""
    if not FIELD_START.match(raw, start):
        if raw[start : start + 1] in b"\r\n":
            return start
        last_newline = start
    elif stop := _FIRST_NON_FIELD.search(raw, start):
        last_newline = stop.start()
    else:
        return len(raw)
    if _BLANK_LINE.match(raw, last_newline):
        return last_newline + 1
    # A stray line ends the block, as in Postfix, unless the fields that matter come after it.
    blank = _BLANK_LINE.search(raw, last_newline)
    if blank and _ESSENTIAL_FIELD.search(raw, last_newline, blank.start()):
        return blank.start() + 1
    return last_newline + 1 if last_newline > start else start


def field_end(head: bytes, inside: int) -> int:
    """The offset of the line feed that ends the field around `inside`, continuation lines included."""
    found = _FIELD_END.search(head, inside)
    return found.start() if found else len(head)


def read_fields(head: bytes) -> dict[bytes, bytes]:
    """The first non-empty value of each field that spamd reads, unfolded, by lower-case name."""
    head = b"\n" + head
    fields: dict[bytes, bytes] = {}
    for found in _READ_FIELD.finditer(head):
        name, value, continues = found.groups()
        if not fields.get(name := name.lower()):
            if continues:
                value = b" ".join(head[found.start(2) : field_end(head, found.end())].split())
            fields[name] = value.strip()[:MAX_VALUE_BYTES]
    return fields


def decode_value(value: bytes, charset: str = "") -> str:
    """A field as shown. Raw 8-bit bytes are taken as UTF-8 (RFC 6532) or else as the body's `charset`."""
    if not value.isascii() and value.decode(errors="ignore").encode() == value:
        charset = "utf-8"
    elif value.isascii():
        charset = ""
    if b"=?" not in value:
        return decode(value, charset)
    try:
        pieces = decode_header(value.decode("latin-1"))
    except HeaderParseError:
        return decode(value, charset)
    return "".join(
        decode(piece if isinstance(piece, bytes) else value, label.partition("*")[0] if label else charset)
        for piece, label in pieces
    )


def read_address(value: bytes, charset: str = "") -> Address:
    """The mailbox that a client shows, however malformed the field. An address inside the name is not it."""
    text = value.decode("latin-1")
    unquoted = _QUOTED_STRING.sub(lambda quoted: " " * len(quoted[0]), text) if '"' in text else text
    bracketed = (found for found in _ANGLE_ADDRESS.finditer(unquoted) if "@" in found[1])
    found = next(bracketed, None) or _BARE_ADDRESS.search(unquoted)
    if found is None:
        name = decode_value(value, charset)
        # Some senders encode or quote the whole field.
        addresses = _BARE_ADDRESS.findall(name)
        address = addresses[-1] if addresses else ""
        return Address(name.replace(address, "").strip(" \t\"'(),<>"), address.lower())
    name = decode_value(value[: found.start()].strip() or value[found.end() :], charset)
    address = decode(value[found.start() : found.end()], "utf-8").strip("<> \t.")
    return Address(name.strip(" \t\"'(),<>"), address.lower())


def is_odd_mailbox(value: bytes) -> bool:
    """Whether From has an empty or second mailbox, a trick that makes DMARC checkers and clients disagree."""
    return (b"," in value or value.count(b"<") > 1) and bool(_SECOND_MAILBOX.search(value))


def read_addresses(value: bytes) -> list[str]:
    """Every address in a list of mailboxes, in lower case."""
    return _BARE_ADDRESS.findall(_QUOTED_STRING.sub(" ", decode(value, "utf-8")).lower())


def read_message_ids(value: bytes) -> list[str]:
    return _ANGLE_ADDRESS.findall(value.decode("latin-1"))
