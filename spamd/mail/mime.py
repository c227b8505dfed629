"""The parts of a message that a client would show or list, found with fast-mail-parser.

Where the parser refuses a message, or would lose text in it, the body is cut at everything that looks like a
boundary and each piece is parsed alone. A piece that is still refused counts as plain text.
"""

import binascii
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fast_mail_parser import ParseError, PyLazyMimePart, parse_email_tree

from spamd.mail.charsets import decode

MAX_PARTS = 20_000  # beyond this, parts are not built into a tree
MAX_DEPTH = 30
MAX_CONTAINERS = 100  # each costs one pass over the message
MAX_PART_HEADER_BYTES = 64 * 1024

# The parser raises on damaged base64 and drops 8-bit bytes from quoted-printable, where clients show both.
# Under another name the field is ours to act on.
_ENCODING_FIELD = re.compile(rb"\ncontent-transfer-encoding(?=[ \t]*:)", re.I)
_RENAMED_ENCODING_FIELD = "spamd-transfer-encoding"
_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w:.+-]+)""", re.I)
_BOUNDARY = re.compile(r"""boundary\s*=\s*(?:"([^"]*)"|([^\s;]+))""", re.I)
_BOUNDARY_TAIL = re.compile(rb"(--)?[ \t]*\r?(?:\n|\Z)")
_PIECE = re.compile(rb"\n--(\S[^\n]*)\n\s*(?!--)(?=\S)")
# Parts whose Content-Type was lost above them, as when a blank line strays into the header block.
_UNDECLARED_PARTS = re.compile(rb"MIME-Version: 1.0\n\r?\n(?:.{,200}\n){,12}?--\S{1,100}\r?\n[Cc]ontent-")
_ANY_BOUNDARY = re.compile(rb"\n--\S")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_BASE64_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_NOT_BASE64 = bytes(set(range(256)) - set(_BASE64_ALPHABET + b"="))
_BASE64_RUN = re.compile(rb"[^=]{2,}")
_APPENDED_FOOTER = re.compile(rb"\n(?:-- ?\r?\n|_{10})")
_SHOWN_TYPES = frozenset({"text/plain", "text/html", "text/enriched", "text/x-amp-html"})


class Part(NamedTuple):
    content_type: str
    filename: str = ""
    text: str | None = None  # None for a part that is not read as text
    attached: bool = False


class Body:
    """`parts` in display order, with only the shown branch of each multipart/alternative."""

    def __init__(self, entity: bytes) -> None:
        self.damaged = False
        self.charset = ""  # of the first text part that declares one
        self._containers = 0
        self.parts = self._read(entity, 0)

    def _read(self, entity: bytes, depth: int) -> list[Part]:
        entity = _ENCODING_FIELD.sub(b"\n" + _RENAMED_ENCODING_FIELD.encode(), entity)
        too_many_parts = len(entity) > 4 * MAX_PARTS and entity.count(b"\n--") > MAX_PARTS
        if not too_many_parts and not _UNDECLARED_PARTS.match(entity):
            try:
                return self._walk(parse_email_tree(entity, mode="lazy"), entity, depth)
            except ParseError:
                pass
        self.damaged = True
        return [part for piece in islice(_pieces(entity), MAX_PARTS) for part in self._salvage(piece)]

    def _walk(self, node: PyLazyMimePart, entity: bytes, depth: int) -> list[Part]:
        fields = _fields(node)
        if node.content is not None and not node.is_message:
            return [self._leaf(node, fields)]
        self._containers += 1
        if depth >= MAX_DEPTH or self._containers > MAX_CONTAINERS or not node.children:
            raise ParseError("a container is empty or nested too deeply")
        if node.is_message:
            if fields.get(_RENAMED_ENCODING_FIELD, "").lower().startswith(("base64", "quoted-printable")):
                return self._read(self._content(node, fields), depth + 1)
            inner = _fields(node.children[0])
            heading = "\n".join(f"{name.title()}: {inner[name]}" for name in ("from", "subject") if name in inner)
            return [Part("text/plain", text=heading), *self._walk(node.children[0], entity, depth + 1)]
        if _boundary_is_ambiguous(fields.get("content-type", ""), entity):
            raise ParseError("the parser takes any line that starts with the boundary for one")
        if node.content_type == "multipart/alternative":
            return self._shown_alternative(node, entity, depth + 1)
        return [part for child in node.children for part in self._walk(child, entity, depth + 1)]

    def _shown_alternative(self, node: PyLazyMimePart, entity: bytes, depth: int) -> list[Part]:
        """Clients prefer HTML wherever it stands, and list attachments from any branch."""
        shown: list[Part] = []
        others: list[Part] = []
        for child in reversed(node.children):
            if shown and child.content_type == "text/plain" and not child.filename:
                continue
            parts = self._walk(child, entity, depth)
            if not shown and any(part.content_type == "text/html" and part.text for part in parts):
                shown = parts
            else:
                others = parts + others
        return shown + [part for part in others if part.text is None or part.attached] if shown else others

    def _leaf(self, node: PyLazyMimePart, fields: dict[str, str]) -> Part:
        kind, filename = node.content_type, node.filename
        attached = (node.disposition or "").lower() == "attachment"
        if filename.lower().endswith((".htm", ".html", ".shtml")):
            kind = "text/html"
        elif kind not in _SHOWN_TYPES:
            # RFC 2045 section 5.2 and RFC 2046 section 4.1.4: a malformed or unknown text type is plain text.
            if filename or ("/" in kind and not kind.startswith(("text/", "multipart/"))):
                return Part(kind, filename, None, attached)
            kind, attached = "text/plain", kind.startswith("text/")
        declared = _CHARSET.search(fields.get("content-type", ""))
        charset = declared[1] if declared else ""
        self.charset = self.charset or charset
        return Part(kind, filename, decode(self._content(node, fields).replace(b"\r\n", b"\n"), charset), attached)

    def _content(self, node: PyLazyMimePart, fields: dict[str, str]) -> bytes:
        content, encoding = node.content or b"", fields.get(_RENAMED_ENCODING_FIELD, "").lower()
        if encoding.startswith("quoted-printable"):
            return binascii.a2b_qp(content)
        if not encoding.startswith("base64"):
            return content
        try:
            return binascii.a2b_base64(content.translate(None, b" \t\r\n"), strict_mode=True)
        except binascii.Error:
            encoded = _APPENDED_FOOTER.split(content, 1)[0]
            # Lists append plain footers to base64, which is no fault of the sender's.
            self.damaged |= len(encoded) == len(content)
            if encoded.count(b" ") * 12 > len(encoded):
                return content
            runs = islice(_BASE64_RUN.finditer(encoded.translate(None, _NOT_BASE64)), MAX_PARTS)
            return b"".join(binascii.a2b_base64(run[0][: -1 if len(run[0]) % 4 == 1 else None] + b"==") for run in runs)

    def _salvage(self, piece: bytes) -> list[Part]:
        blank = _BLANK_LINE.search(piece, 0, MAX_PART_HEADER_BYTES)
        if blank and b"content-" in piece[: blank.start()].lower():
            try:
                node = parse_email_tree(piece, mode="lazy")
                leaf = node.children[0] if node.is_message else node
                if leaf.content is not None:
                    return [self._leaf(leaf, _fields(leaf))]
            except ParseError:
                pass
            piece = piece[blank.end() :]
        text = decode(piece.replace(b"\r\n", b"\n"))
        return [Part("text/html" if "</" in text else "text/plain", text=text)]


def _fields(node: PyLazyMimePart) -> dict[str, str]:
    return {name.lower().rstrip(): values[0] for name, values in node.headers.items()}


def _pieces(entity: bytes) -> Iterator[bytes]:
    """The non-empty stretches between lines that look like boundaries."""
    yield entity[: found.start()] if (found := _ANY_BOUNDARY.search(entity)) else entity
    for opening in _PIECE.finditer(entity):
        closing = _ANY_BOUNDARY.search(entity, opening.end())
        yield entity[opening.end() : closing.start() if closing else None]


def _boundary_is_ambiguous(content_type: str, entity: bytes) -> bool:
    declared = _BOUNDARY.search(content_type)
    if declared is None:
        return False
    delimiter = b"--" + (declared[1] or declared[2] or "").encode()
    position = entity.find(delimiter)
    while position >= 0:
        end = position + len(delimiter)
        if entity[position - 1 : position] == b"\n" and not _BOUNDARY_TAIL.match(entity, end):
            return True
        position = entity.find(delimiter, end)
    return False
