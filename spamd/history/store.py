"""The history: one SQLite file that every process of the daemon adds to, and all the SQL about it."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from spamd.config.web import Web
from spamd.history.entry import CHECKED, Entry, Query, Undo
from spamd.mail.message import Message
from spamd.service import Outcome
from spamd.storage import create_private_file, reporting, schema_version
from spamd.terminal import printable
from spamd.verdict import Verdict

FILE_NAME = "history.sqlite"
SCHEMA_VERSION = 1
WAIT_SECONDS = 5.0  # for another process's batch
HOUR_SECONDS = 3_600
DAY_SECONDS = 24 * HOUR_SECONDS
COUNTED_DAYS = 31  # the overview's longest chart; counts hold nothing of any mail
MAX_QUEUE_ID_CHARS = 200
PRUNED_ROWS = 500  # to a transaction, so that other writers get their turn

# A search reads all of `entries`, so the bulk of each message lies apart from it.
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time REAL NOT NULL, kind TEXT NOT NULL, searched TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS entries_by_time ON entries (time);
CREATE TABLE IF NOT EXISTS details (
    id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, front_end TEXT NOT NULL, queue_id TEXT NOT NULL,
    action TEXT NOT NULL, seconds REAL NOT NULL, verdict BLOB NOT NULL, message BLOB NOT NULL, undo BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS hours (
    start INTEGER, kind TEXT, count INTEGER NOT NULL, seconds REAL NOT NULL, PRIMARY KEY (start, kind)) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_ENTRIES = (
    "SELECT id, time, front_end, queue_id, action, seconds, verdict, message, undo"
    " FROM entries CROSS JOIN details USING (id) WHERE +time >= ?"  # the plus keeps the search in order of id
)
_COUNT = (
    "INSERT INTO hours VALUES (?, ?, 1, ?)"
    " ON CONFLICT DO UPDATE SET count = count + 1, seconds = seconds + excluded.seconds"
)


class Hour(NamedTuple):
    start: int
    kind: str
    messages: int
    seconds: float


class History:
    """One connection, for one thread at a time. Every method raises StoreError."""

    def __init__(self, settings: Web, state_dir: Path | None) -> None:
        """Without `state_dir` it is kept in memory."""
        self._settings = settings
        self._name = state_dir / FILE_NAME if state_dir else ":memory:"
        with reporting(self._name):
            if isinstance(self._name, Path):
                create_private_file(self._name)
            self._db = sqlite3.connect(self._name, WAIT_SECONDS, isolation_level=None)
            # Expired mail leaves no text behind. A power cut may cost the newest rows, which saves a flush a batch.
            self._db.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
            if schema_version(self._db, self._name, SCHEMA_VERSION) == 0:
                self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add(self, outcomes: Sequence[tuple[float, Outcome]]) -> list[int]:
        """Each with its time. The ids that they get are consecutive."""
        with self._transaction():
            return [self._add(when, outcome) for when, outcome in outcomes]

    def get(self, entry_id: int) -> Entry | None:
        return next(iter(self._select("AND id = ?", entry_id)), None)

    def search(self, query: Query) -> list[Entry]:
        """Newest first."""
        words = query.q.casefold().split()
        conditions = "AND id > ? AND id < ? AND ? IN ('', kind)" + " AND instr(searched, ?)" * len(words)
        values = (query.after, query.before, query.verdict, *words, query.limit)
        return self._select(f"{conditions} ORDER BY id DESC LIMIT ?", *values)

    def hours(self, since: float) -> list[Hour]:
        with reporting(self._name):
            return [Hour(*row) for row in self._db.execute("SELECT * FROM hours WHERE start >= ?", (since,))]

    def set_undo(self, entry_id: int, undo: Undo | None) -> None:
        with self._transaction():
            self._db.execute("UPDATE details SET undo = ? WHERE id = ?", (msgspec.json.encode(undo), entry_id))

    def prune(self) -> None:
        """Delete what has expired, and the oldest of what is over a limit."""
        changes = self._db.total_changes
        while self._prune_some():
            pass
        with reporting(self._name):
            self._db.execute("DELETE FROM hours WHERE start < ?", (time.time() - COUNTED_DAYS * DAY_SECONDS,))
            if self._db.total_changes != changes:
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the write-ahead log holds copies

    def _prune_some(self) -> bool:
        with self._transaction():
            last_unwanted = self._value("SELECT coalesce(max(id), 0) FROM entries") - self._settings.history_messages
            choices = ["WHERE time < :expiry", "WHERE id <= :last_unwanted"]
            pages = self._value("PRAGMA page_count") - self._value("PRAGMA freelist_count")
            if pages * self._value("PRAGMA page_size") > self._settings.history_megabytes * 1_000_000:
                choices.append("ORDER BY id")
            delete = f"DELETE FROM entries WHERE id IN (SELECT id FROM entries {{}} LIMIT {PRUNED_ROWS})"
            values = {"expiry": self._expiry(), "last_unwanted": last_unwanted}
            return any(self._db.execute(delete.format(choice), values).rowcount for choice in choices)

    def _add(self, when: float, outcome: Outcome) -> int:
        envelope, message, decision, seconds = outcome
        kind = decision.verdict.verdict if decision.verdict else "unscanned"
        queue_id = printable(envelope.queue_id[:MAX_QUEUE_ID_CHARS])
        searched = f"{queue_id} {message.sender} {message.subject}" if message else queue_id
        row = self._db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?)", (when, kind, searched.casefold()))
        entry_id = row.lastrowid or 0
        encoded = map(msgspec.json.encode, (decision.verdict, message, None))
        details = (entry_id, envelope.front_end, queue_id, decision.action, seconds, *encoded)
        self._db.execute("INSERT INTO details VALUES (?, ?, ?, ?, ?, ?, ?, ?)", details)
        if envelope.front_end != CHECKED:
            self._db.execute(_COUNT, (int(when - when % HOUR_SECONDS), kind, seconds))
        return entry_id

    def _select(self, conditions: str, *values: object) -> list[Entry]:
        with reporting(self._name):
            return [_entry(row) for row in self._db.execute(f"{_ENTRIES} {conditions}", (self._expiry(), *values))]

    def _expiry(self) -> float:
        return time.time() - self._settings.history_days * DAY_SECONDS

    def _value(self, query: str) -> int:
        value: int = self._db.execute(query).fetchone()[0]
        return value

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with reporting(self._name), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield


def delete_history(state_dir: Path) -> None:
    """Raises OSError."""
    for path in state_dir.glob(f"{FILE_NAME}*"):
        path.unlink(missing_ok=True)


def _entry(row: tuple[int, float, str, str, str, float, bytes, bytes, bytes]) -> Entry:
    verdict: Any = msgspec.json.decode(row[6], type=Verdict | None)
    message: Any = msgspec.json.decode(row[7], type=Message | None)
    return Entry(*row[:6], verdict, message, msgspec.json.decode(row[8], type=Undo | None))
