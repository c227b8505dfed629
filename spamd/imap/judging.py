"""Scoring an account's mail, and what each score means for a message."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from spamd.config import Config
from spamd.config.imap import Account
from spamd.envelope import UNAUTHENTICATED, Envelope
from spamd.imap.download import WHOLE_BYTES, Mail
from spamd.imap.journal import Reason, state_dir
from spamd.imap.summaries import BATCH_MESSAGES, MOVED_KEYWORD, SPAM_KEYWORD, UNSURE_KEYWORD, Summary
from spamd.log import describe, log
from spamd.mail.message import Message
from spamd.model.loading import Model
from spamd.scanner import Scanner
from spamd.service import Authenticator
from spamd.terminal import printable
from spamd.verdict import Verdict, one_decimal

FRONT_END = "imap"


class Judged(NamedTuple):
    summary: Summary
    whole: bool
    message: Message
    verdict: Verdict | None  # None after a failure of ours, which leaves the message alone
    seconds: float
    problem: str = ""

    def __str__(self) -> str:
        """One line that is safe on a terminal."""
        score = one_decimal(self.verdict.score) if self.verdict else "-"
        return printable(f"{score:>6}  {self.message.sender}  {self.message.subject}")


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
        self._checker: Authenticator | None = None
        if config.dns:
            from spamd.auth.checker import Checker

            # One provider's id means nothing in another's mailbox, where any sender could write it.
            trusted_ids = (account.trusted_id,) if account.trusted_id else config.dns.trusted_ids
            self._checker = Checker(msgspec.structs.replace(config.dns, trusted_ids=trusted_ids))

    def judge(self, mails: Iterable[Mail]) -> Iterator[Judged]:
        for group in _groups(mails):
            yield from asyncio.run(self._judge_together(group))

    async def _judge_together(self, mails: list[Mail]) -> list[Judged]:
        """Side by side, so that slow DNS costs a backlog one time-out a group."""
        return await asyncio.gather(*map(self._judge_one, mails))

    async def _judge_one(self, mail: Mail) -> Judged:
        began, verdict, problem, authentication = time.perf_counter(), None, "", UNAUTHENTICATED
        try:
            if self._checker:
                authentication = await self._checker.check(
                    mail.raw, mail.message, Envelope(FRONT_END, whole=mail.whole)
                )
            verdict = self._scanner.scan(mail.message, authentication)
        except Exception as error:
            problem = describe(error)
        return Judged(mail.summary, mail.whole, mail.message, verdict, time.perf_counter() - began, problem)


def _groups(mails: Iterable[Mail]) -> Iterator[list[Mail]]:
    group: list[Mail] = []
    for mail in mails:
        group.append(mail)
        if len(group) == BATCH_MESSAGES or len(mail.raw) > WHOLE_BYTES:  # only one large message is held at a time
            yield group
            group = []
    if group:
        yield group
