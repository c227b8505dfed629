"""The bounded part of a message that spamd judges. `parse` accepts any bytes."""

import re
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

import msgspec

from spamd.mail import headers, html
from spamd.mail.headers import Address
from spamd.mail.html import MAX_LINK_CHARS, MAX_LINKS, Link
from spamd.mail.mime import RAW_TEXT, Body
from spamd.mail.text import tidy

MAX_MESSAGE_BYTES = 64 * 1024 * 1024  # read of one message; a larger one is scanned up to here and delivered whole
MAX_TEXT_CHARS = 4_000
MAX_SUBJECT_CHARS = 300
MAX_ATTACHMENTS = 50
MAX_REFERENCES = 20

GTUBE = "XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"

URL = re.compile(r"""https?://[^\s<>"')\]]+""", re.I)

_IS_ATTACHED = attrgetter("attached")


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
    body = Body(raw[:MAX_MESSAGE_BYTES])
    field = body.fields.get
    references = headers.read_message_ids(field(b"references", b"") + field(b"in-reply-to", b""))
    message = Message(
        sender=headers.read_address(field(b"from", b""), body.charset),
        damaged=body.damaged,
        message_id=field(b"message-id", b"").decode("latin-1").strip("<> "),
        references=references[-MAX_REFERENCES:],
    )
    message.odd_sender = headers.is_odd_mailbox(field(b"from", b""))
    if (value := field(b"to")) is not None and b"cc" not in body.fields:
        message.recipients_hidden = b"@" not in value or headers.read_addresses(value) == [message.sender.address]
    if value := field(b"reply-to"):
        message.reply_to = headers.read_address(value, body.charset)
    if value := field(b"x-original-from"):
        message.original_sender = headers.read_address(value, body.charset)
    if value := field(b"list-post"):
        message.list_address = next(iter(headers.read_addresses(value)), "")
        message.recipients_hidden &= message.list_address != message.sender.address
    subject, message.split_words = tidy(headers.decode_value(field(b"subject", b""), body.charset), MAX_SUBJECT_CHARS)
    message.subject = subject.replace("\n", " ")
    _read_body(body, message)
    return message


def split(raw: bytes) -> tuple[dict[bytes, bytes], bytes]:
    """The fields that spamd reads, and the body as it was sent."""
    start = headers.header_start(raw)
    end = headers.header_end(raw, start)
    return headers.read_fields(raw[start:end]), raw[end:]


def find_urls(text: str) -> Iterator[re.Match[str]]:
    """`URL.finditer`, without a try at every character."""
    position = 0
    while (colon := text.find("://", position)) >= 0:
        if not (found := URL.search(text, max(position, colon - len("https")))):
            return
        yield found
        position = found.end()


def _read_body(body: Body, message: Message) -> None:
    renderer = html.Renderer()
    for content in body.unshown:
        message.gtube |= content.find(GTUBE.encode()) >= 0
    for part in sorted(body.parts, key=_IS_ATTACHED):
        if part.content_type.startswith("image/"):
            message.images += 1
        if part.filename and len(message.attachments) < MAX_ATTACHMENTS:
            message.attachments.append(part.filename[-MAX_LINK_CHARS:])
        if not part.text:
            continue
        message.gtube = message.gtube or GTUBE in part.text
        if _room(message) <= 0:
            continue
        if part.content_type == "text/html":
            message.is_html = True
            page, rest = renderer.render(part.text)
            _add(page, message)
            if rest is not None and _room(message) > 0:
                message.damaged = True
                _add(html.strip(rest), message)
        else:
            _add(html.strip(part.text) if part.content_type == RAW_TEXT else html.Page(part.text, [], 0, 0), message)


def _room(message: Message) -> int:
    return MAX_TEXT_CHARS - len(message.text) - bool(message.text)  # a line feed parts two texts


def _add(page: html.Page, message: Message) -> None:
    text, split_words = tidy(page.text, _room(message))
    message.text = f"{message.text}\n{text}".strip()
    message.split_words += split_words
    message.images += page.images
    message.hidden_chars += page.hidden_chars
    links = page.links
    if "://" in text:
        anchored = {link.text for link in links}
        urls = (found[0].rstrip(".,;")[:MAX_LINK_CHARS] for found in islice(find_urls(text), MAX_LINKS))
        links = links + [Link(url) for url in urls if url not in anchored]
    message.links += links[: MAX_LINKS - len(message.links)]
