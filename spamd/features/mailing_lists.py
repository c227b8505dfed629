"""What the original sender wrote, without what a mailing list added or rewrote.

Anyone can claim to be a list, so nothing here is a point in a message's favour.
"""

import re

from spamd.mail.headers import Address
from spamd.mail.message import Message

MAX_FOOTER_CHARS = 700

_SUBJECT_TAG = re.compile(r"\[[\w.-]{2,24}\] ?")
_FOOTER = re.compile(
    r"\n(?:_{20,}\n\S+ mailing list(?: -- \S+)?(?:\n(?:\S+(?: at \S+)?|To unsubscribe send an email to \S+)){1,3}"
    r"|--\nYou received this message because you are subscribed to .{,120}(?:\nTo (?:unsubscribe|view) .{,250}){1,2})\Z"
)


def own_subject(message: Message) -> str:
    return _SUBJECT_TAG.sub("", message.subject, 1) if message.list_address else message.subject


def own_text(message: Message) -> str:
    footer = _FOOTER.search(message.text, max(0, len(message.text) - MAX_FOOTER_CHARS))
    return message.text[: footer.start()] if footer else message.text


def author(message: Message) -> Address:
    """Lists put their own address in From to pass DMARC, and move the author's elsewhere."""
    sender = message.sender
    if not sender.address or sender.address != message.list_address:
        return sender
    name, via, _ = sender.name.rpartition(" via ")
    original = message.original_sender.address or message.reply_to.address
    return Address(name.strip("'\"") if via else sender.name, "" if original == sender.address else original)
