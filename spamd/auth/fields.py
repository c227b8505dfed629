"""A message's header fields exactly as they were written, which is what signatures cover."""

import re
from typing import NamedTuple

from spamd.mail.headers import header_end, header_start

MAX_HEADER_BYTES = 256 * 1024  # several times what an honest message has

_FIELD = re.compile(rb"^([!-9;-~]+)([ \t]*):(.*\n(?:[ \t].*\n)*)", re.M)


class Field(NamedTuple):
    key: bytes  # the name in lower case
    name: bytes
    value: bytes  # with its line ends, as CRLF


class Header(NamedTuple):
    fields: list[Field]
    body_start: int | None  # None if the header is past the limit, and `fields` only its start


def read_header(raw: bytes) -> Header:
    start = header_start(raw)
    top = raw[start : start + MAX_HEADER_BYTES]
    end = header_end(top, 0)
    head = top[:end].replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
    fields = [Field(name.lower(), name + space, value) for name, space, value in _FIELD.findall(head)]
    # The cut may fall inside a field's name, which would look like the start of the body.
    if len(top) == MAX_HEADER_BYTES and top.find(b"\n", end) < 0:
        return Header(fields, None)
    blank_line = 2 if top.startswith(b"\r\n", end) else int(top.startswith(b"\n", end))
    return Header(fields, start + end + blank_line)
