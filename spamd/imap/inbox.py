"""Judging what comes into the Inbox, and acting on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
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

    def sort_arrivals(self, arrivals: Arrivals) -> None:
        first_run = self.journal.first_run() or 0.0
        recent: list[Summary] = []
        for summary in arrivals.summaries:
            if (summary.time >= first_run and not arrivals.is_old(summary)) or self.journal.recognise(summary):
                recent.append(summary)
            else:
                self.journal.note(INBOX, summary, "seen")
        twins = set(self._judged.values())  # a copy that was waiting beside its twin is no rescue

        def is_new(summary: Summary, known: Known) -> bool:
            if known.status == "seen" or known.key in twins:
                twins.add(known.key)
                return summary.time >= first_run and not arrivals.is_old(summary)
            if known.status in ("junk", "judged"):  # it has come back, which only a person makes it do
                self.journal.set_status(known.key, "copied" if known.status == "junk" else "kept")
            return False

        self._sort(recent, arrivals.validity, is_new)

    def sort_since(self, when: float) -> None:
        """Judge the mail that has been there since `when`, again if need be, unless a person put it there."""
        validity = self.journal.cursors()[INBOX].mark.validity
        self.connection.open(INBOX)
        for batch in batches([uid for uid in self.connection.search_since(when) if uid not in self._judged]):
            if self.connection.open(INBOX).validity != validity:
                return
            twins = set(self._judged.values())
            summaries = [summary for summary in summarise(self.connection, batch) if summary.time >= when]
            self._sort(
                summaries,
                validity,
                lambda _, known, twins=twins: known.status in ("seen", "judged") or known.key in twins,
            )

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
                yield mail

    def _carry_out(self, plan: Plan, keys: dict[int, bytes], validity: int) -> set[int]:
        if self.mover is None:
            return set(keys)
        if plan.folder:
            return self.mover.move(keys, INBOX, validity, plan.folder, plan.reason)
        try:
            if plan.keyword and self.connection.open(INBOX, writable=True).validity == validity:
                return set(keys) if self.connection.add_keyword(list(keys), plan.keyword) else set()
        except RefusedError:
            pass
        return set()
