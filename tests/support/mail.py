"""Invented messages that several tests share, with CRLF line ends."""

from pathlib import Path

from spamd.mail.message import GTUBE

REPOSITORY = Path(__file__).parents[2]


def crlf(raw):
    return raw.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")


def make_message(body="Hello.", subject="A test", sender="someone@example.org", **fields):
    """Further fields are keywords, as in `Reply_To="a@example.org"`."""
    fields = {"From": sender, "To": "you@example.org", "Subject": subject, **fields}
    head = "".join(f"{name.replace('_', '-')}: {value}\n" for name, value in fields.items())
    return crlf(f"{head}\n{body}\n".encode())


SPAM = crlf((REPOSITORY / "examples/spam.eml").read_bytes())
HAM = crlf((REPOSITORY / "examples/ham.eml").read_bytes())
GTUBE_MESSAGE = make_message(GTUBE)
