"""Model-written mail: YAML lists of examples, turned into messages. data/README.md describes the form."""

import re
from collections.abc import Iterator
from email.utils import parseaddr
from pathlib import Path

import msgspec
import yaml

from spamd.errors import DataError
from spamd.mail.compose import compose
from spamd.mail.headers import Address
from spamd.mail.html import Link
from spamd.mail.message import Message
from spamd.verdict import Label

_LINK = re.compile(r"\[([^\[\]]*)\]\(([^\s()]+)\)")


class Example(msgspec.Struct):
    label: Label
    sender: str = msgspec.field(name="from")
    subject: str = ""
    body: str = ""
    reply_to: str = ""
    attach: list[str] = []


def read_written(path: Path) -> Iterator[tuple[Label, bytes]]:
    try:
        examples = msgspec.convert(yaml.load(path.read_bytes(), yaml.CSafeLoader), list[Example])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise DataError(f"{path}: not a list of written examples: {error}") from error
    for example in examples:
        links = [Link(url, text) for text, url in _LINK.findall(example.body)]
        message = Message(
            subject=example.subject,
            sender=_address(example.sender),
            reply_to=_address(example.reply_to),
            text=_LINK.sub(r"\1", example.body),
            links=links,
            is_html=bool(links),
            attachments=example.attach,
            references=["earlier@written.invalid"] if example.subject.lower().startswith("re:") else [],
        )
        yield example.label, compose(message)


def _address(mailbox: str) -> Address:
    name, _, address = mailbox.rpartition("<")
    return Address(name.strip(' "'), parseaddr(address.rstrip(">"))[1])
