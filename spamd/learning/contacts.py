"""People the user has written to, and the ids of the user's own messages. Only digests are kept."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spamd.learning.fingerprints import digest
from spamd.learning.store import Store
from spamd.mail import headers
from spamd.mail.message import Message
from spamd.verdict import Reason

KNOWN_SENDER_POINTS = -3.0
REPLY_POINTS = -4.0
MAX_RECIPIENTS = 50  # a mailshot's recipients are not correspondents

_AUTOMATIC = re.compile(
    rb"^(?:auto-submitted:(?!\s*no\b)|precedence:\s*(?:bulk|junk|auto_reply)|x-auto(?:reply|respond)"
    rb"|x-ms-exchange-generated-message-source:|resent-from:|content-type:\s*multipart/report)",
    re.I | re.M,
)


class SentMail(NamedTuple):
    own: list[bytes]
    contacts: list[bytes]


def read_sent(raw: bytes, envelope_sender: str | None = None, recipients: Sequence[str] = ()) -> SentMail:
    """What a message that the user sent teaches. The header block is enough."""
    start = headers.header_start(raw)
    head = raw[start : headers.header_end(raw, start)]
    fields = headers.read_fields(head)
    own = [*headers.read_addresses(fields.get(b"from", b"")), *filter(None, [envelope_sender])]
    addresses = recipients or headers.read_addresses(fields.get(b"to", b"") + b"," + fields.get(b"cc", b""))
    contacts = []
    # An automatic reply goes to whoever wrote, spammers included.
    if envelope_sender != "" and not _AUTOMATIC.search(head):
        contacts = [_id_digest(message_id) for message_id in headers.read_message_ids(fields.get(b"message-id", b""))]
        if len(addresses) <= MAX_RECIPIENTS:
            contacts += map(_address_digest, addresses)
    return SentMail(list(map(_address_digest, own)), contacts)


def learn_sent(store: Store, sent: Iterable[SentMail]) -> int:
    """Returns how many messages there were."""
    mails = list(sent)
    with store.transaction():
        for mail in mails:
            store.add_contacts(mail.own, own=True)
            store.add_contacts(mail.contacts, own=False)
    return len(mails)


def contact_reason(store: Store, message: Message, sender: str) -> Reason | None:
    """One bonus at most. `sender` is empty when From cannot be believed."""
    ids = [_id_digest(message_id) for message_id in message.references]
    known = store.contacts_among([_address_digest(sender), *ids])
    if not known.isdisjoint(ids):
        return Reason("REPLY_TO_OWN_MAIL", REPLY_POINTS, "it answers a message that you sent")
    if known and sender:
        return Reason("KNOWN_CORRESPONDENT", KNOWN_SENDER_POINTS, f"you have written to {sender}")
    return None


def _address_digest(address: str) -> bytes:
    return digest(f"address {address.lower()}")


def _id_digest(message_id: str) -> bytes:
    return digest(f"id {message_id}")
