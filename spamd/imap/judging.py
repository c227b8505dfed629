"""Scoring an account's mail, and what each score means for a message."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from spamd.config import Config
from spamd.config.imap import Account
from spamd.envelope import UNAUTHENTICATED
from spamd.imap.download import Mail
from spamd.imap.journal import Reason, state_dir
from spamd.imap.summaries import MOVED_KEYWORD, SPAM_KEYWORD, UNSURE_KEYWORD, Summary
from spamd.log import describe, log
from spamd.mail.message import Message
from spamd.model.loading import Model
from spamd.scanner import Scanner
from spamd.verdict import Verdict

FRONT_END = "imap"


class Judged(NamedTuple):
    summary: Summary
    whole: bool
    message: Message
    verdict: Verdict | None  # None after a failure of ours, which leaves the message alone
    seconds: float
    problem: str = ""


class Plan(NamedTuple):
    """At most one of a folder and a keyword."""

    folder: str | None = None
    reason: Reason = "spam"
    keyword: str | None = None


def plan_for(judged: Judged, account: Account, junk: str | None) -> Plan:
    verdict = judged.verdict
    if verdict is None or judged.summary.has(r"\Answered", r"\Flagged", MOVED_KEYWORD):
        return Plan()
    if verdict.score >= account.move_at:
        return Plan(junk) if junk and account.move else Plan(keyword=SPAM_KEYWORD)
    if verdict.verdict != "ham":
        return Plan(keyword=UNSURE_KEYWORD)
    return Plan(account.categories.get(verdict.category or "") if account.move else None, "category")


class Judge:
    """For one thread."""

    def __init__(self, config: Config, account: Account, model: Model) -> None:
        own = msgspec.structs.replace(config, state_dir=state_dir(config, account))
        self._scanner = Scanner(own, model, warn=lambda problem: log.warning("store_unusable", problem=problem))

    def judge(self, mails: Iterable[Mail]) -> Iterator[Judged]:
        for mail in mails:
            began, verdict, problem = time.perf_counter(), None, ""
            try:
                verdict = self._scanner.scan(mail.message, UNAUTHENTICATED)
            except Exception as error:
                problem = describe(error)
            yield Judged(mail.summary, mail.whole, mail.message, verdict, time.perf_counter() - began, problem)
