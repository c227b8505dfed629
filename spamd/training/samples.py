"""Labelled mail from folders, mbox files and Maildirs."""

import csv
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from email.utils import mktime_tz, parsedate_tz
from pathlib import Path
from typing import NamedTuple

from spamd.errors import DataError, MissingInputError
from spamd.mail.charsets import decode
from spamd.mail.files import list_files, read_file
from spamd.mail.message import Message, parse
from spamd.parallel import parallel_map
from spamd.terminal import complain, progress
from spamd.training.written import read_written

# The names of folders and mbox files that label what is in them.
LABEL_NAMES = {"ham": "ham", "spam": "spam", "junk": "spam"}
_TIMED_NAME = re.compile(r"(\d{9,10})[.-]|(\d{8}T\d{6})")
_DATE = re.compile(rb"(?:\A|\n)Date:(.*)")


class Sample(NamedTuple):
    path: str
    label: str
    source: str  # the folder above the label's
    group: str  # samples that resemble each other, and so never straddle a validation split
    message: Message
    written: bool = False  # model-written, not real mail
    arrival: float = 0.0  # seconds since 1970; 0 if unknown


class _Unparsed(NamedTuple):
    path: str
    label: str
    source: str
    raw: bytes
    written: bool = False


def read_samples(paths: Sequence[str], groups: Mapping[str, str] = {}) -> list[Sample]:
    """Every labelled message under `paths`, in name order. `groups` maps a source to its group."""
    unparsed = (item for path in paths for item in _labelled_messages(path))
    return [
        sample._replace(group=groups.get(sample.source, sample.group))
        for sample in progress(parallel_map(_parse, unparsed), "reading")
    ]


def read_groups(table: Path) -> dict[str, str]:
    """A tab-separated table with the columns `source` and `group`."""
    rows = csv.DictReader(io.StringIO(decode(table.read_bytes()), newline=None), delimiter="\t")
    if not {"source", "group"} <= set(rows.fieldnames or ()):
        raise DataError(f"{table}: the first line must name the tab-separated columns `source` and `group`")
    return {row["source"]: row["group"] for row in rows if row["source"] and row["group"]}


def _parse(item: _Unparsed) -> Sample:
    return Sample(item.path, item.label, item.source, item.source, parse(item.raw), item.written, _arrival(item))


def _arrival(item: _Unparsed) -> float:
    """A time that starts the file's name, as in a Maildir, is a better witness than the sender's Date."""
    with suppress(ValueError, OverflowError):
        if named := _TIMED_NAME.match(os.path.basename(item.path)):
            return float(named[1]) if named[1] else datetime.fromisoformat(f"{named[2]}Z").timestamp()
        if (field := _DATE.search(item.raw, 0, 65536)) and (date := parsedate_tz(field[1].decode("latin-1"))):
            return mktime_tz(date)
    return 0.0


def _labelled_messages(path: str) -> Iterator[_Unparsed]:
    if not os.path.exists(path):
        raise MissingInputError(f"{path}: No such file or directory")
    files = list_files(path)
    unlabelled = []
    for name in files:
        if name.endswith(".yaml"):
            source = f"written-{Path(name).stem}"
            for number, (label, raw) in enumerate(read_written(Path(name)), 1):
                yield _Unparsed(f"{name}:{number}", label, source, raw, written=True)
        elif labelling := _label_and_source(name, path):
            try:
                for stored in read_file(name):
                    yield _Unparsed(stored.path, *labelling, stored.raw)
            except DataError as problem:
                if name == path:
                    raise
                complain(f"skipped {problem}")
        else:
            unlabelled.append(name)
    if len(unlabelled) == len(files):
        raise DataError(f"{path}: no labelled mail: put it in folders or mbox files named ham and spam")
    if unlabelled:
        complain(f"skipped {len(unlabelled)} files that are not under ham or spam, such as {unlabelled[0]}")


def _label_and_source(name: str, root: str) -> tuple[str, str] | None:
    """By the nearest folder or mbox that has a label's name. Folders far above `root` say nothing about it."""
    parts = Path(os.path.abspath(name)).parts
    highest = len(Path(os.path.abspath(root)).parts) - (2 if name == root else 1)
    for depth in range(len(parts) - 1, max(highest, 1) - 1, -1):
        if label := LABEL_NAMES.get(parts[depth].lower().lstrip(".").removesuffix(".mbox")):
            return label, parts[depth - 1]
    return None
