"""Judging what comes into the Inbox, and acting on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from spamd.config.imap import Account
from spamd.imap.connection import Connection, RefusedError
from spamd.imap.download import Mail, download
from spamd.imap.folders import INBOX
from spamd.imap.journal import Journal, Known
from spamd.imap.judging import Judge, Judged, Plan, plan_for
from spamd.imap.moving import Mover
from spamd.imap.summaries import Summary, batches, summarise
from spamd.imap.tracking import Arrivals
from spamd.learning.fingerprints import fingerprint

Report = Callable[[Judged, Plan, bytes], None]  # with what was done, and the message's key


@dataclass
class InboxSorter:
    """For one turn of the journal."""

    account: Account
    connection: Connection
    journal: Journal
    junk: str | None
    judge: Judge
    mover: Mover | None  # None in a dry run
    report: Report
    _judged: dict[int, bytes] = field(default_factory=dict)  # keys by UID
    _judged_keys: set[bytes] = field(default_factory=set)  # a copy that waited beside one of these is no rescue

    def sort_arrivals(self, arrivals: Arrivals) -> None:
        first_run = self.journal.first_run() or 0.0

        def is_delivery(summary: Summary) -> bool:
            return summary.time >= first_run and not arrivals.is_old(summary)

        def is_due(summary: Summary, known: Known) -> bool:
            if known.status == "seen" or known.key in self._judged_keys:
                return is_delivery(summary)
            if known.status in ("junk", "judged"):  # it has come back, which only a person makes it do
                self.journal.set_status(known.key, "copied" if known.status == "junk" else "kept")
            return False

        worth_reading = []
        for summary in arrivals.summaries:
            if is_delivery(summary) or self.journal.recognise(summary):
                worth_reading.append(summary)
            else:
                self.journal.note(INBOX, summary, "seen")
        self._sort(worth_reading, arrivals.validity, is_due)

    def sort_since(self, when: float) -> None:
        """Judge the mail that has been there since `when`, again if need be, unless a person put it back."""

        def is_due(_: Summary, known: Known) -> bool:
            return known.status in ("seen", "judged") or known.key in self._judged_keys

        mark = self.journal.cursors()[INBOX].mark
        self.connection.open(INBOX)
        uids = [uid for uid in self.connection.search_since(when) if uid < mark.next_uid and uid not in self._judged]
        for batch in batches(uids):
            if self.connection.keep_open(INBOX).validity != mark.validity:
                return
            summaries = [summary for summary in summarise(self.connection, batch) if summary.time >= when]
            self._sort(summaries, mark.validity, is_due)
            self.journal.commit()

    def _sort(self, summaries: Sequence[Summary], validity: int, is_due: Callable[[Summary, Known], bool]) -> None:
        groups: dict[Plan, list[Judged]] = defaultdict(list)
        for judged in self.judge.judge(self._due(download(self.connection, summaries), is_due)):
            groups[plan_for(judged, self.account, self.junk)].append(judged)
        # Keywords first: a move saves the whole batch as judged.
        for plan in sorted(groups, key=lambda plan: plan.folder is not None):
            keys = {judged.summary.uid: self._judged[judged.summary.uid] for judged in groups[plan]}
            done = self._carry_out(plan, keys, validity)
            for judged in groups[plan]:
                self.report(judged, plan if judged.summary.uid in done else Plan(), keys[judged.summary.uid])

    def _due(self, mails: Iterable[Mail], is_due: Callable[[Summary, Known], bool]) -> Iterator[Mail]:
        for mail in mails:
            known = self.journal.note(INBOX, mail.summary, "seen", fingerprint(mail.message))
            if is_due(mail.summary, known):
                if known.status == "seen":
                    self.journal.set_status(known.key, "judged")
                self._judged[mail.summary.uid] = known.key
                self._judged_keys.add(known.key)
                yield mail

    def _carry_out(self, plan: Plan, keys: dict[int, bytes], validity: int) -> set[int]:
        if self.mover is None:
            return set(keys)
        if plan.folder:
            return self.mover.move(keys, INBOX, validity, plan.folder, plan.reason)
        with suppress(RefusedError):  # the Inbox is read-only
            if plan.keyword and self.connection.keep_open(INBOX, writable=True).validity == validity:
                return set(keys) if self.connection.add_keyword(list(keys), plan.keyword) else set()
        return set()
