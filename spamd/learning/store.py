"""The corrections store: one SQLite file, and all the SQL about it.

`corrections` is the log and the only truth. `bands` and `counts` are derived from it, by code that does not depend
on the model, so a new model needs no rebuild.
"""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from spamd.mail.message import Message
from spamd.storage import create_private_file, reporting, schema_version
from spamd.verdict import Label

FILE_NAME = "corrections.sqlite"
SCHEMA_VERSION = 1
WRITE_WAIT_SECONDS = 30.0
READ_WAIT_SECONDS = 0.2  # with a write-ahead log, readers wait only for crash recovery
WRITE_CACHE_KIB = 4096  # with room for the 2 MiB of counts, SQLite does not read them again to change them
NEWEST_PER_BAND = 8  # one campaign can fill a band with thousands of copies
NEWEST_PER_SENDER = 8

_SCHEMA = (
    """CREATE TABLE corrections (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        fingerprint BLOB NOT NULL UNIQUE,
        label TEXT NOT NULL CHECK (label IN ('ham', 'spam')),
        imported INTEGER NOT NULL,
        origin TEXT NOT NULL,
        time INTEGER NOT NULL,
        sender TEXT NOT NULL,
        sketch BLOB,
        message BLOB NOT NULL)""",
    "CREATE INDEX corrections_by_sender ON corrections (sender, id, label, imported)",
    "CREATE TABLE bands (band INTEGER, correction INTEGER, PRIMARY KEY (band, correction)) WITHOUT ROWID",
    "CREATE TABLE counts (id INTEGER PRIMARY KEY CHECK (id = 1), revision INTEGER NOT NULL, data BLOB NOT NULL)",
    "CREATE TABLE contacts (digest BLOB PRIMARY KEY, own INTEGER NOT NULL, time INTEGER NOT NULL) WITHOUT ROWID",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)
_COLUMNS = "fingerprint, label, imported, origin, time, message"
_NEWEST_IN_BAND = f"SELECT * FROM (SELECT correction FROM bands WHERE band = ? ORDER BY 1 DESC LIMIT {NEWEST_PER_BAND})"


class Correction(NamedTuple):
    fingerprint: bytes
    label: Label
    imported: bool  # read off an existing folder, not chosen by a person for this message
    origin: str
    time: int
    message: Message


class Neighbour(NamedTuple):
    label: Label
    imported: bool
    sender: str
    sketch: bytes
    fingerprint: bytes


class Store:
    """One connection, for one thread at a time."""

    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._db, self.name = connection, name

    @classmethod
    def for_writing(cls, state_dir: Path) -> "Store":
        path = state_dir / FILE_NAME
        with reporting(path):
            create_private_file(path)
            store = cls(_connect(path, "mode=rw", WRITE_WAIT_SECONDS), str(path))
            store._db.execute(f"PRAGMA cache_size = -{WRITE_CACHE_KIB}")
            if store._version() == 0:
                store._db.execute("PRAGMA journal_mode = WAL")
                store._create()
        return store

    @classmethod
    def for_reading(cls, state_dir: Path) -> "Store | None":
        """None until something has been learnt. Needs no right to write."""
        if not os.access(f"{state_dir}/{FILE_NAME}", os.F_OK):  # asked before every message, so kept cheap
            return None
        path = state_dir / FILE_NAME
        # SQLite cannot read a WAL database without making its side files, unless told that nobody writes.
        frozen = not os.access(state_dir, os.W_OK) and not os.path.exists(f"{path}-shm")
        with reporting(path):
            store = cls(_connect(path, "immutable=1" if frozen else "mode=rw", READ_WAIT_SECONDS), str(path))
            return store if store._version() else None

    @classmethod
    def in_memory(cls) -> "Store":
        store = cls(sqlite3.connect(":memory:", isolation_level=None), "memory")
        store._create()
        return store

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with reporting(self.name), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def snapshot(self) -> AbstractContextManager[object]:
        """Reads that see one state of the store, and take its lock once."""
        self._db.execute("BEGIN")
        return self._db

    def _version(self) -> int:
        return schema_version(self._db, self.name, SCHEMA_VERSION)

    def _create(self) -> None:
        with self.transaction():
            if self._version() == 0:
                for statement in _SCHEMA:
                    self._db.execute(statement)

    def data_version(self) -> tuple[int, int]:
        """Changes whenever any connection has written."""
        return self._db.execute("PRAGMA data_version").fetchone()[0], self._db.total_changes

    def get(self, fingerprint: bytes) -> Correction | None:
        row = self._db.execute(f"SELECT {_COLUMNS} FROM corrections WHERE fingerprint = ?", (fingerprint,)).fetchone()
        return _correction(*row) if row else None

    def label(self, fingerprint: bytes) -> Label | None:
        """The label that a person gave this very message."""
        query = "SELECT label FROM corrections WHERE fingerprint = ? AND NOT imported"
        row = self._db.execute(query, (fingerprint,)).fetchone()
        return row[0] if row else None

    def corrections(self) -> Iterator[Correction]:
        """Oldest first."""
        with reporting(self.name):
            for row in self._db.execute(f"SELECT {_COLUMNS} FROM corrections ORDER BY id"):
                yield _correction(*row)

    def summary(self) -> list[tuple[Label, bool, int, int]]:
        """Label, whether imported, how many, and the time of the newest."""
        return self._db.execute("SELECT label, imported, count(*), max(time) FROM corrections GROUP BY 1, 2").fetchall()

    def add(self, correction: Correction, sender: str, sketch: bytes | None, bands: Iterable[int]) -> None:
        row = self._db.execute(
            f"INSERT INTO corrections ({_COLUMNS}, sender, sketch) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*correction[:-1], msgspec.json.encode(correction.message), sender, sketch),
        ).lastrowid
        self._db.executemany("INSERT OR IGNORE INTO bands VALUES (?, ?)", [(band, row) for band in bands])

    def remove(self, fingerprint: bytes, bands: Iterable[int]) -> None:
        (row,) = self._db.execute("SELECT id FROM corrections WHERE fingerprint = ?", (fingerprint,)).fetchone()
        self._db.execute("DELETE FROM corrections WHERE id = ?", (row,))
        self._db.executemany("DELETE FROM bands WHERE band = ? AND correction = ?", [(band, row) for band in bands])

    def neighbours(self, bands: Sequence[int]) -> list[Neighbour]:
        """Corrections that share a band, newest first."""
        return [Neighbour(*row) for row in self._db.execute(_neighbours_query(len(bands)), bands)]

    def sender_labels(self, sender: str) -> list[tuple[Label, bool]]:
        """The newest labels on mail from an address, and whether each was imported."""
        query = f"SELECT label, imported FROM corrections WHERE sender = ? ORDER BY id DESC LIMIT {NEWEST_PER_SENDER}"
        return self._db.execute(query, (sender,)).fetchall()

    def counts_revision(self) -> int:
        """0 until there are counts."""
        revision: int = self._db.execute("SELECT coalesce(max(revision), 0) FROM counts").fetchone()[0]
        return revision

    def counts(self) -> bytes | None:
        if not self.counts_revision():
            return None
        with self._db.blobopen("counts", "data", 1, readonly=True) as blob:  # SELECT would copy them once more
            return blob.read()

    def set_counts(self, data: bytes | memoryview) -> None:
        # SQLite writes only the pages that differ. An upsert would build the row twice.
        if not self._db.execute("UPDATE counts SET revision = revision + 1, data = ? WHERE id = 1", (data,)).rowcount:
            self._db.execute("INSERT INTO counts VALUES (1, 1, ?)", (data,))

    def add_contacts(self, digests: Iterable[bytes], own: bool) -> None:
        """An address that is once seen as the user's own stays so."""
        self._db.executemany(
            "INSERT INTO contacts VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET own = own | excluded.own, time = excluded.time",
            [(digest, own, int(time.time())) for digest in digests],
        )

    def has_contacts(self) -> bool:
        return self._db.execute("SELECT 1 FROM contacts LIMIT 1").fetchone() is not None

    def contacts_among(self, digests: Sequence[bytes]) -> set[bytes]:
        query = f"SELECT digest FROM contacts WHERE NOT own AND digest IN ({','.join('?' * len(digests))})"
        return {row[0] for row in self._db.execute(query, digests)}

    def clear(self) -> None:
        for table in ("corrections", "bands", "contacts"):
            self._db.execute(f"DELETE FROM {table}")


def _connect(path: Path, mode: str, wait_seconds: float) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{mode}"
    connection = sqlite3.connect(uri, wait_seconds, isolation_level=None, check_same_thread=False, uri=True)
    connection.execute("PRAGMA secure_delete = ON")  # forgotten mail leaves no text behind
    return connection


@cache
def _neighbours_query(bands: int) -> str:
    candidates = " UNION ALL ".join([_NEWEST_IN_BAND] * bands)
    return f"SELECT {', '.join(Neighbour._fields)} FROM corrections WHERE id IN ({candidates}) ORDER BY id DESC"


def _correction(fingerprint: bytes, label: Label, imported: int, origin: str, time: int, message: bytes) -> Correction:
    return Correction(fingerprint, label, bool(imported), origin, time, msgspec.json.decode(message, type=Message))
