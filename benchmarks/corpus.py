"""Folders of mail as the benchmarks use them."""

import hashlib
import os
from base64 import encodebytes
from itertools import cycle, islice
from pathlib import Path
from random import Random
from string import ascii_lowercase

from spamd.mail.files import list_files, read_file
from spamd.mail.headers import header_start
from tests.support.mail import crlf, make_message

LABELS = ("ham", "spam")


def labelled_files(folder):
    """The files in `ham` and `spam` folders at any depth, shuffled repeatably, so that any slice is a fair sample."""
    files = [path for label in LABELS for path in Path(folder).resolve().glob(f"**/{label}/*")]
    if not files:
        raise SystemExit(f"{folder} holds no ham or spam folder with messages")
    return sorted(files, key=lambda path: hashlib.sha256(os.fsencode(path.name)).digest())


def label_of(path):
    return path.parent.name


def as_sent(raw):
    """Without an mbox `From ` line, and with every line ended by CRLF."""
    return crlf(raw[header_start(raw) :].removesuffix(b"\n") + b"\n")


def read_mail(files):
    return [as_sent(stored.raw) for path in files for stored in read_file(str(path))]


def spread_over(folder, count):
    """`count` messages as stored, from files evenly spaced through the folder, and repeated if it has too few."""
    files = list_files(folder)
    stored = (each.raw for name in files[:: max(len(files) // count, 1)] for each in read_file(name))
    return list(islice(cycle(stored), count))


def made_unique(raw, number):
    """With a sender, a subject and a Message-ID that no other `number` gives."""
    word = "".join(Random(number).choices(ascii_lowercase, k=9))
    fields = f"From: <{word}@{word}.com>\r\nSubject: {word} http://{word}.net/\r\nMessage-ID: <{number}@{word}.com>\r\n"
    return fields.encode() + raw


def with_attachment(size):
    """A message of about `size` bytes."""
    attachment = encodebytes(Random(0).randbytes(size * 57 // 78)).decode()
    parts = f"--b\n\nThe scans.\n--b\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n{attachment}"
    return make_message(f"{parts}--b--", Content_Type="multipart/mixed; boundary=b")
