"""A text that did not come as mail, such as a table's cell or an SMS, as a message."""

import re

from spamd.mail.message import MAX_SUBJECT_CHARS

_PLAIN = "Content-Type: text/plain; charset=utf-8\n"
_HEADER_BLOCK = re.compile(r"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*){2,}\r?\n")
_SENDER_FIELD = re.compile(r"^from:", re.I | re.M)
# Where line ends were flattened, two spaces are all that is left of the subject's.
_SUBJECT = re.compile(rf"subject: ?(?:(.{{0,{MAX_SUBJECT_CHARS}}})\n|(.{{0,{MAX_SUBJECT_CHARS}}}?)  |)", re.I)
_MARKUP = re.compile(r"\s*<(?:!doctype html|html|body)\b", re.I)


def as_mail(text: str, subject: str = "", sender: str = "") -> bytes:
    """A whole message stays as it is. Otherwise a leading `Subject:` is the subject and the rest is the body."""
    if not subject and not sender and (head := _HEADER_BLOCK.match(text)) and _SENDER_FIELD.search(head[0]):
        return text.encode(errors="replace")
    if not subject and (found := _SUBJECT.match(text)):
        subject, text = found[1] or found[2] or "", text[found.end() :]
    fields = {"From": sender, "Subject": subject}
    top = "".join(f"{name}: {' '.join(value.split())}\n" for name, value in fields.items() if value)
    content = _PLAIN.replace("plain", "html") if _MARKUP.match(text) else _PLAIN
    return f"{top}{content}\n{text}".encode(errors="replace")
