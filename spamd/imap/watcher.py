"""Watching one account: catch up, wait for news, and connect again after any failure."""

import threading
import time
from collections.abc import Callable
from typing import Literal

import msgspec

from spamd.config import Config
from spamd.config.imap import Account
from spamd.envelope import Envelope
from spamd.errors import SpamdError, UnavailableError
from spamd.imap.checks import fate_of_spam
from spamd.imap.connection import DAY_SECONDS, Connection, DroppedError, LoginRefusedError, Mark, RefusedError, connect
from spamd.imap.folders import INBOX, Folders
from spamd.imap.inbox import InboxSorter
from spamd.imap.journal import Journal
from spamd.imap.judging import FRONT_END, Judge, Judged, Plan
from spamd.imap.moving import Mover
from spamd.imap.refiling import reference
from spamd.imap.teaching import Teacher
from spamd.imap.tracking import Tracker
from spamd.log import describe, log
from spamd.model.loading import Model
from spamd.policy import UNSCANNED, Decision, reason_names
from spamd.service import Outcome

# The first and the longest wait before connecting again. The wait doubles with each failure in a row.
RETRY_SECONDS = (1.0, 120.0)
LOGIN_RETRY_SECONDS = (300.0, 3_600.0)  # providers lock an account after a few wrong passwords
MIN_RECHECK_SECONDS = 0.2  # for the second half of a rescue

Preview = Callable[[Account, Judged, Plan], None]
State = Literal["connecting", "watching", "retrying", "login_failed", "stopped"]


class AccountState(msgspec.Struct, frozen=True):
    name: str
    state: State
    detail: str = ""  # what happens to spam, or what is wrong and how to mend it
    last_success: float | None = None  # when the mailbox was last caught up with, in seconds since 1970


class Watcher:
    """`state`, `failure` and `stop` are for any thread, and the rest for one."""

    def __init__(
        self,
        config: Config,
        account: Account,
        model: Model,
        observe: Callable[[Outcome], None] | None = None,
        since: float | None = None,
        preview: Preview | None = None,
    ) -> None:
        """With `preview` this is a dry run, which tells it of each plan and changes nothing."""
        self._config, self._account, self._observe, self._since, self._preview = (
            config,
            account,
            observe,
            since,
            preview,
        )
        self._judge = Judge(config, account, model)
        self._teacher = Teacher(config, account, dry_run=preview is not None)
        self._log = log.bind(account=account.title)
        self._stopping = threading.Event()
        self._connection: Connection | None = None
        self._retry_seconds = self._prune_at = 0.0
        self._inbox_mark: Mark | None = None
        self.state = AccountState(account.title, "connecting")
        self.failure: Exception | None = None

    def run(self, once: bool = False) -> None:
        """Until `stop`, or with `once` until the mailbox is caught up with or that has failed."""
        journal = None
        while not self._stopping.is_set():
            try:
                journal = journal or Journal(self._config, self._account, scratch=self._preview is not None)
                with connect(self._account) as self._connection:
                    self._watch(self._connection, journal, once)
            except Exception as error:
                if not self._stopping.is_set():
                    self._note_failure(error)
            if once or self._stopping.wait(self._retry_seconds):
                break
        if journal:
            journal.close()
        self.state = msgspec.structs.replace(self.state, state="stopped")

    def stop(self) -> None:
        self._stopping.set()
        if self._connection:
            self._connection.interrupt()

    def _watch(self, connection: Connection, journal: Journal, once: bool) -> None:
        sweep_at = 0.0
        while not self._stopping.is_set():
            if everywhere := time.monotonic() >= sweep_at:
                folders = connection.folders(self._account)
                sweep_at = time.monotonic() + self._account.poll_seconds
            recheck = self._catch_up(connection, journal, folders, everywhere)
            if once:
                return
            seconds = max(sweep_at - time.monotonic(), 0)
            if recheck is not None:
                seconds = min(seconds, max(recheck, MIN_RECHECK_SECONDS))
            if not connection.offers("IDLE"):
                self._stopping.wait(seconds)
            elif connection.keep_open(INBOX) == self._inbox_mark:
                connection.idle(seconds)

    def _catch_up(self, connection: Connection, journal: Journal, folders: Folders, everywhere: bool) -> float | None:
        """Returns how soon to look again, if a rescue seems to be under way."""
        with journal.turn(self._stopping):
            if time.monotonic() >= self._prune_at:
                journal.prune()
                self._prune_at = time.monotonic() + DAY_SECONDS
            tracker = Tracker(connection, journal, folders, self._teacher)
            tracker.update_folders()
            mover = None if self._preview else Mover(connection, journal, folders)
            if mover:
                mover.resume()
            # The Inbox last: the other folders decide what an arrival there means, and its score.
            self._follow(tracker, folders.having("junk", "sent"))
            if everywhere:
                self._follow(tracker, folders.having("archive", "all", "other"))
            sorter = InboxSorter(self._account, connection, journal, folders.junk, self._judge, mover, self._report)
            for arrivals in tracker.arrivals(INBOX):
                sorter.sort_arrivals(arrivals)
            if self._since is not None:
                sorter.sort_since(self._since)
                self._since = None
            recheck = tracker.settle_rescues()
            self._inbox_mark = journal.cursors()[INBOX].mark
        self._note_success(folders, mover.problem if mover else "")
        return recheck

    def _follow(self, tracker: Tracker, folders: list[str]) -> None:
        for folder in folders:
            try:
                tracker.follow(folder)
            except RefusedError:  # it has just been deleted, or is someone else's
                continue

    def _report(self, judged: Judged, plan: Plan, key: bytes) -> None:
        if self._preview:
            self._preview(self._account, judged, plan)
            return
        envelope, verdict = Envelope(FRONT_END, reference(self._account, key), whole=judged.whole), judged.verdict
        line = {"front_end": FRONT_END, "queue_id": envelope.queue_id, "ms": round(1000 * judged.seconds, 2)}
        if verdict is None:
            self._log.error("message", **line, action="unscanned", score=None, problem=judged.problem)
            outcome = Outcome(envelope, None, UNSCANNED, judged.seconds)
        else:
            line["action"] = "move" if plan.folder else "keyword" if plan.keyword else "leave"
            tests = ",".join(reason_names(verdict))
            self._log.info("message", **line, score=verdict.score, verdict=verdict.verdict, tests=tests)
            outcome = Outcome(
                envelope, judged.message, Decision("move" if plan.folder else "tag", verdict), judged.seconds
            )
        try:
            if self._observe:
                self._observe(outcome)
        except Exception as error:
            self._log.error("observer_failed", problem=describe(error))

    def _note_success(self, folders: Folders, problem: str) -> None:
        state: State = "retrying" if problem else "watching"
        detail = problem or fate_of_spam(self._account, folders)
        if (state, detail) != (self.state.state, self.state.detail):
            level = self._log.error if problem else self._log.info if folders.junk else self._log.warning
            level(f"imap_{state}", detail=detail)
        self.state, self._retry_seconds = AccountState(self.state.name, state, detail, time.time()), 0.0
        self.failure = UnavailableError(problem) if problem else None

    def _note_failure(self, error: Exception) -> None:
        state: State = "login_failed" if isinstance(error, LoginRefusedError) else "retrying"
        first, longest = LOGIN_RETRY_SECONDS if state == "login_failed" else RETRY_SECONDS
        self._retry_seconds = min(max(2 * self._retry_seconds, first), longest)
        detail = str(error) if isinstance(error, SpamdError) else f"internal error: {describe(error)}"
        level = self._log.warning if isinstance(error, DroppedError) else self._log.error
        level(f"imap_{state}", detail=detail, retry_seconds=self._retry_seconds)
        self.state = msgspec.structs.replace(self.state, state=state, detail=detail)
        self.failure = error
