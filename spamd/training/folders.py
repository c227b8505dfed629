"""The label that a file of mail gets from where it lies."""

import os
from pathlib import Path
from typing import NamedTuple

from spamd.training.labels import ham_or_spam

_MAILDIR_PARTS = ("cur", "new")


class Place(NamedTuple):
    label: str
    source: str  # the folder above the label's


def ham_or_spam_place(name: str, root: str) -> Place | None:
    """By the nearest folder or mbox that has a label's name. Folders far above `root` say nothing about it."""
    parts = Path(os.path.abspath(name)).parts
    highest = len(Path(os.path.abspath(root)).parts) - (2 if name == root else 1)
    for depth in range(len(parts) - 1, max(highest, 1) - 1, -1):
        if label := ham_or_spam(_mailbox_name(parts[depth])):
            return Place(label, parts[depth - 1])
    return None


def category_place(name: str, root: str, root_has_folders: bool) -> Place | None:
    """By the mbox's name, or the folder that holds the file. A loose file beside the categories has none."""
    mailbox = Path(os.path.abspath(name))
    if mailbox.suffix.lower() != ".mbox":
        mailbox = mailbox.parent
        if name == root or (root_has_folders and mailbox == Path(os.path.abspath(root))):
            return None
        if mailbox.name in _MAILDIR_PARTS:
            mailbox = mailbox.parent
    return Place(_mailbox_name(mailbox.name), mailbox.parent.name)


def _mailbox_name(name: str) -> str:
    name = os.fsencode(name).decode(errors="replace").lstrip(".")
    return name[:-5] if name.lower().endswith(".mbox") else name
