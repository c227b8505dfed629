"""The main process of `spamd serve`. It handles no mail and runs no thread or event loop, so it is safe to fork.

A reload starts a new generation of workers beside the old one, on the same sockets. Only when all of them are ready
are the old ones retired; if one fails, the new ones go instead.
"""

import os
import resource
import select
import signal
import socket
import time
from collections import Counter
from collections.abc import Callable
from typing import get_args

import msgspec

from spamd import __version__
from spamd.config import Config
from spamd.daemon.front_ends import Role
from spamd.daemon.generation import Generation
from spamd.daemon.pool import Child, Pool
from spamd.daemon.systemd import notify
from spamd.daemon.worker import RETIRE, STOP
from spamd.errors import SpamdError
from spamd.history.store import delete_history
from spamd.log import configure_logging, describe, log
from spamd.status import REWRITE_SECONDS, Listener, Status, process_tag, write_status

TICK_SECONDS = 0.5  # also the pause before a lost worker is replaced, which keeps a crash loop slow
MAX_OPEN_FILES = 1 << 16


class Supervisor:
    def __init__(self, read_config: Callable[[], Config]) -> None:
        self._read_config = read_config
        self._pool = Pool()
        self._current: Generation | None = None
        self._candidate: Generation | None = None
        self._reload_wanted = self._stopping = False
        self._failure: SpamdError | None = None
        self._status = Status(
            version=__version__, pid=os.getpid(), process_tag=process_tag(os.getpid()), started=time.time()
        )
        self._written: tuple[Status | None, float] = None, 0.0
        self._write_problem = ""
        self._signals, self._signal_sink = socket.socketpair()

    def run(self) -> None:
        """Until SIGTERM or SIGINT. Raises SpamdError if the daemon cannot start."""
        self._signal_sink.setblocking(False)
        signal.set_wakeup_fd(self._signal_sink.fileno())
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGCHLD):
            signal.signal(number, lambda *_: None)
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MAX_OPEN_FILES)), hard))
        config = self._read_config()
        configure_logging(config.log_format)
        self._start(config)
        next_tick = time.monotonic() + TICK_SECONDS
        while self._pool.children or not self._stopping:
            wait = max(next_tick - time.monotonic(), 0)
            if self._signals in select.select([self._signals, self._pool.reports], [], [], wait)[0]:
                self._obey(self._signals.recv(1024))
            self._pool.read_reports()
            for child, problem in self._pool.reap():
                self._lose(child, problem)
            if self._candidate and all(child.ready for child in self._pool.of(self._candidate)):
                self._promote(self._candidate)
            if self._reload_wanted and not self._candidate and not self._stopping:
                self._reload()
            if time.monotonic() >= next_tick:
                self._tick()
                next_tick = time.monotonic() + TICK_SECONDS
        if self._failure:
            raise self._failure
        self._status.stopped = True
        self._publish()
        totals = msgspec.structs.replace(self._status, series=self._pool.series())
        log.info("stopped", **{series.action: totals.count(series.action) for series in totals.series})

    def _obey(self, signals: bytes) -> None:
        if signal.SIGTERM in signals or signal.SIGINT in signals:
            self._stop()
        self._reload_wanted |= signal.SIGHUP in signals

    def _tick(self) -> None:
        notify("WATCHDOG=1")
        # Counted in ticks, so that time for which the whole machine stood still is not held against a worker.
        self._pool.kill_stuck(TICK_SECONDS)
        if self._current and not self._stopping:
            try:
                self._staff(self._current)
            except OSError as error:
                log.error("worker_not_started", problem=error.strerror)
        self._publish()

    def _start(self, config: Config) -> None:
        generation = Generation(config)
        generation.listen(self._current)
        self._candidate = generation
        self._staff(generation)

    def _staff(self, generation: Generation) -> None:
        unwanted = [other for other in (self._current, self._candidate) if other and other is not generation]
        for role in get_args(Role):
            # Two watchers would both move the same mail, so a new one waits until the last has gone.
            present = self._pool.children.values() if role == "mailboxes" else self._pool.of(generation)
            for _ in range(generation.wanted(role) - sum(child.role == role for child in present)):
                self._pool.fork(generation, role, unwanted)

    def _reload(self) -> None:
        self._reload_wanted = False
        notify("RELOADING=1")
        try:
            self._start(self._read_config())
        except Exception as error:
            self._refuse_reload(str(error) if isinstance(error, SpamdError | OSError) else describe(error))

    def _promote(self, generation: Generation) -> None:
        previous, self._current, self._candidate = self._current, generation, None
        configure_logging(generation.config.log_format)
        if previous:
            self._retire(previous)
            self._status.reload_tried, self._status.reload_problem = time.time(), ""
        if not generation.config.web:
            try:
                delete_history(generation.config.state)
            except OSError as error:
                log.warning("history_not_deleted", problem=f"{error.filename}: {error.strerror}")
        self._publish()
        listeners = {front_end.name: front_end.listen for front_end in generation.front_ends}
        log.info("reloaded" if previous else "ready", **listeners, workers=self._workers())
        notify("READY=1\nSTATUS=Serving")

    def _refuse_reload(self, problem: str) -> None:
        if self._candidate:
            self._retire(self._candidate)
        self._candidate = None
        self._status.reload_tried, self._status.reload_problem = time.time(), problem
        self._publish()
        log.error("reload_failed", problem=problem, outcome="the old configuration and model stay in use")
        notify(f"READY=1\nSTATUS=Serving the old configuration: {' '.join(problem.split())}")

    def _retire(self, generation: Generation) -> None:
        self._pool.dismiss(self._pool.of(generation), RETIRE)
        generation.close()

    def _lose(self, child: Child, problem: str) -> None:
        if child.generation is not self._candidate:
            self._status.workers_lost += 1
            log.error("worker_lost", pid=child.pid, problem=problem)
        elif self._current:
            self._refuse_reload(problem)
        else:
            self._failure = SpamdError(problem)
            self._failure.exit_code = (child.report and child.report.exit_code) or os.EX_SOFTWARE
            self._stop()

    def _stop(self) -> None:
        notify("STOPPING=1")
        self._pool.dismiss(self._pool.children.values(), STOP)
        for generation in filter(None, (self._current, self._candidate)):
            generation.close()
        self._stopping, self._candidate = True, None

    def _workers(self) -> list[int]:
        return [child.pid for child in self._pool.of(self._current) if child.ready] if self._current else []

    def _publish(self) -> None:
        if self._current is None:
            return
        reports = [child.report for child in self._pool.children.values() if child.report]
        serving = Counter(child.role for child in self._pool.of(self._current) if child.ready)
        connections = sum((Counter(report.connections) for report in reports), Counter[str]())
        status = msgspec.structs.replace(
            self._status,
            workers=self._workers(),
            listeners=[
                Listener(each.name, each.listen, serving[each.role], connections[each.name])
                for each in self._current.front_ends
            ],
            mailboxes=[mailbox for report in reports for mailbox in report.mailboxes],
            series=self._pool.series(),
        )
        if status == self._written[0] and time.monotonic() - self._written[1] < REWRITE_SECONDS:
            return
        self._written = status, time.monotonic()
        try:
            write_status(self._current.config.state, status)
            self._write_problem = ""
        except OSError as error:
            if (problem := f"{self._current.config.state}: {error.strerror}") != self._write_problem:
                log.warning("status_not_written", problem=problem)
            self._write_problem = problem
