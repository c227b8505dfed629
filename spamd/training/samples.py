"""Labelled mail from folders, mbox files and Maildirs."""

import csv
import io
import os
from collections.abc import Iterator, Mapping, Sequence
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


class Sample(NamedTuple):
    path: str
    label: str
    source: str  # the folder above the label's
    group: str  # samples that resemble each other, and so never straddle a validation split
    message: Message
    written: bool = False  # model-written, not real mail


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
    return Sample(item.path, item.label, item.source, item.source, parse(item.raw), item.written)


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
