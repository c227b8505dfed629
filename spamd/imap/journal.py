"""What the watcher remembers of one account: one SQLite file, and all the SQL about it. It holds no text of any mail.

Whoever reads and then acts holds the account's lock, so watchers, `undo` and the web page take turns.
"""

import fcntl
import math
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from spamd.config import Config
from spamd.config.imap import Account
from spamd.errors import UnavailableError
from spamd.imap.connection import DAY_SECONDS, Mark
from spamd.imap.summaries import Summary
from spamd.learning.fingerprints import digest
from spamd.storage import create_private_file, reporting, schema_version

SCHEMA_VERSION = 1
KEEP_SECONDS = 400 * DAY_SECONDS  # well beyond any provider's time for emptying Junk; rescued mail is kept for good
LOCK_WAIT_SECONDS = 120.0  # another watcher may be working through a backlog
LOCK_POLL_SECONDS = 0.05

# seen: outside Junk, not judged. judged: judged and left outside Junk. junk: in Junk, or on its way there.
# copied: in Junk and now outside it too, which may be half of a rescue. kept: never to be moved again.
Status = Literal["seen", "judged", "junk", "copied", "kept"]
Reason = Literal["spam", "category", "request"]

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS first_run (time REAL NOT NULL);
CREATE TABLE IF NOT EXISTS folders (
    name TEXT PRIMARY KEY, validity INTEGER NOT NULL, next_uid INTEGER NOT NULL, time REAL NOT NULL);
CREATE TABLE IF NOT EXISTS messages (
    key BLOB PRIMARY KEY, heading BLOB NOT NULL, hop BLOB NOT NULL, fingerprint BLOB NOT NULL,
    status TEXT NOT NULL, time REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS messages_by_heading ON messages (heading);
CREATE INDEX IF NOT EXISTS copied_messages ON messages (time) WHERE status = 'copied';
CREATE TABLE IF NOT EXISTS places (
    folder TEXT REFERENCES folders ON DELETE CASCADE, uid INTEGER,
    key BLOB NOT NULL REFERENCES messages ON DELETE CASCADE, PRIMARY KEY (folder, uid)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS places_by_key ON places (key);
CREATE TABLE IF NOT EXISTS moves (
    id INTEGER PRIMARY KEY, key BLOB NOT NULL REFERENCES messages ON DELETE CASCADE, uid INTEGER NOT NULL,
    source TEXT NOT NULL, validity INTEGER NOT NULL,
    target TEXT NOT NULL, target_validity INTEGER NOT NULL, target_next_uid INTEGER NOT NULL,
    reason TEXT NOT NULL, time REAL NOT NULL, done INTEGER NOT NULL DEFAULT 0);
CREATE INDEX IF NOT EXISTS moves_by_key ON moves (key);
CREATE INDEX IF NOT EXISTS open_moves ON moves (id) WHERE NOT done;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_MOVES = "SELECT id, key, uid, source, validity, target, target_validity, target_next_uid, reason FROM moves"


class Cursor(NamedTuple):
    mark: Mark  # everything below this has been dealt with
    time: float  # whatever lies above it came into the folder after this


class Known(NamedTuple):
    key: bytes
    status: Status
    time: float  # when it got that status


class Route(NamedTuple):
    source: str
    validity: int
    target: str
    target_mark: Mark  # from before the move, so any copy lies above it
    reason: Reason


class Move(NamedTuple):
    id: int
    key: bytes
    uid: int
    route: Route


def account_id(account: Account) -> str:
    return digest(account.identity)[:6].hex()


def state_dir(config: Config, account: Account) -> Path:
    """Where the account's journal and corrections are."""
    return account.state_dir or config.state


class Journal:
    def __init__(self, config: Config, account: Account, scratch: bool = False) -> None:
        """A scratch journal is a copy in memory: nothing on disk is made or changed."""
        self._path = state_dir(config, account) / f"imap-{account_id(account)}.sqlite"
        self._scratch = scratch
        with reporting(self._path):
            if not scratch:
                create_private_file(self._path)
                create_private_file(self._path.with_suffix(".lock"))
            self._db = sqlite3.connect(":memory:" if scratch else self._path)
            if scratch and self._path.exists():
                with closing(sqlite3.connect(self._path)) as stored:
                    stored.backup(self._db)
            if schema_version(self._db, self._path, SCHEMA_VERSION) == 0:
                self._db.executescript(_SCHEMA)
            self._db.execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def turn(self, stopping: threading.Event | None = None) -> Iterator[None]:
        """Hold the account's lock. Changes are saved by `commit` and at the end, and dropped on an error."""
        with reporting(self._path), self._lock(stopping or threading.Event()), self._db:
            yield

    def commit(self) -> None:
        self._db.commit()

    @contextmanager
    def _lock(self, stopping: threading.Event) -> Iterator[None]:
        if self._scratch:
            yield
            return
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        with open(self._path.with_suffix(".lock"), "rb") as file:
            while True:
                with suppress(BlockingIOError):
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                if stopping.wait(LOCK_POLL_SECONDS) or time.monotonic() > deadline:
                    raise UnavailableError("another spamd is busy with this account; try again later")
            yield

    def first_run(self) -> float | None:
        when: float | None = self._db.execute("SELECT min(time) FROM first_run").fetchone()[0]
        return when

    def set_first_run(self, when: float) -> None:
        self._db.execute("INSERT INTO first_run VALUES (?)", (when,))

    def cursors(self) -> dict[str, Cursor]:
        rows = self._db.execute("SELECT name, validity, next_uid, time FROM folders")
        return {name: Cursor(Mark(validity, next_uid), when) for name, validity, next_uid, when in rows}

    def set_cursor(self, folder: str, cursor: Cursor) -> None:
        self._db.execute(
            "INSERT INTO folders VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET validity = excluded.validity, next_uid = excluded.next_uid, time = excluded.time",
            (folder, *cursor.mark, cursor.time),
        )

    def forget_folder(self, folder: str) -> None:
        self._db.execute("DELETE FROM folders WHERE name = ?", (folder,))

    def recognise(self, summary: Summary, fingerprint: bytes = b"") -> Known | None:
        """The same delivery of the same text, as far as both were seen: a client may drop or add Received fields."""
        rows = self._db.execute(
            "SELECT key, status, time, hop FROM messages WHERE heading = :heading"
            " AND (fingerprint IN (:fingerprint, x'') OR :fingerprint = x'')"
            " ORDER BY fingerprint = :fingerprint DESC, status = 'junk' DESC, time DESC",
            {"heading": summary.heading, "fingerprint": fingerprint},
        )
        return next((Known(*row) for *row, hop in rows if hop in summary.hops or not (hop and summary.hops)), None)

    def note(self, folder: str, summary: Summary, status: Status, fingerprint: bytes = b"") -> Known:
        """Record where a message is. It gets `status` only if it was not known."""
        known = self.recognise(summary, fingerprint)
        if known is None:
            hop = summary.hops[0] if summary.hops else b""
            known = Known(digest((summary.heading + hop + fingerprint).hex()), status, time.time())
            row = (known.key, summary.heading, hop, fingerprint, status, known.time)
            self._db.execute("INSERT OR IGNORE INTO messages VALUES (?, ?, ?, ?, ?, ?)", row)
        elif fingerprint:
            self._db.execute("UPDATE messages SET fingerprint = ? WHERE key = ?", (fingerprint, known.key))
        self._db.execute("INSERT OR REPLACE INTO places VALUES (?, ?, ?)", (folder, summary.uid, known.key))
        return known

    def set_status(self, key: bytes, status: Status) -> None:
        self._db.execute("UPDATE messages SET status = ?, time = ? WHERE key = ?", (status, time.time(), key))
        if status == "kept":  # there is nothing left to undo
            self._db.execute("DELETE FROM moves WHERE key = ? AND done", (key,))

    def headings(self, keys: Iterable[bytes]) -> set[bytes]:
        query = "SELECT heading FROM messages WHERE key = ?"
        return {heading for key in keys for (heading,) in self._db.execute(query, (key,))}

    def copied(self) -> list[Known]:
        return [
            Known(*row) for row in self._db.execute("SELECT key, status, time FROM messages WHERE status = 'copied'")
        ]

    def is_noted(self, folder: str, uid: int) -> bool:
        query = "SELECT 1 FROM places WHERE folder = ? AND uid = ?"
        return self._db.execute(query, (folder, uid)).fetchone() is not None

    def places(self, keys: Iterable[bytes]) -> dict[str, dict[int, bytes]]:
        """Where these messages have been seen, as keys by UID by folder. They may have left since."""
        found: dict[str, dict[int, bytes]] = {}
        for key in keys:
            for folder, uid in self._db.execute("SELECT folder, uid FROM places WHERE key = ?", (key,)):
                found.setdefault(folder, {})[uid] = key
        return found

    def open_move(self, key: bytes, uid: int, route: Route) -> Move:
        source, validity, target, target_mark, reason = route
        added = self._db.execute(
            "INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            (key, uid, source, validity, target, *target_mark, reason, time.time()),
        )
        return Move(added.lastrowid or 0, key, uid, route)

    def finish_move(self, move: Move) -> None:
        self._db.execute("UPDATE moves SET done = 1 WHERE id = ?", (move.id,))

    def drop_move(self, move: Move) -> None:
        self._db.execute("DELETE FROM moves WHERE id = ?", (move.id,))

    def open_moves(self) -> list[Move]:
        return self._moves("NOT done")

    def own_moves(self, since: float = 0.0, until: float = math.inf) -> list[Move]:
        """The moves that spamd chose to make in a period, unless the message has been put back."""
        copied = "SELECT key FROM messages WHERE status = 'copied'"
        return self._moves(
            f"done AND reason != 'request' AND time BETWEEN ? AND ? AND key NOT IN ({copied})", since, until
        )

    def _moves(self, condition: str, *values: float) -> list[Move]:
        rows = self._db.execute(f"{_MOVES} WHERE {condition} ORDER BY id", values)
        return [
            Move(number, key, uid, Route(source, validity, target, Mark(*target_mark), reason))
            for number, key, uid, source, validity, target, *target_mark, reason in rows
        ]

    def prune(self) -> None:
        self._db.execute("DELETE FROM messages WHERE status != 'kept' AND time < ?", (time.time() - KEEP_SECONDS,))
