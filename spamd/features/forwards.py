"""The message inside a forward, so that it is judged on what its own sender wrote."""

import re

from msgspec.structs import replace

from spamd.mail.headers import Address, read_address
from spamd.mail.message import Message

MAX_NOTE_CHARS = 200  # with more to say than this, the person who forwards is the author

_PREFIX = re.compile(r"(?:(?:fwd?|wg|enc|tr|rv|i|vs|vb|doorst|pd|转发|転送) ?[:：] *)+", re.I)
# The quoted header block, as mail programs write it in their users' languages.
_QUOTED_HEADERS = re.compile(
    r"^(?:.{,12}(?:---|___).{,60}\n)?(?:> ?)?\*?(?:From|Von|De|Da|Van|Od|Från|От|发件人|差出人) ?[:：]\*? ?(.+)\n"
    r"(?:(?:> ?)?\*?[\w -]{2,16}[:：].*\n){1,6}",
    re.M,
)


def unwrapped(message: Message) -> Message:
    """`message` itself unless it is a forward with at most a short note."""
    prefix = _PREFIX.match(message.subject)
    quoted = _QUOTED_HEADERS.search(message.text, 0, MAX_NOTE_CHARS + 1500) if prefix else None
    if not prefix or not quoted or quoted.start() > MAX_NOTE_CHARS:
        return message
    return replace(
        message,
        subject=message.subject[prefix.end() :],
        sender=read_address(quoted[1].encode(errors="ignore")),
        reply_to=Address(),
        recipients_hidden=False,
        text=message.text[: quoted.start()] + message.text[quoted.end() :],
    )
