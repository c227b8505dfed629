"""A `Message` written out again as mail, for exports. Mail in transit is never rebuilt this way."""

from email.charset import Charset
from email.message import EmailMessage
from html import escape

from spamd.mail.headers import Address
from spamd.mail.message import Message

_UTF8 = Charset("utf-8")


def compose(message: Message) -> bytes:
    """Reads back with the same sender, subject, text, links and attachment names. Attachments are empty."""
    fields = {
        "From": _mailbox(message.sender),
        "Reply-To": _mailbox(message.reply_to),
        "X-Original-From": _mailbox(message.original_sender),
        "Subject": _words(message.subject),
        "Message-ID": message.message_id and f"<{message.message_id}>",
        "References": " ".join(f"<{reference}>" for reference in message.references),
        "List-Post": message.list_address and f"<mailto:{message.list_address}>",
    }
    head = "".join(f"{name}: {' '.join(value.split())}\n" for name, value in fields.items() if value)
    body = EmailMessage()
    body.set_content(*((_as_html(message), "html") if message.is_html else (message.text,)), cte="quoted-printable")
    for filename in message.attachments:
        body.add_attachment(b"", "application", "octet-stream", filename=" ".join(filename.split()))
    return head.encode(errors="replace") + body.as_bytes()


def _words(text: str) -> str:
    plain = text.isascii() and text.isprintable() and not any(special in text for special in ('"', "\\", "=?"))
    return text if plain else _UTF8.header_encode(text)


def _mailbox(mailbox: Address) -> str:
    name = _words(mailbox.name)
    return (f'"{name}"' if name and name == mailbox.name else name) + (
        f" <{mailbox.address}>" if mailbox.address else ""
    )


def _as_html(message: Message) -> str:
    pieces, rest = [], message.text
    for url, label in filter(any, message.links):
        before, found, after = rest.partition(label or url)
        if not found:
            before, after = "", rest
        pieces.append(
            escape(before) + (f'<a href="{escape(url)}">{escape(found)}</a>' if label or not found else escape(url))
        )
        rest = after
    return f"<pre>{''.join(pieces)}{escape(rest)}</pre>"
