"""Labelled mail from folders, mbox files, Maildirs and tables."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from email.utils import mktime_tz, parsedate_tz
from pathlib import Path
from typing import NamedTuple

from spamd.errors import DataError, MissingInputError
from spamd.mail.charsets import decode
from spamd.mail.files import list_files, read_file
from spamd.mail.headers import FIELD_START
from spamd.mail.message import MAX_TEXT_CHARS, Message, parse, split
from spamd.parallel import parallel_map
from spamd.terminal import complain, progress
from spamd.training.folders import Place, category_place, ham_or_spam_place
from spamd.training.tables import SUFFIXES, read_table
from spamd.training.tables.layout import Columns
from spamd.training.written import read_written

_TABLE_LINE = re.compile(rb"[^\t]+\t\S|[^ ,;]*[,;]\S")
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
    words: int = 0  # before the text was cut to the length that is read

    @property
    def is_cut(self) -> bool:
        return _is_cut(self.message)


class Reading(NamedTuple):
    columns: Columns = Columns()
    categories: bool = False  # every folder is a class, even beside one named ham
    note: Callable[[str], None] = complain  # hears what was found and what was skipped
    other_is_ham: bool = True  # if there is one class beside spam

    def for_categories(self) -> "Reading":
        """For a test of a category model, where two classes need not be ham and spam."""
        return Reading(self.columns._replace(flags_mean_spam=False), True, self.note, other_is_ham=False)


class _Unparsed(NamedTuple):
    path: str
    label: str
    source: str
    raw: bytes
    written: bool = False
    words: int = 0  # 0 if not counted yet


def read_samples(paths: Sequence[str], groups: Mapping[str, str] = {}, reading: Reading | None = None) -> list[Sample]:
    """Every labelled message under `paths`, in name order. `groups` maps a source to its group.

    Where no folder is named ham, each folder is a category.
    """
    reading = reading or Reading()
    for path in paths:
        if not os.path.exists(path):
            raise MissingInputError(f"{path}: No such file or directory")
    listed = [(path, list_files(path)) for path in paths]
    places = (ham_or_spam_place(name, path) for path, files in listed for name in files)
    if not any(place and place.label == "ham" for place in places):
        reading = reading._replace(categories=True)
    unparsed = (item for path, files in listed for item in _labelled_messages(path, files, reading))
    samples = [
        sample._replace(group=groups.get(sample.source, sample.group))
        for sample in progress(parallel_map(_parse, unparsed), "reading")
    ]
    if paths and not samples:
        raise DataError(f"{paths[0]}: no message could be read")
    labels = {sample.label for sample in samples}
    if len(labels) == 2 and "spam" in labels and "ham" not in labels and reading.other_is_ham:
        reading.note(f"beside spam, {min(labels - {'spam'})} is read as ham")
        samples = [sample if sample.label == "spam" else sample._replace(label="ham") for sample in samples]
    if cut := sum(sample.is_cut for sample in samples):
        reading.note(f"{cut} of {len(samples)} messages are read only up to their first {MAX_TEXT_CHARS} characters")
    return samples


def read_groups(table: Path) -> dict[str, str]:
    """A tab-separated table with the columns `source` and `group`."""
    rows = csv.DictReader(io.StringIO(decode(table.read_bytes()), newline=None), delimiter="\t")
    if not {"source", "group"} <= set(rows.fieldnames or ()):
        raise DataError(f"{table}: the first line must name the tab-separated columns `source` and `group`")
    return {row["source"]: row["group"] for row in rows if row["source"] and row["group"]}


def _parse(item: _Unparsed) -> Sample:
    message = parse(item.raw)
    words = item.words or len((split(item.raw)[1] if _is_cut(message) else message.text).split())
    return Sample(item.path, item.label, item.source, item.source, message, item.written, _arrival(item), words)


def _is_cut(message: Message) -> bool:
    return len(message.text) >= MAX_TEXT_CHARS - 1  # a space at the cut is dropped


def _arrival(item: _Unparsed) -> float:
    """A time that starts the file's name, as in a Maildir, is a better witness than the sender's Date."""
    with suppress(ValueError, OverflowError):
        if named := _TIMED_NAME.match(os.path.basename(item.path)):
            return float(named[1]) if named[1] else datetime.fromisoformat(f"{named[2]}Z").timestamp()
        if (field := _DATE.search(item.raw, 0, 65536)) and (date := parsedate_tz(field[1].decode("latin-1"))):
            return mktime_tz(date)
    return 0.0


def _labelled_messages(path: str, files: list[str], reading: Reading) -> Iterator[_Unparsed]:
    places = {name: ham_or_spam_place(name, path) for name in files}
    nested = [name for name in files if os.path.dirname(os.path.relpath(name, path)) and not _has_table_suffix(name)]
    # A table among folders of mail describes them, and is no data.
    may_be_tables = files == [path] or not (nested or any(places.values()))
    tables = {name for name in files if may_be_tables and _is_table(name, places[name])}
    unlabelled = []
    for name, place in places.items():
        if reading.categories and not place and not tables and not _has_table_suffix(name):
            place = category_place(name, path, bool(nested))
        try:
            if name.endswith(".yaml"):
                for number, (label, raw) in enumerate(read_written(Path(name)), 1):
                    yield _Unparsed(f"{name}:{number}", label, f"written-{Path(name).stem}", raw, written=True)
            elif name in tables:
                for row in read_table(name, reading.columns, reading.note):
                    yield _Unparsed(f"{name}:{row.line}", row.label, Path(name).name, row.raw, words=row.words)
            elif place:
                for stored in read_file(name):
                    yield _Unparsed(stored.path, *place, stored.raw)
            else:
                unlabelled.append(name)
        except DataError as problem:
            if name == path or not place:
                raise
            reading.note(f"skipped {problem}")
    if len(unlabelled) == len(files):
        raise DataError(f"{path}: no labelled mail: give a table, or folders or mbox files named ham and spam")
    if unlabelled:
        where = "a category's folder" if reading.categories else "ham or spam"
        reading.note(f"skipped {len(unlabelled)} files that are not under {where}, such as {unlabelled[0]}")


def _has_table_suffix(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _is_table(name: str, place: Place | None) -> bool:
    """By its suffix, or else by a first line that has a separator and starts no mail."""
    if _has_table_suffix(name):
        return True
    if place or name.lower().endswith((".eml", ".mbox", ".yaml")):
        return False
    with open(name, "rb") as stream:
        first_line = stream.readline(4096)
    return bool(_TABLE_LINE.match(first_line)) and not FIELD_START.match(first_line)
