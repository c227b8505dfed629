"""The header block: where it ends, and what its fields say to a reader (RFC 5322, RFC 2047)."""

import binascii
import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from spamd.mail.charsets import decode
from spamd.mail.transfer import decode_base64

MAX_VALUE_BYTES = 4096  # far more than a client shows of one field; a longer one loses its middle
MAX_FOLDED_BYTES = 64 * 1024  # the same, before its blanks are squeezed out
MAX_FIELDS = 40  # read one by one; after so many, only those still missing are looked for
MAX_ENCODED_WORDS = 100  # in one field; later ones stay as written

# Only what the sender or a list wrote. Trace fields and filters' verdicts differ between copies of one message.
_READ_NAMES = (
    b"from subject reply-to to cc message-id in-reply-to references list-id list-post x-original-from auto-submitted"
    b" precedence content-type content-transfer-encoding content-disposition"
).split()


def _field_pattern(names: Iterable[bytes], value_start: bytes = b"") -> re.Pattern[bytes]:
    # Spelling out both cases of the first letter lets `re` pass over other lines twice as fast.
    endings = {first: b"|".join(name[1:] for name in run) for first, run in groupby(sorted(names), lambda n: n[:1])}
    choices = b"|".join(b"%b(?i:%b)" % (case, endings[first]) for first in endings for case in (first, first.upper()))
    return re.compile(rb"\n(%b)[ \t]*+:%b(.*+(?>\n[ \t].*+)*+)" % (choices or b"(?!)", value_start))


# Python 3.11 finds a number in bytes several times faster than it finds a short string.
_LINE_FEED, _COMMA, _QUESTION_MARK = b"\n,?"

FIELD_START = re.compile(rb"[!-9;-~]++[ \t]*+:")
_FIELDS = re.compile(FIELD_START.pattern + rb".*+(?>\n(?:[ \t]|[!-9;-~]++:).*+)*+")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_ESSENTIAL_FIELD = re.compile(
    rb"\n(?:(?i:from|subject|content-type|content-transfer-encoding)|(?:From|Subject|Content-Type)[ \t]++):"
)
_FIELD_END = re.compile(rb"\n(?![ \t])")
_READ_FIELD = _field_pattern(_READ_NAMES)
_NOT_EMPTY = rb"(?=(?>[ \t\r\f\v]|\n[ \t])*+\S)"
# One letter of base64 is less than a byte, so it is no encoded word.
_ENCODED_WORD = re.compile(rb"=\?([^?\s]*+)\?([qQ]|[bB](?!\?.\?=))\?((?>[^?]|\?(?!=)(?<!=\?))*+)\?=")
_AROUND_NAME = " \t\"'(),<>"
_PLAIN_MAILBOX = re.compile(r'("[^"\\]*+" ?|[^"<]*+)<(\w[\w.+=-]*+@[\w.-]*\w)>', re.A)  # nearly all are
_ANGLE_ADDRESS = re.compile(r"<([^<>]*+)>")
_BARE_ADDRESS = re.compile(r"""(?<![^\s<>(),;:"'])[^\s<>(),;:@"']++@[^\s<>(),;:@"']++""")
_SECOND_MAILBOX = re.compile(rb'^\s*+,|,[\s_]*+<|^"[^"]*+"\s*+,|>[^"<>]*+<')
_QUOTED_STRING = re.compile(r'"(?<!\\")(?>[^"\\]++|\\.)*+"', re.S)


class Address(NamedTuple):
    name: str = ""
    address: str = ""  # lower case; empty when the field holds none

    @property
    def host(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name and self.address else self.name or self.address


def header_start(raw: bytes, start: int = 0, end: int | None = None) -> int:
    """The offset of the first field: past an mbox `From ` line, if there is one."""
    if raw.startswith(b"From ", start, end) and not FIELD_START.match(raw, start):
        return raw.find(b"\n", start, end) + 1 or start
    return start


def header_end(raw: bytes, start: int, end: int | None = None) -> int:
    """The offset just past the last field's line end."""
    end = len(raw) if end is None else end
    if start >= len(raw) or raw[start] in b"\r\n":
        return start
    fields = _FIELDS.match(raw, start, end)
    last_newline = fields.end() if fields else start
    if last_newline == end:
        return end
    if _BLANK_LINE.match(raw, last_newline, end):
        return last_newline + 1
    # A stray line ends the block, as in Postfix, unless the fields that matter come after it.
    blank = _BLANK_LINE.search(raw, last_newline, end)
    if blank and _ESSENTIAL_FIELD.search(raw, last_newline, blank.start()):
        return blank.start() + 1
    return last_newline + 1 if last_newline > start else start


def field_end(head: bytes, inside: int) -> int:
    """The offset of the line feed that ends the field around `inside`, continuation lines included."""
    found = _FIELD_END.search(head, inside)
    return found.start() if found else len(head)


def read_fields(head: bytes) -> dict[bytes, bytes]:
    """The first non-empty value of each field that spamd reads, unfolded, by lower-case name."""
    fields: dict[bytes, bytes] = {}
    pattern, rest = _READ_FIELD, b"\n" + head
    while True:
        pieces = pattern.split(rest, MAX_FIELDS)  # for each field: what stood before it, its name and its value
        for index in range(1, len(pieces), 3):
            name, value = pieces[index].lower(), pieces[index + 1].strip()
            if _LINE_FEED in value or len(value) > MAX_VALUE_BYTES:
                value = _both_ends(b" ".join(_both_ends(value, MAX_FOLDED_BYTES).split()), MAX_VALUE_BYTES)
            if name not in fields or not fields[name]:
                fields[name] = value
        if len(pieces) < 3 * MAX_FIELDS:
            return fields
        pattern, rest = _field_pattern((name for name in _READ_NAMES if not fields.get(name)), _NOT_EMPTY), pieces[-1]


def _both_ends(value: bytes, limit: int) -> bytes:
    """Padding may stand before an address as well as after it."""
    return value if len(value) <= limit else value[: limit // 2] + b" " + value[1 - limit // 2 :]


def decode_value(value: bytes, charset: str = "") -> str:
    """A field as shown. Raw 8-bit bytes are taken as UTF-8 (RFC 6532) or else as the body's `charset`."""
    if value.isascii():
        if _QUESTION_MARK not in value:
            return decode(value)
        charset = ""
    elif value.decode(errors="ignore").encode() == value:
        charset = "utf-8"
    # email.header.decode_header is quadratic, and gives up on a whole field for one bad word.
    plain, *words = _ENCODED_WORD.split(value, MAX_ENCODED_WORDS)
    pieces = [(plain, charset)]
    for label, encoding, encoded, plain in zip(*[iter(words)] * 4, strict=True):
        data = decode_base64(encoded) if encoding in b"bB" else binascii.a2b_qp(encoded, header=True)
        word_charset = label.partition(b"*")[0].decode("latin-1").lower()
        # Senders split a character between two words.
        if pieces[-1][1] == word_charset and not data.startswith(b"\x1b"):
            data = pieces.pop()[0] + data
        pieces.append((data, word_charset))
        if plain.strip():
            pieces.append((plain, charset))
    return "".join([decode(*piece) for piece in pieces if piece[0]])


def read_address(value: bytes, charset: str = "") -> Address:
    """The mailbox that a client shows, however malformed the field. An address inside the name is not it."""
    text = value.decode("latin-1")
    if plain := _PLAIN_MAILBOX.fullmatch(text):
        return Address(decode_value(value[: plain.end(1)].strip(), charset).strip(_AROUND_NAME), plain[2].lower())
    unquoted = _QUOTED_STRING.sub(lambda quoted: " " * len(quoted[0]), text) if '"' in text else text
    bracketed = (found for found in _ANGLE_ADDRESS.finditer(unquoted) if "@" in found[1])
    found = next(bracketed, None) or _BARE_ADDRESS.search(unquoted)
    if found is None:
        name = decode_value(value, charset)
        # Some senders encode or quote the whole field.
        addresses = _BARE_ADDRESS.findall(name)
        address = addresses[-1] if addresses else ""
        return Address(name.replace(address, "").strip(_AROUND_NAME), address.lower())
    name = decode_value(value[: found.start()].strip() or value[found.end() :], charset)
    address = decode(value[found.start() : found.end()], "utf-8").strip("<> \t.")
    return Address(name.strip(_AROUND_NAME), address.lower())


def is_odd_mailbox(value: bytes) -> bool:
    """Whether From has an empty or second mailbox, a trick that makes DMARC checkers and clients disagree."""
    return (_COMMA in value or value.count(b"<") > 1) and bool(_SECOND_MAILBOX.search(value))


def read_addresses(value: bytes) -> list[str]:
    """Every address in a list of mailboxes, in lower case."""
    return _BARE_ADDRESS.findall(_QUOTED_STRING.sub(" ", decode(value, "utf-8")).lower())


def read_message_ids(value: bytes) -> list[str]:
    return _ANGLE_ADDRESS.findall(value.decode("latin-1"))
