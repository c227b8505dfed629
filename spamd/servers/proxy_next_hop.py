"""The proxy's connection to the mail server behind it: one command, then its reply, each as bytes.

Whatever goes wrong raises NextHopError and cuts the connection, so a message without its final dot is never taken.
"""

import asyncio
import re
import time
from typing import cast

import msgspec

from spamd.servers.listening import Endpoint
from spamd.servers.peers import parse_address
from spamd.servers.proxy_wire import double_dots

MAX_REPLY_BYTES = 64 * 1024
SLICE_BYTES = 256 * 1024  # of a message, sent before other connections get a turn
KEEP_ALIVE_SECONDS = 60.0  # Postfix drops a client that is silent for 300

_REPLY = re.compile(rb"(?>\d{3}-.*\n)*+(?:([2-5]\d\d)(?: .*|\r?)\n|.*\n)")


class NextHopError(Exception):
    """Says what happened, for the log."""


class Reply(msgspec.Struct, frozen=True):
    code: int
    text: bytes  # every line, with its code and line end

    @property
    def accepted(self) -> bool:
        return self.code < 300

    def extensions(self) -> dict[bytes, list[bytes]]:
        """Of a reply to EHLO: each keyword with its parameters."""
        lines = (line[4:].split() for line in self.text.upper().splitlines()[1:])
        return {words[0]: words[1:] for words in lines if words}


class NextHop(asyncio.Protocol):
    def __init__(self, seconds: float) -> None:
        self.extensions: dict[bytes, list[bytes]] = {}
        self.just_delivered = False  # it has accepted a message, and been told nothing since
        self._loop, self._seconds = asyncio.get_running_loop(), seconds
        self._timer: asyncio.TimerHandle | None = None
        self._unread = b""
        self._news: asyncio.Future[None] | None = None
        self._congested = self._busy = False
        self._at_line_start = True
        self._last_asked = self._waiting_since = time.monotonic()
        self._problem = "closed the connection"

    @classmethod
    async def connect(cls, endpoint: Endpoint, seconds: float) -> "NextHop":
        loop, hop = asyncio.get_running_loop(), cls(seconds)
        try:
            async with asyncio.timeout(seconds):
                if isinstance(endpoint, str):
                    await loop.create_unix_connection(lambda: hop, endpoint)
                else:
                    await loop.create_connection(lambda: hop, *endpoint)
        except OSError as error:
            raise NextHopError(f"cannot be reached: {error.strerror or 'timed out'}") from error
        return hop

    @property
    def usable(self) -> bool:
        """False too once it has spoken out of turn, as Postfix does before it hangs up."""
        return not self._unread and not self._transport.is_closing()

    async def greet(self, hostname: bytes) -> None:
        self._expect(220, await self._reply(), "its greeting")
        self.extensions = self._expect(250, await self.ask(b"EHLO " + hostname), "EHLO").extensions()

    async def pass_client_by_proxy_protocol(self, client: tuple[str, int], server: tuple[str, int]) -> None:
        source, target = parse_address(client[0]), parse_address(server[0])
        self._write(f"PROXY TCP{source.version} {source} {target} {client[1]} {server[1]}\r\n".encode())
        self._expect(220, await self._reply(), "its greeting")
        # A server that did not expect that line complains of it now, and would take the client for this machine.
        self._write(b"NOOP\r\n")
        self._expect(250, await self._reply(), "PROXY (is smtpd_upstream_proxy_protocol=haproxy set?)")

    async def pass_client_by_xclient(self, client: tuple[str, int], hostname: bytes) -> None:
        await self.greet(hostname)
        offered = self.extensions.get(b"XCLIENT", [])
        if b"ADDR" not in offered or b"NAME" not in offered:
            raise self._failure("does not offer XCLIENT (is smtpd_authorized_xclient_hosts set?)")
        address = parse_address(client[0])
        # Left out, the names would stay those of this machine. "Temporarily" keeps rules about them from bouncing.
        values = {"ADDR": f"IPV6:{address}" if address.version == 6 else address, "PORT": client[1]}
        values |= {"NAME": "[TEMPUNAVAIL]", "REVERSE_NAME": "[TEMPUNAVAIL]"}
        words = [f"{name}={value}" for name, value in values.items() if name.encode() in offered]
        self._expect(220, await self.ask(" ".join(["XCLIENT", *words]).encode()), "XCLIENT")

    async def ask(self, *commands: bytes) -> Reply:
        """The reply to the last of them, which accepts or refuses; only DATA's asks for more."""
        if len(commands) > 1 and b"PIPELINING" not in self.extensions:
            return [await self.ask(command) for command in commands][-1]
        self._check()
        self._write(b"\r\n".join(commands) + b"\r\n")
        self._last_asked = time.monotonic()
        for command in commands:
            reply = await self._reply()
            if reply.code < 400 and not (reply.code == 354 if command == b"DATA" else reply.accepted):
                raise self._failure(f"answered {reply.code} out of step")
        self._busy = reply.code == 354
        return reply

    async def keep_alive(self) -> None:
        if time.monotonic() - self._last_asked > KEEP_ALIVE_SECONDS:
            await self.ask(b"NOOP")

    async def send(self, text: bytes, last: bool) -> None:
        """Part of the message, after DATA. The last part ends a line, and is followed by the final dot."""
        for start in range(0, len(text) or 1, SLICE_BYTES):
            if start:
                await asyncio.sleep(0)
            while self._congested:
                await self._wait()
            self._check()
            part = text[start : start + SLICE_BYTES]
            dot = b".\r\n" if last and start + SLICE_BYTES >= len(text) else b""
            self._write(double_dots(part, self._at_line_start) + dot)
            self._at_line_start = part.endswith(b"\n") if part else self._at_line_start

    async def outcome(self) -> Reply:
        """The reply to the final dot."""
        reply = await self._reply()
        if 300 <= reply.code < 400:
            raise self._failure(f"answered {reply.code} to the final dot")
        self._busy, self.just_delivered = False, reply.accepted
        return reply

    def close(self) -> None:
        if self.usable and not self._busy:
            self._transport.write(b"QUIT\r\n")
            self._transport.close()
        else:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) > MAX_REPLY_BYTES:
            self._failure("sent an endless reply")
        self._wake()

    def connection_lost(self, error: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._wake()

    def pause_writing(self) -> None:
        self._congested = True

    def resume_writing(self) -> None:
        self._congested = False
        self._wake()

    def _write(self, data: bytes) -> None:
        if self._transport.is_closing():
            raise NextHopError(self._problem)
        self._busy, self.just_delivered = True, False
        self._transport.write(data)

    async def _reply(self) -> Reply:
        while not (self._unread and (found := _REPLY.match(self._unread))):
            await self._wait()
        if not found[1]:
            raise self._failure("does not speak SMTP")
        self._unread = self._unread[found.end() :]
        return Reply(int(found[1]), found[0])

    def _wait(self) -> asyncio.Future[None]:
        if self._transport.is_closing():
            raise NextHopError(self._problem)
        self._news, self._waiting_since = self._loop.create_future(), time.monotonic()
        self._timer = self._timer or self._loop.call_later(self._seconds, self._check_time)
        return self._news

    def _check_time(self) -> None:
        """One timer serves many waits, and is set again for the one that it finds under way."""
        self._timer = None
        if self._news and not self._news.done():
            if (seconds_left := self._waiting_since + self._seconds - time.monotonic()) > 0:
                self._timer = self._loop.call_later(seconds_left, self._check_time)
            else:
                self._failure("timed out")

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    def _check(self) -> None:
        if self._unread:
            raise self._failure("spoke out of turn")

    def _expect(self, code: int, reply: Reply, to: str) -> Reply:
        if reply.code != code:
            raise self._failure(f"gave {reply.code} for {to}")
        return reply

    def _failure(self, problem: str) -> NextHopError:
        self._problem = problem
        self._transport.abort()
        return NextHopError(problem)
