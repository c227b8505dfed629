"""The parts of a message that a client would show or list (RFC 2045, RFC 2046).

fast-mail-parser reads each part's type and file name. The body is cut into parts here, because the library's own
tree has no bound on its cost, is lost whole to one damaged part, and ends a part at any line that merely starts
with the boundary.
"""

import binascii
import re
from collections.abc import Iterator
from functools import lru_cache

from fast_mail_parser import ParseError, parse_email_tree
from msgspec import Struct
from msgspec.structs import replace

from spamd.mail import headers
from spamd.mail.charsets import decode
from spamd.mail.transfer import decode_base64, decode_content

MAX_PARTS = 300  # read one by one; the rest are read together as raw text
MAX_DEPTH = 20  # each level costs a pass over its bytes
ENCODED_MESSAGE_DEPTH = 7  # an attached message in base64 or quoted-printable costs a copy too
MAX_CONTENT_FIELD_BYTES = 1024  # given to the library; a file name has at most 255
MAX_HEADING_BYTES = 200  # of an attached message's sender or subject
RAW_WINDOW_BYTES = 256 * 1024  # a substitution takes many times its input in memory

RAW_TEXT = "text/x-raw"  # the type of what was past a limit: text and markup from any number of parts

_SHOWN_TYPES = frozenset({"text/plain", "text/html", "text/enriched", "text/x-amp-html"})
_UNSHOWN_TYPES = ("application/", "audio/", "font/", "image/", "message/", "model/", "video/")
_MESSAGE_TYPES = frozenset({"message/rfc822", "message/global"})
_PARAMETER = re.compile(rb"""[;\s]([\w-]++)\s*+=\s*+(?:"([^"]*+)"?|([^\s;]*+))""")
_ONLY_BOUNDARY = re.compile(rb"""(multipart/\w++; *+boundary=)("?)[\w=./+:-]++\2""")
_QUOTED = re.compile(rb'"[^"\n]*+"')
_COMMENT = re.compile(rb"\([^()]*+\)")
_DELIMITER_TAIL = re.compile(rb"(--)?[ \t]*+\r?(?=\n|\Z)")
_ANY_DELIMITER = re.compile(rb"\n--[^\s].*+")
# Parts whose Content-Type was lost above them, as when a blank line strays into the header block.
_UNDECLARED_PARTS = re.compile(rb"(?:.{,200}+\n){,13}?--\S{1,100}+\r?\n[Cc]ontent-")
_RAW_ATTACHMENT = re.compile(rb"\ncontent-type:\s*+(?!text|multipart|message)(?>.*+\n(?!--))*+.*+", re.I)
_RAW_BASE64 = re.compile(rb"\ncontent-transfer-encoding:\s*+base64.*+(?>\n.++(?<!\n\r))*+([\w+/=\s]*+)", re.I)
_RAW_STRUCTURE = re.compile(rb"\n(?>(?:--\S|content-|mime-version:).*+(?>\n(?:[ \t]|[\w-]++:(?!//)).*+)*+\s*+)++", re.I)


class Part(Struct):
    content_type: str
    filename: str = ""
    text: str | None = None  # None for a part that is not read as text
    attached: bool = False


class _Entity(Struct):
    """A header block, and where its body lies. Nothing is copied until it is read."""

    fields: dict[bytes, bytes]
    content_type: str
    filename: str
    attached: bool
    data: bytes
    start: int  # at the line feed before the body, if there is one
    end: int

    @property
    def encoding(self) -> bytes:
        value = self.fields.get(b"content-transfer-encoding", b"").lower()
        return _COMMENT.sub(b"", value).lstrip(b' \t"') if value.startswith((b"(", b'"')) else value

    def parameter(self, wanted: bytes) -> bytes:
        for name, quoted, bare in _PARAMETER.findall(self.fields.get(b"content-type", b"")):
            if name.lower() == wanted:
                return bytes(quoted or bare)
        return b""


class Body:
    """`parts` in display order, with only the shown branch of each multipart/alternative."""

    def __init__(self, raw: bytes) -> None:
        self.damaged = False
        self.charset = ""  # of the first text part that declares one
        self.unshown: list[bytes] = []  # the plain alternatives to HTML, still encoded
        self._parts_left = MAX_PARTS
        message = self._open(raw, headers.header_start(raw), len(raw))
        self.fields = message.fields
        is_undeclared = b"content-type" not in self.fields and _UNDECLARED_PARTS.match(raw, message.start)
        self.parts = self._salvage(message, 0) if is_undeclared else self._read(message, 0)

    def _open(self, data: bytes, start: int, end: int, default_type: str = "text/plain") -> _Entity:
        head_end = headers.header_end(data, start, end)
        fields = headers.read_fields(data[start:head_end])
        body_start = head_end + data.startswith(b"\r\n", head_end, end)
        if b"content-type" not in fields and b"content-disposition" not in fields:
            return _Entity(fields, default_type, "", False, data, body_start, end)
        kind = fields.get(b"content-type", b"text/plain")[:MAX_CONTENT_FIELD_BYTES]
        disposition = fields.get(b"content-disposition", b"inline")[:MAX_CONTENT_FIELD_BYTES]
        if plain := _ONLY_BOUNDARY.fullmatch(kind):
            kind = plain[1] + b"any"  # no two are alike, so each would miss the cache
        described = _describe(kind, disposition)
        self.damaged |= described is None
        content_type, filename, attached = described or ("text/plain", "", False)
        return _Entity(fields, content_type, filename, attached, data, body_start, end)

    def _read(self, entity: _Entity, depth: int) -> list[Part]:
        is_message = entity.content_type in _MESSAGE_TYPES
        if not is_message and not entity.content_type.startswith("multipart/"):
            return [self._leaf(entity)]
        if depth >= MAX_DEPTH:
            return [self._raw_text(entity.data, entity.start, entity.end)]
        if is_message:
            return self._attached_message(entity, depth + 1)
        children, rest = self._children(entity)
        if not children and not rest:
            return self._salvage(entity, depth + 1)
        if entity.content_type == "multipart/alternative":
            return self._shown_alternative(children, depth + 1) + rest
        return [part for child in children for part in self._read(child, depth + 1)] + rest

    def _children(self, entity: _Entity) -> tuple[list[_Entity], list[Part]]:
        """The parts between the declared boundaries, and what is left when there are too many."""
        data, end = entity.data, entity.end
        default_type = "message/rfc822" if entity.content_type == "multipart/digest" else "text/plain"
        if not (boundary := entity.parameter(b"boundary").rstrip()):
            return [], []
        delimiter = b"\n--" + boundary
        children: list[_Entity] = []
        opened, position = 0, max(0, entity.start - 1)
        while (found := data.find(delimiter, position, end)) >= 0:
            position = found + len(delimiter)
            self._parts_left -= 1
            if self._parts_left < 0:
                return children, [self._raw_text(data, opened or found, end)]
            if not (tail := _DELIMITER_TAIL.match(data, position, end)):
                self.damaged |= data.startswith(b"--", position)  # clients disagree on whether the parts end here
                continue
            if opened:
                children.append(self._open_part(data, opened, found, default_type))
            if tail[1]:
                return children, []
            opened = tail.end()
        return [*children, self._open_part(data, opened, end, default_type)] if opened else [], []

    def _open_part(self, data: bytes, line_feed: int, end: int, default_type: str = "text/plain") -> _Entity:
        start = min(line_feed + 1, end)
        part = self._open(data, start, end, default_type)
        self.damaged |= part.start == start < end and data[start] not in b"\r\n"  # text where the header belongs
        return part

    def _attached_message(self, entity: _Entity, depth: int) -> list[Part]:
        data, start, end = entity.data, entity.start, entity.end
        if entity.encoding.startswith((b"base64", b"quoted-printable")):
            data = self._content(entity)
            start, end, depth = 0, len(data), depth + ENCODED_MESSAGE_DEPTH
        self._parts_left -= 1
        if self._parts_left < 0:
            return [self._raw_text(data, start, end)]
        start += data.startswith(b"\n", start, end)
        inner = self._open(data, headers.header_start(data, start, end), end)
        heading = "\n".join(
            f"{name.decode().title()}: {headers.decode_value(inner.fields[name][:MAX_HEADING_BYTES])}"
            for name in (b"from", b"subject")
            if name in inner.fields
        )
        return [Part("text/plain", text=heading), *self._read(inner, depth)]

    def _shown_alternative(self, children: list[_Entity], depth: int) -> list[Part]:
        """Clients prefer HTML wherever it stands, and list attachments from any branch."""
        shown: list[Part] = []
        others: list[Part] = []
        for child in reversed(children):
            if shown and child.content_type == "text/plain" and not child.filename:
                self.unshown.append(child.data[child.start : child.end])
                continue
            parts = self._read(child, depth)
            if not shown and any(map(_is_html, parts)):
                shown = parts
            else:
                others = parts + others
        if not shown:
            return others
        return shown + [part for part in others if part.text is None or part.attached or part.content_type == RAW_TEXT]

    def _leaf(self, entity: _Entity) -> Part:
        kind, filename, attached = entity.content_type, entity.filename, entity.attached
        if filename.lower().endswith((".htm", ".html", ".shtml")) or "text/html" in kind:
            kind = "text/html"
        elif kind not in _SHOWN_TYPES:
            # RFC 2045 section 5.2 and RFC 2046 section 4.1.4: a malformed or unknown text type is plain text.
            if filename or kind.startswith(_UNSHOWN_TYPES):
                return Part(kind, filename, None, attached)
            kind, attached = "text/plain", kind.startswith("text/")
        charset = entity.parameter(b"charset").strip(b"' ").decode("latin-1")
        self.charset = self.charset or charset
        return Part(kind, filename, decode(self._content(entity), charset), attached)

    def _content(self, entity: _Entity) -> bytes:
        start = entity.start + entity.data.startswith(b"\n", entity.start, entity.end)
        end = entity.end - entity.data.endswith(b"\r", start, entity.end)
        content, damaged = decode_content(entity.data[start:end], entity.encoding)
        self.damaged |= damaged
        return content

    def _salvage(self, entity: _Entity, depth: int) -> list[Part]:
        """With no boundary to go by, a part starts at every line that looks like one."""
        self.damaged = True
        data = entity.data
        parts: list[Part] = []
        piece, start = replace(entity, content_type="multipart/mixed"), entity.start
        for delimiter in _ANY_DELIMITER.finditer(data, max(0, start - 1), entity.end):
            self._parts_left -= 1
            if self._parts_left < 0:
                return [*parts, self._raw_text(data, start, entity.end)]
            parts += self._salvage_piece(replace(piece, end=delimiter.start()), depth)
            start = delimiter.end()
            following = _ANY_DELIMITER.search(data, start, entity.end)
            piece = self._open_part(data, start, following.start() if following else entity.end)
        return parts + self._salvage_piece(piece, depth)

    def _salvage_piece(self, piece: _Entity, depth: int) -> list[Part]:
        if b"content-type" in piece.fields and not piece.content_type.startswith("multipart/"):
            parts = self._read(piece, depth)
            if parts[0].text is not None or piece.encoding.startswith(b"base64"):
                return parts
        text = self._leaf(replace(piece, content_type="text/plain")).text or ""
        return [Part("text/html" if "</" in text else "text/plain", piece.filename, text)]

    def _raw_text(self, data: bytes, start: int, end: int) -> Part:
        """The text of any number of parts, without a step of Python for each."""
        self.damaged = True
        texts = []
        for window in _windows(data, start, end):
            window = _RAW_ATTACHMENT.sub(b"\n", window)
            window = _RAW_BASE64.sub(lambda part: b"\n" + decode_base64(part[1]) + b"\n", window)
            texts.append(binascii.a2b_qp(_RAW_STRUCTURE.sub(b"\n", window)))
        return Part(RAW_TEXT, text=decode(b"".join(texts)))


@lru_cache(maxsize=256)
def _describe(kind: bytes, disposition: bytes) -> tuple[str, str, bool] | None:
    """A part's type, its file name and whether it is attached, or None if the library refuses the fields."""
    head = b"Content-Type: %b\nContent-Disposition: %b\n\n" % (kind, disposition)
    try:
        # The library ends a value at a semicolon even inside quotes, which would hide a file's extension.
        node = parse_email_tree(_QUOTED.sub(lambda value: value[0].replace(b";", b","), head), mode="lazy")
    except ParseError:
        return None
    return node.content_type.partition(" ")[0], node.filename, (node.disposition or "").lower() == "attachment"


def _is_html(part: Part) -> bool:
    return part.content_type == "text/html" and bool(part.text) and not part.attached


def _windows(data: bytes, start: int, end: int) -> Iterator[bytes]:
    while start < end:
        cut = data.find(b"\n--", start + RAW_WINDOW_BYTES, end)
        cut = end if cut < 0 else cut
        yield data[start:cut]
        start = cut
