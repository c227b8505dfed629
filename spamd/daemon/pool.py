"""The supervisor's children: forking them, hearing their reports, and noticing those that die or hang."""

import gc
import os
import signal
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import msgspec

from spamd.daemon.front_ends import Role
from spamd.daemon.generation import Generation
from spamd.daemon.worker import Report, Worker
from spamd.log import log
from spamd.status import Series, Tally

MAX_REPORT_BYTES = 1024 * 1024  # more than a datagram can carry
STUCK_GRACE_SECONDS = 5.0  # of silence beyond a message's deadline


class Closable(Protocol):
    def close(self) -> None: ...


@dataclass
class Child:
    pid: int
    generation: Generation | None  # None once it has been told to leave
    role: Role
    patience_seconds: float
    silent_seconds: float = 0.0
    report: Report | None = None

    @property
    def ready(self) -> bool:
        return self.report is not None and not self.report.problem


class Pool:
    def __init__(self) -> None:
        self.children: dict[int, Child] = {}
        self.reports, self._channel = socket.socketpair(type=socket.SOCK_DGRAM)
        self.reports.setblocking(False)
        self._channel.setblocking(False)
        self._departed: list[Series] = []

    def of(self, generation: Generation) -> list[Child]:
        return [child for child in self.children.values() if child.generation is generation]

    def fork(self, generation: Generation, role: Role, unwanted: Iterable[Closable]) -> None:
        """The child closes what is `unwanted`. Raises OSError."""
        sockets = generation.sockets_for(role)
        others = [listener for name, listener in generation.sockets.items() if name not in sockets]
        worker = Worker(generation.config, generation.model, role, sockets, self._channel)
        gc.freeze()  # a collection in the child would write to, and so copy, every page of objects
        # Held back until the child has handlers of its own.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            if (pid := os.fork()) == 0:
                signal.set_wakeup_fd(-1)
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for thing in (self.reports, *unwanted, *others):
                    thing.close()
                worker.run()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            gc.unfreeze()
        patience = generation.config.deadline_seconds + STUCK_GRACE_SECONDS
        self.children[pid] = Child(pid, generation, role, patience)

    def dismiss(self, children: Iterable[Child], how: signal.Signals) -> None:
        for child in children:
            child.generation = None
            os.kill(child.pid, how)

    def read_reports(self) -> None:
        with suppress(BlockingIOError):
            while True:
                report = msgspec.json.decode(self.reports.recv(MAX_REPORT_BYTES), type=Report)
                if child := self.children.get(report.pid):
                    child.report, child.silent_seconds = report, 0.0

    def reap(self) -> Iterator[tuple[Child, str]]:
        """The children that ended without being told to, and why."""
        for child in list(self.children.values()):
            pid, status = os.waitpid(child.pid, os.WNOHANG)
            if pid:
                self.read_reports()  # its last words
                del self.children[pid]
                report = child.report or Report(pid)
                self._departed = Tally([*self._departed, *report.series]).series()
                if child.generation:
                    code = os.waitstatus_to_exitcode(status)
                    yield child, report.problem or (signal.strsignal(-code) if code < 0 else "") or f"exit code {code}"

    def kill_stuck(self, seconds_passed: float) -> None:
        for child in self.children.values():
            child.silent_seconds += seconds_passed
            if child.silent_seconds > child.patience_seconds:
                log.error("worker_stuck", pid=child.pid, silent_seconds=child.silent_seconds)
                child.silent_seconds = 0.0
                os.kill(child.pid, signal.SIGKILL)

    def series(self) -> list[Series]:
        """Of all children, past and present."""
        living = [series for child in self.children.values() if child.report for series in child.report.series]
        return Tally([*self._departed, *living]).series()
