"""Judging for the network front ends, on an event loop: a deadline, one log line, and a decision whatever fails."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from spamd.config import Config
from spamd.envelope import UNAUTHENTICATED, Authentication, Envelope
from spamd.errors import StoreError
from spamd.learning.contacts import learn_sent, read_sent
from spamd.learning.store import Store
from spamd.log import describe, log
from spamd.mail.apart import ParseFailed, parse_apart
from spamd.mail.message import Message, parse
from spamd.model.loading import Model
from spamd.policy import SKIPPED, UNSCANNED, Decision, decide, possible_actions, reason_names
from spamd.scanner import Scanner

# Up to here parsing costs less than a fork would. Larger messages are parsed in a process of their own.
INLINE_BYTES = 512 * 1024
MAX_PARSERS = 2  # such processes at once: each may take several times its message's size
MAX_PENDING_WRITES = 1_000  # while the store is locked; later ones are dropped

Result = TypeVar("Result")


class Outcome(NamedTuple):
    envelope: Envelope
    message: Message | None  # None when it was not scanned
    decision: Decision
    seconds: float


class Authenticator(Protocol):
    async def check(self, raw: bytes, message: Message, envelope: Envelope) -> Authentication: ...


class Service:
    def __init__(self, config: Config, model: Model) -> None:
        self.config = config
        self.scanner = Scanner(config, model, warn=lambda problem: log.warning("store_unusable", problem=problem))
        self.authenticator: Authenticator | None = None
        self.observers: list[Callable[[Outcome], None]] = []  # told of every message; must not block
        self.counts: Counter[str] = Counter()  # by action
        self._log = log.bind()  # `log` itself finds its logger anew for every line
        self._own_id = config.dns.own_id if config.dns else ""
        self._actions = cache(partial(possible_actions, config))  # by front end
        self._parsers = ThreadPoolExecutor(MAX_PARSERS, "parse")
        self._writer = ThreadPoolExecutor(1, "store")
        self._tasks: set[asyncio.Task[None]] = set()

    def check_senders(self) -> None:
        """From now on, if there is a `dns:` section. Call this after any fork."""
        if self.config.dns:
            from spamd.auth.checker import Checker

            self.authenticator = Checker(self.config.dns)

    def submit(self, raw: bytes, envelope: Envelope, done: Callable[[Decision], object]) -> None:
        """Call `done` exactly once: at once for a small message with nothing to wait for, else later."""
        began = time.perf_counter()
        if envelope.logged_in:
            if len(self._tasks) < MAX_PENDING_WRITES:
                self._start(self._remember_sent(raw[:INLINE_BYTES], envelope))
            done(self._report(envelope, None, SKIPPED, began).decision)
        elif len(raw) > INLINE_BYTES or self.authenticator:
            self._start(self._judge_later(raw, envelope, done, began))
        else:
            try:
                message = parse(raw)
                decision = self._decide(message, envelope, UNAUTHENTICATED)
            except Exception as error:
                done(self._report(envelope, None, UNSCANNED, began, describe(error)).decision)
            else:
                done(self._report(envelope, message, decision, began).decision)

    async def judge(self, raw: bytes, envelope: Envelope) -> Decision:
        decided: asyncio.Future[Decision] = asyncio.get_running_loop().create_future()
        self.submit(raw, envelope, lambda decision: None if decided.cancelled() else decided.set_result(decision))
        return await decided

    async def examine(self, raw: bytes, envelope: Envelope, began: float | None = None) -> Outcome:
        """Like `judge`, for a caller that also wants the message as it was read."""
        began = began or time.perf_counter()
        deadline = asyncio.get_running_loop().time() + self.config.deadline_seconds
        try:
            message = await self.read(raw)
            decision = self._decide(message, envelope, await self._authenticate(raw, message, envelope, deadline))
        except Exception as error:
            return self._report(envelope, None, UNSCANNED, began, _problem(error))
        return self._report(envelope, message, decision, began)

    async def read(self, raw: bytes) -> Message:
        """Parse without holding up the loop. Raises TimeoutError or ParseFailed."""
        if len(raw) <= INLINE_BYTES:
            return parse(raw)
        seconds = self.config.deadline_seconds
        async with asyncio.timeout(seconds):
            return await asyncio.get_running_loop().run_in_executor(self._parsers, parse_apart, raw, seconds)

    async def write(self, change: Callable[[Store], Result]) -> Result:
        """Change the corrections store off the loop. Raises StoreError."""

        def run() -> Result:
            with closing(Store.for_writing(self.config.state)) as store:
                return change(store)

        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    async def finish(self) -> None:
        """Wait for the scans and writes under way."""
        await asyncio.gather(*self._tasks)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _judge_later(
        self, raw: bytes, envelope: Envelope, done: Callable[[Decision], object], began: float
    ) -> None:
        done((await self.examine(raw, envelope, began)).decision)

    async def _authenticate(self, raw: bytes, message: Message, envelope: Envelope, deadline: float) -> Authentication:
        """The sender runs the name servers that are asked, so their failure must cost only the checks."""
        if self.authenticator:
            try:
                async with asyncio.timeout_at(deadline):
                    return await self.authenticator.check(raw, message, envelope)
            except Exception as error:
                log.warning("dns_checks_skipped", queue_id=envelope.queue_id, problem=_problem(error))
        return UNAUTHENTICATED

    def _decide(self, message: Message, envelope: Envelope, authentication: Authentication) -> Decision:
        decision = decide(self.scanner.scan(message, authentication), self._actions(envelope.front_end))
        if headers := authentication.headers:
            return msgspec.structs.replace(decision, headers=decision.headers + headers)
        return decision

    async def _remember_sent(self, raw: bytes, envelope: Envelope) -> None:
        sent = read_sent(raw, envelope.sender, envelope.recipients)
        del raw  # a locked store may keep many of these waiting
        try:
            await self.write(lambda store: learn_sent(store, [sent]))
        except StoreError as error:
            log.warning("correspondents_not_learnt", problem=str(error))

    def _report(
        self, envelope: Envelope, message: Message | None, decision: Decision, began: float, problem: str = ""
    ) -> Outcome:
        seconds = time.perf_counter() - began
        if self._own_id:
            decision = msgspec.structs.replace(decision, own_id=self._own_id)
        self.counts[decision.action] += 1
        verdict = decision.verdict
        line: dict[str, object] = {
            "front_end": envelope.front_end,
            "queue_id": envelope.queue_id,
            "action": decision.action,
            "score": verdict and verdict.score,
            "ms": int(100_000 * seconds) / 100,
        }
        if verdict:
            line["verdict"], line["tests"] = verdict.verdict, ",".join(reason_names(verdict))
        if problem:
            self._log.error("message", **line, problem=problem, unscanned_total=self.counts["unscanned"])
        else:
            self._log.info("message", **line)
        outcome = Outcome(envelope, message, decision, seconds)
        for observer in self.observers:
            try:
                observer(outcome)
            except Exception as error:
                log.error("observer_failed", problem=describe(error))
        return outcome


def _problem(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "missed the deadline"
    return str(error) if isinstance(error, ParseFailed) else describe(error)
