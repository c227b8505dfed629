"""Following mail from folder to folder, and telling the user's moves from everyone else's.

IMAP reports no moves, only arrivals. An arrival is a move if the message was seen elsewhere before, or if the server
got it well before this folder was last looked at.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from spamd.imap.connection import DAY_SECONDS, Connection, Mark, RefusedError
from spamd.imap.download import download
from spamd.imap.folders import Folders
from spamd.imap.journal import Cursor, Journal, Known, Status
from spamd.imap.summaries import MOVED_KEYWORD, Summary, batches, read_headers, summarise
from spamd.imap.teaching import Teacher
from spamd.learning.fingerprints import fingerprint

NOTED_MESSAGES = 5_000  # the newest of a folder, whose header fields are read to know them again
CLOCK_ERROR_SECONDS = DAY_SECONDS  # covers a server with the wrong time zone
COPY_SECONDS = 600.0  # a client that moves by COPY or APPEND removes the original within this
CURSOR_SECONDS = 3_600.0  # how often a quiet folder's cursor is written, to spare the disk


class Arrivals(NamedTuple):
    """A batch from one folder, which is open."""

    summaries: list[Summary]
    validity: int
    last_look: float

    def is_old(self, summary: Summary) -> bool:
        """Whether it must have been in another folder first."""
        return 0 < summary.time < self.last_look - CLOCK_ERROR_SECONDS


class Tracker:
    """For one turn of the journal."""

    def __init__(self, connection: Connection, journal: Journal, folders: Folders, teacher: Teacher) -> None:
        self._connection, self._journal, self._folders, self._teacher = connection, journal, folders, teacher
        self._cursors = journal.cursors()

    def update_folders(self) -> None:
        """Start on the folders that are new. What a new folder holds has arrived there, unless it was only renamed."""
        watched = self._folders.having("inbox", "junk", "sent", "archive", "all", "other")
        gone = self._cursors.keys() - set(watched)
        is_first_run = self._journal.first_run() is None
        if is_first_run:
            self._journal.set_first_run(int(time.time()))  # INTERNALDATE has whole seconds
        for folder in gone:
            self._journal.forget_folder(folder)
            del self._cursors[folder]
        for folder in watched:
            if folder not in self._cursors:
                validity = 0  # no folder has this one, so it starts from a baseline
                if not (is_first_run or gone):
                    with suppress(RefusedError):
                        validity = self._connection.mark(folder).validity
                self._set_cursor(folder, Cursor(Mark(validity, 1), 0.0))

    def arrivals(self, folder: str) -> Iterator[Arrivals]:
        """What has come into a folder. A batch counts as dealt with when the next one is asked for."""
        cursor, now = self._cursors[folder], time.time()
        if self._connection.mark(folder) == cursor.mark:
            if now - cursor.time > CURSOR_SECONDS:
                self._set_cursor(folder, Cursor(cursor.mark, now))
            return
        mark = self._connection.open(folder)
        if mark.validity != cursor.mark.validity:
            self._take_baseline(folder, Cursor(mark, now))
            return
        newest = None if self._folders.roles[folder] == "inbox" else NOTED_MESSAGES
        for number, batch in enumerate(batches(self._connection.search_between(cursor.mark.next_uid, mark, newest))):
            if number and self._connection.keep_open(folder).validity != mark.validity:
                return
            uids = [uid for uid in batch if not self._journal.is_noted(folder, uid)]  # some are, after a crash
            yield Arrivals(list(summarise(self._connection, uids)), mark.validity, cursor.time)
            self._set_cursor(folder, Cursor(Mark(mark.validity, batch[-1] + 1), cursor.time))
            self._journal.commit()
        self._set_cursor(folder, Cursor(mark, now))

    def follow(self, folder: str) -> None:
        """Catch up with any folder but the Inbox."""
        for arrivals in self.arrivals(folder):
            if self._folders.roles[folder] == "junk":
                self._arrive_in_junk(folder, arrivals)
            elif self._folders.roles[folder] == "sent":
                uids = [summary.uid for summary in arrivals.summaries]
                self._teacher.sent(head for _, head in read_headers(self._connection, uids))
            else:
                self._arrive_elsewhere(folder, arrivals.summaries)

    def settle_rescues(self) -> float | None:
        """Learn from mail that has left Junk. Returns the seconds since the newest copy whose original has not."""
        now, waiting = time.time(), []
        for known in self._journal.copied():
            if now - known.time > COPY_SECONDS:  # only a copy, such as a Sieve rule makes
                self._journal.set_status(known.key, "junk")
            else:
                waiting.append(known)
        rescued: set[bytes] = set()
        for batch in batches(waiting):
            in_junk = self._still_in_junk(batch)
            rescued |= self._teach_ham([known for known in batch if known.key not in in_junk])
        for key in rescued:
            self._journal.set_status(key, "kept")
        return min((now - known.time for known in waiting if known.key not in rescued), default=None)

    def _take_baseline(self, folder: str, cursor: Cursor) -> None:
        self._journal.forget_folder(folder)
        self._set_cursor(folder, cursor)
        role = self._folders.roles[folder]
        if role == "sent":
            return
        if role in ("inbox", "junk"):
            uids = self._connection.search(newest=NOTED_MESSAGES)
        else:  # a move of anything older is known by its age
            uids = self._connection.search_since(cursor.time - CLOCK_ERROR_SECONDS, NOTED_MESSAGES)
        for summary in summarise(self._connection, [uid for uid in uids if uid < cursor.mark.next_uid]):
            self._journal.note(folder, summary, "junk" if role == "junk" else "seen")
        self._journal.commit()

    def _arrive_in_junk(self, folder: str, arrivals: Arrivals) -> None:
        junked = []
        for summary, _, _, message in download(self._connection, arrivals.summaries):
            status: Status = "seen" if arrivals.is_old(summary) else "junk"
            known = self._journal.note(folder, summary, status, fingerprint(message))
            if known.status in ("seen", "judged", "kept"):
                # The keyword stays on a rescued message, whose second move is the user's.
                if known.status == "kept" or not summary.has(MOVED_KEYWORD):
                    junked.append(message)
                self._journal.set_status(known.key, "junk")
        self._teacher.label(junked, "spam")

    def _arrive_elsewhere(self, folder: str, summaries: Sequence[Summary]) -> None:
        suspects = []
        for summary in summaries:
            if (known := self._journal.recognise(summary)) and known.status == "junk":
                suspects.append(summary)
            else:
                self._journal.note(folder, summary, "seen")
        for mail in download(self._connection, suspects):
            known = self._journal.note(folder, mail.summary, "seen", fingerprint(mail.message))
            if known.status == "junk":
                self._journal.set_status(known.key, "copied")

    def _still_in_junk(self, messages: Sequence[Known]) -> set[bytes]:
        found: set[bytes] = set()
        for keys in self._visit(messages, in_junk=True):
            found.update(keys[uid] for uid in self._connection.among(list(keys), "UNDELETED"))
        return found

    def _teach_ham(self, messages: Sequence[Known]) -> set[bytes]:
        """Returns the keys of those that could still be found."""
        rescued = {}
        for keys in self._visit(messages, in_junk=False):
            for mail in download(self._connection, list(summarise(self._connection, list(keys)))):
                rescued[keys[mail.summary.uid]] = mail.message
        self._teacher.label(list(rescued.values()), "ham")
        return set(rescued)

    def _visit(self, messages: Sequence[Known], in_junk: bool) -> Iterator[dict[int, bytes]]:
        """Open each folder where these were seen, and give their keys by UID."""
        for folder, keys in self._journal.places(known.key for known in messages).items():
            is_wanted = (self._folders.roles[folder] == "junk") == in_junk
            if is_wanted and self._connection.open(folder).validity == self._cursors[folder].mark.validity:
                yield keys

    def _set_cursor(self, folder: str, cursor: Cursor) -> None:
        self._cursors[folder] = cursor
        self._journal.set_cursor(folder, cursor)
