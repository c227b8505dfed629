"""The bounded part of a message that spamd judges. `parse` accepts any bytes."""

import re
from itertools import islice

import msgspec

from spamd.mail import headers, html
from spamd.mail.headers import Address
from spamd.mail.html import MAX_LINK_CHARS, MAX_LINKS, Link
from spamd.mail.mime import Body

MAX_MESSAGE_BYTES = 64 * 1024 * 1024  # read of one message; a larger one is scanned up to here and delivered whole
MAX_TEXT_CHARS = 6_000
MAX_SUBJECT_CHARS = 300
MAX_HTML_PARTS = 20  # built into a tree; later ones have their tags stripped
MAX_ATTACHMENTS = 50
MAX_REFERENCES = 20

GTUBE = "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"

# Soft hyphens, joiners, direction marks, fillers and the like.
INVISIBLE = (
    "\x00\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef"
)
URL = re.compile(r"""https?://[^\s<>"')\]]+""", re.I)
_INVISIBLE_RUN = re.compile(f"[{INVISIBLE}]+")
_RULE = re.compile(r"([^\w\s]|_)(?: ?\1){20,}")
_CONTENT_FIELDS = (b"content-type", b"content-transfer-encoding", b"content-disposition")


class Message(msgspec.Struct, omit_defaults=True):
    """Corrections are stored as this, in JSON: keep field names, and give new fields a default."""

    subject: str = ""
    sender: Address = Address()
    reply_to: Address = Address()
    text: str = ""  # what a reader sees, with blank lines and runs of spaces removed
    links: list[Link] = []
    attachments: list[str] = []  # file names
    images: int = 0
    hidden_chars: int = 0
    split_words: int = 0  # places where invisible characters stand between two letters
    is_html: bool = False
    damaged: bool = False
    message_id: str = ""
    references: list[str] = []  # the ids of the messages that this one answers
    list_address: str = ""  # where a discussion list takes posts
    original_sender: Address = Address()  # as recorded by a list that rewrote From
    odd_sender: bool = False  # From is not one well-formed mailbox
    recipients_hidden: bool = False
    gtube: bool = False


def parse(raw: bytes) -> Message:
    fields, body_bytes = split(raw)
    content_fields = [b"%b: %b\n" % (name, fields[name]) for name in _CONTENT_FIELDS if name in fields]
    body = Body(b"".join([b"MIME-Version: 1.0\n", *content_fields, body_bytes]))
    field = fields.get
    references = headers.read_message_ids(field(b"references", b"") + field(b"in-reply-to", b""))
    message = Message(
        sender=headers.read_address(field(b"from", b""), body.charset),
        damaged=body.damaged,
        message_id=field(b"message-id", b"").decode("latin-1").strip("<> "),
        references=references[-MAX_REFERENCES:],
    )
    message.odd_sender = headers.is_odd_mailbox(field(b"from", b""))
    if (value := field(b"to")) is not None and b"cc" not in fields:
        message.recipients_hidden = b"@" not in value or headers.read_addresses(value) == [message.sender.address]
    if value := field(b"reply-to"):
        message.reply_to = headers.read_address(value, body.charset)
    if value := field(b"x-original-from"):
        message.original_sender = headers.read_address(value, body.charset)
    if value := field(b"list-post"):
        message.list_address = next(iter(headers.read_addresses(value)), "")
        message.recipients_hidden &= message.list_address != message.sender.address
    subject = _tidy(headers.decode_value(field(b"subject", b""), body.charset), MAX_SUBJECT_CHARS, message)
    message.subject = subject.replace("\n", " ")
    _read_body(body, message)
    return message


def split(raw: bytes) -> tuple[dict[bytes, bytes], bytes]:
    """The fields that spamd reads, and the body from its leading blank line on."""
    raw = raw[:MAX_MESSAGE_BYTES]
    start = headers.header_start(raw)
    end = headers.header_end(raw, start)
    body = raw[end:]
    return headers.read_fields(raw[start:end]), body if body.startswith((b"\n", b"\r\n")) else b"\n" + body


def _read_body(body: Body, message: Message) -> None:
    texts: list[str] = []
    room, trees = MAX_TEXT_CHARS, 0
    for part in sorted(body.parts, key=lambda part: part.attached):
        if part.content_type.startswith("image/"):
            message.images += 1
        if part.filename and len(message.attachments) < MAX_ATTACHMENTS:
            message.attachments.append(part.filename[-MAX_LINK_CHARS:])
        text = part.text
        if not text:
            continue
        message.gtube = message.gtube or GTUBE in text
        if room <= 0:
            continue
        links: list[Link] = []
        if part.content_type == "text/html":
            trees += 1
            text, links, images, hidden_chars = html.render(text) if trees <= MAX_HTML_PARTS else html.strip(text)
            message.is_html = True
            message.images += images
            message.hidden_chars += hidden_chars
        if text := _tidy(text, room, message):
            texts.append(text)
            room -= len(text) + 1
            if "://" in text:
                anchored = {link.text for link in links}
                urls = (found[0].rstrip(".,;")[:MAX_LINK_CHARS] for found in islice(URL.finditer(text), MAX_LINKS))
                links += [Link(url) for url in urls if url not in anchored]
        message.links += links[: MAX_LINKS - len(message.links)]
    message.text = "\n".join(texts)


def _tidy(text: str, limit: int, message: Message) -> str:
    """Up to `limit` characters, not counting padding: blanks, invisible characters and long rules."""
    kept, step = "", 2 * MAX_TEXT_CHARS
    for start in range(0, len(text), step):
        chunk = kept + text[start : start + step]
        if not chunk.isascii() or "\x00" in chunk:
            pieces = _INVISIBLE_RUN.split(chunk)
            if len(pieces) > 1:
                message.split_words += sum(map(_joins_latin_letters, pieces[:200], pieces[1:200]))
                chunk = "".join(pieces)
        kept = "\n".join(filter(None, map(" ".join, map(str.split, chunk.splitlines()))))
        if len(kept) > limit and len(set(kept[:limit])) < 12:
            kept = _RULE.sub(r"\1", kept.replace("\n", " "))
        if len(kept) > limit:
            break
        kept += chunk[-1:] if chunk[-1:].isspace() else ""
    return kept[:limit].rstrip()


def _joins_latin_letters(before: str, after: str) -> bool:
    pair = before[-1:] + after[:1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()
