"""A child of the supervisor: it serves the mail listeners, the mailboxes or the page, and reports twice a second."""

import asyncio
import math
import os
import signal
import socket
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, suppress
from typing import NoReturn

import msgspec
import uvloop

from spamd.config import Config
from spamd.daemon.front_ends import Role, front_ends
from spamd.errors import SpamdError
from spamd.history.recorder import Recorder
from spamd.log import configure_logging, describe, log
from spamd.model.loading import Model
from spamd.servers.connections import SWEEP_SECONDS, Connections
from spamd.servers.listening import BACKLOG
from spamd.service import Outcome, Service
from spamd.status import Series, Tally

STOP, RETIRE = signal.SIGTERM, signal.SIGUSR1
REPORT_SECONDS = 0.5
STOP_SECONDS = 30.0  # for the messages in flight; the unit's TimeoutStopSec allows for it
# After a reload. Postfix cannot reconnect to a Milter within an SMTP session, so open connections are served out.
RETIRE_SECONDS = 3600.0


class Report(msgspec.Struct):
    """Totals since the worker began, so that a lost report costs nothing."""

    pid: int
    series: list[Series] = []
    connections: dict[str, int] = {}  # by listener
    mailboxes: list[dict[str, object]] = []
    problem: str = ""  # why the worker is giving up
    exit_code: int = 0


class Worker:
    def __init__(
        self, config: Config, model: Model, role: Role, sockets: Mapping[str, socket.socket], channel: socket.socket
    ) -> None:
        """`sockets` are by listener's name."""
        self._role = role
        self._recorder: Recorder | None = None
        self._config, self._model, self._sockets, self._channel = config, model, sockets, channel
        self._supervisor = os.getpid()  # this runs before the fork
        self._tally = Tally()
        self._connections: dict[str, Connections] = {}
        self._mailboxes: Callable[[], object] = list
        self._leaving = asyncio.Event()
        self._stopping = False
        self._leave_by = math.inf

    def run(self) -> NoReturn:
        code = os.EX_SOFTWARE
        try:
            uvloop.run(self._run())
        except Exception as error:
            code = error.exit_code if isinstance(error, SpamdError) else code
            self._report(str(error) if isinstance(error, SpamdError) else f"internal error: {describe(error)}", code)
        finally:
            os._exit(code)

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        configure_logging(self._config.log_format)
        loop.set_exception_handler(_log_unexpected)
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)  # a terminal sends them to all; the supervisor acts on them
        loop.add_signal_handler(STOP, self._leave, True)
        loop.add_signal_handler(RETIRE, self._leave, False)
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        if self._config.web:
            self._recorder = Recorder(self._config.web, self._config.state)
        jobs = {"mail": self._serve_listeners, "mailboxes": self._watch_mailboxes, "web": self._serve_page}
        finish = await jobs[self._role]()
        work = asyncio.create_task(self._finish_when_told(finish))
        next_sweep = 0.0
        while not work.done() and (now := time.monotonic()) < self._leave_by:
            self._report()
            if os.getppid() != self._supervisor:
                self._leave(True)
            if now >= next_sweep:
                next_sweep = now + SWEEP_SECONDS
                self._sweep()
            await asyncio.wait([work], timeout=REPORT_SECONDS)
        if work.done():
            work.result()
        else:
            log.warning("worker_left_early", connections=sum(len(each.clients) for each in self._connections.values()))
        self._report()
        os._exit(0)  # without waiting for a thread that is held by a locked store or a silent server

    def _leave(self, stopping: bool) -> None:
        self._stopping |= stopping or self._role != "mail"
        self._leave_by = min(self._leave_by, time.monotonic() + (STOP_SECONDS if self._stopping else RETIRE_SECONDS))
        self._leaving.set()

    async def _finish_when_told(self, finish: Callable[[], Awaitable[None]]) -> None:
        await self._leaving.wait()
        await finish()
        if self._recorder:
            await asyncio.to_thread(self._recorder.close)

    def _observe(self, outcome: Outcome) -> None:
        self._tally.observe(outcome)
        if self._recorder:
            self._recorder.observe(outcome)

    async def _serve_listeners(self) -> Callable[[], Awaitable[None]]:
        config, loop = self._config, asyncio.get_running_loop()
        service = Service(config, self._model)
        service.observers.append(self._observe)
        service.check_senders()
        factories = {}
        for front_end in (each for each in front_ends(config) if each.name in self._sockets):
            self._connections[front_end.name] = Connections(config.max_connections, front_end.idle_seconds)
            factories[front_end.name] = front_end.factory(service, self._connections[front_end.name])
        # Only now that nothing more can be wrong with the configuration.
        servers = [
            await loop.create_server(factory, sock=self._sockets[name], backlog=BACKLOG)
            for name, factory in factories.items()
        ]

        async def finish() -> None:
            for server in servers:
                server.close()
            await asyncio.gather(*(each.drain(lambda: not self._stopping) for each in self._connections.values()))
            await service.finish()

        return finish

    async def _watch_mailboxes(self) -> Callable[[], Awaitable[None]]:
        from spamd.imap.watching import Watchers

        loop = asyncio.get_running_loop()

        def observe(outcome: Outcome) -> None:
            loop.call_soon_threadsafe(self._observe, outcome)

        watchers = Watchers(self._config, self._model, observe)
        watchers.start()
        self._mailboxes = watchers.states
        return lambda: asyncio.to_thread(watchers.stop)

    async def _serve_page(self) -> Callable[[], Awaitable[None]]:
        from spamd.servers.web.server import serving
        from spamd.servers.web.site import Site

        assert self._recorder and self._config.web
        site = Site(self._config, self._config.web, self._model, self._recorder, self._tally)
        connections = self._connections["web"] = Connections(self._config.max_connections, self._config.idle_seconds)
        stack = AsyncExitStack()
        await stack.enter_async_context(serving(site, self._sockets["web"], connections))
        return stack.aclose

    def _sweep(self) -> None:
        for name, connections in self._connections.items():
            connections.sweep()
            if connections.turned_away:
                log.warning("too_many_connections", front_end=name, turned_away=connections.turned_away)
                connections.turned_away = 0

    def _report(self, problem: str = "", exit_code: int = 0) -> None:
        connections = {name: len(each.clients) for name, each in self._connections.items()}
        mailboxes = msgspec.to_builtins(self._mailboxes())
        report = Report(os.getpid(), self._tally.series(), connections, mailboxes, problem, exit_code)
        with suppress(OSError):  # the supervisor is behind, or gone
            self._channel.send(msgspec.json.encode(report))


def _log_unexpected(_: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
    """asyncio's own handler prints the error's text, which may quote mail."""
    error = context.get("exception")
    log.error("internal_error", problem=describe(error) if isinstance(error, BaseException) else context["message"])
