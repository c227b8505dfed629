"""One client of the SMTP proxy, on aiosmtpd's command loop.

The library's own MAIL, RCPT and DATA rewrite addresses, refuse parameters and long lines, and read a line at a time,
so they are replaced. The private names used here are why pyproject.toml pins its minor version.
"""

import asyncio
import ssl
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from aiosmtpd.smtp import SMTP

from spamd.log import describe, log
from spamd.mail.splice import splice
from spamd.policy import REFUSAL, Decision
from spamd.servers.connections import Connections
from spamd.servers.peers import TrustedPeers, parse_address
from spamd.servers.proxy_incoming import IncomingMessage
from spamd.servers.proxy_next_hop import Reply
from spamd.servers.proxy_relay import UNAVAILABLE, Ends, Relay, Route
from spamd.servers.proxy_wire import XFORWARD_NAMES, read_xforward
from spamd.service import INLINE_BYTES, Service

MAX_COMMAND_BYTES = 4096  # twice Postfix's line_length_limit
BUFFER_BYTES = 64 * 1024  # reading pauses at twice this
MAX_OWN_REPLIES = 120  # between messages: a client that only sends NOOP or nonsense is dropped, as by Postfix
MAX_SESSION_SECONDS = 3600.0  # however slowly a client drips; Postfix reuses a connection for 300
REMEMBERED_GREETINGS = 4  # before and after STARTTLS, with the next hop up and down

_VERBS = ("HELO", "EHLO", "MAIL", "RCPT", "DATA", "RSET", "NOOP", "QUIT", "VRFY", "STARTTLS", "XFORWARD", "XSCAN")
_METHODS = {verb: f"smtp_{verb}" for verb in _VERBS}
_RELAYED_EXTENSIONS = (b"8BITMIME", b"SMTPUTF8", b"DSN", b"ENHANCEDSTATUSCODES", b"SIZE")
_GOODBYE = b"421 4.3.2 Closing the connection; try again later\r\n"


@dataclass
class Shared:
    """What the sessions of one listener have in common."""

    service: Service
    connections: Connections
    route: Route
    peers: TrustedPeers | None  # None on port 25, where anyone may connect and nobody is trusted
    tls: ssl.SSLContext | None
    sessions: Counter[object] = field(default_factory=Counter)  # by public client


class _HangUp(BaseException):
    """Leaves aiosmtpd's loop, which would answer an Exception and read on."""


class ProxySession(SMTP):
    line_length_limit = BUFFER_BYTES
    command_size_limit = MAX_COMMAND_BYTES
    command_size_limits = defaultdict(lambda: MAX_COMMAND_BYTES)  # noqa: RUF012

    def __init__(self, shared: Shared) -> None:
        hostname, loop = shared.route.hostname.decode(), asyncio.get_running_loop()
        super().__init__(self, enable_SMTPUTF8=True, hostname=hostname, ident="ESMTP", loop=loop)
        self._smtp_methods = {verb: getattr(self, name) for verb, name in _METHODS.items()}
        self._shared = shared
        self._tls_on_offer = shared.tls
        self._own_replies = 0
        self._counted_as: object = None

    def __dir__(self) -> list[str]:
        """aiosmtpd looks here for verbs and hooks, four times a session. That would cost as much as a scan does."""
        return []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        shared = self._shared
        self._wire = cast(asyncio.Transport, transport)
        self._client = shared.connections.admit(self._wire, _GOODBYE)
        self._ends = None
        if shared.peers is None and (peer := transport.get_extra_info("peername")):
            self._ends = Ends(peer[:2], transport.get_extra_info("sockname")[:2])
            address = parse_address(peer[0])
            self._counted_as = address.packed[:8]  # an IPv6 client has a whole /64 to itself
            shared.sessions[self._counted_as] += 1
        self._relay = Relay(shared.route, self._ends)
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._client.heard = True
        super().data_received(data)

    def eof_received(self) -> bool:
        super().eof_received()
        return False

    def connection_lost(self, error: Exception | None) -> None:
        self._client.leave()
        self._relay.close()
        if self._counted_as:
            sessions = self._shared.sessions
            sessions[self._counted_as] -= 1
            if not sessions[self._counted_as]:
                del sessions[self._counted_as]
            self._counted_as = None
        super().connection_lost(error)

    async def push(self, status: str | bytes) -> None:
        """A reply of the proxy's own."""
        self._own_replies += 1
        if self._own_replies > MAX_OWN_REPLIES:
            status = b"421 4.7.0 Too many commands without a message"
        self._send((status.encode() if isinstance(status, str) else status) + b"\r\n")

    async def handle_exception(self, error: Exception) -> str:
        """The session must end: in the middle of a message, the rest of it would be read as commands."""
        log.error("proxy_failed", problem=describe(error))
        return "421 4.3.0 Internal error; try again later"

    async def smtp_HELO(self, hostname: str | None) -> None:
        await self._greet(b"HELO", hostname)

    async def smtp_EHLO(self, hostname: str | None) -> None:
        await self._greet(b"EHLO", hostname)

    async def smtp_XFORWARD(self, arg: str | None) -> None:
        if self._ends:
            await self.push("550 5.7.0 XFORWARD is not allowed")
        elif self._relay.sender is not None:
            await self.push("503 5.5.1 A transaction is in progress")
        elif attributes := read_xforward(_argument(arg)):
            self._relay.forwarded |= attributes
            await self.push("250 2.0.0 Ok")
        else:
            await self.push("501 5.5.4 Syntax: XFORWARD attribute=value...")

    async def smtp_MAIL(self, arg: str | None) -> None:
        if self._relay.sender is not None:
            await self.push("503 5.5.1 Nested MAIL command")
        elif self._ends and not self._relay.hello:
            await self.push("503 5.5.1 Send HELO or EHLO first")
        elif argument := _argument(arg):
            self._client.begin()
            reply = await self._relay.mail(argument)
            await (self._pass_back(reply) if reply.accepted else self._finish(reply))
        else:
            await self.push("501 5.5.4 Syntax: MAIL FROM:<address>")

    async def smtp_RCPT(self, arg: str | None) -> None:
        if self._relay.sender is None:
            await self.push("503 5.5.1 Need MAIL first")
        elif argument := _argument(arg):
            await self._pass_back(await self._relay.recipient(argument))
        else:
            await self.push("501 5.5.4 Syntax: RCPT TO:<address>")

    async def smtp_DATA(self, arg: str | None) -> None:
        if self._relay.sender is not None and not self._relay.connected:
            await self._finish(UNAVAILABLE)
        elif not self._relay.recipients:
            await self.push("554 5.5.1 No valid recipients")
        else:
            await self._finish(await self._take_message(deliver=True))

    async def smtp_XSCAN(self, arg: str | None) -> None:
        """As DATA, but the message is only scored. It needs no recipient, so `spamd doctor` never names one."""
        if self._ends and self._ends.client[0] != self._ends.server[0]:
            await self.push("550 5.7.0 XSCAN is only for this machine")
        else:
            self._client.begin()
            await self._finish(await self._take_message(deliver=False))

    async def smtp_RSET(self, arg: str | None) -> None:
        await self._relay.reset()
        self._client.end()
        await self.push("250 2.0.0 Ok")

    async def smtp_QUIT(self, arg: str | None) -> None:
        await self.push("221 2.0.0 Bye")
        raise _HangUp

    async def smtp_VRFY(self, arg: str | None) -> None:
        await self.push("252 2.0.0 Send some mail and see")

    async def smtp_STARTTLS(self, arg: str | None) -> None:
        """By the loop's own TLS: aiosmtpd's relies on the insides of asyncio's transports, which uvloop's lack."""
        context = self._tls_on_offer
        if context is None or self._relay.sender is not None:
            await self.push("503 5.5.1 STARTTLS is not available now")
            return
        await self.push("220 2.0.0 Ready to start TLS")
        reader: Any = self._reader
        reader._buffer.clear()  # RFC 3207 section 4.2: nothing said in the clear may count afterwards
        self._tls_on_offer, self._relay.hello, self._relay.forwarded = None, b"", {}
        try:
            secure = await self.loop.start_tls(self._wire, self, context, server_side=True)
        except OSError:
            secure = None
        if secure is None:
            self.connection_lost(None)  # the loop reports only the loss of a finished handshake
            raise _HangUp
        self.transport = reader._transport = self._wire = secure
        self._client.use(secure)

    async def _handle_client(self) -> None:
        shared = self._shared
        with suppress(_HangUp):
            if not (shared.peers.admit(self._wire) if shared.peers else self._ends):
                log.warning("proxy_refused", problem="the peer is not in trusted_peers")
                self._send(b"421 4.7.1 This address is not in trusted_peers\r\n")
            if shared.sessions[self._counted_as] > shared.route.settings.connections_per_client:
                self._send(b"421 4.7.0 Too many connections from your address\r\n")
            await super()._handle_client()
        self._relay.close()
        self._wire.close()

    def _reset_timeout(self, duration: float | None = None) -> None:
        """One timer for the session in place of one for each command. `Connections` deals with silence."""
        self._timeout_handle = self._timeout_handle or self.loop.call_later(MAX_SESSION_SECONDS, self._client.close)

    def _send(self, reply: bytes) -> None:
        if self._wire.is_closing():
            raise _HangUp
        self._wire.write(reply)
        if reply.startswith(b"421"):
            raise _HangUp

    async def _pass_back(self, reply: Reply) -> None:
        """The next hop's replies are not counted: it has limits of its own."""
        if reply is UNAVAILABLE:
            await self.push(reply.text.rstrip())
        else:
            self._send(reply.text)

    async def _finish(self, reply: Reply) -> None:
        """Give the reply that ends a transaction."""
        if reply.accepted:
            self._own_replies = 0
        await self.push(reply.text.rstrip(b"\r\n"))
        await self._relay.reset()
        self._client.end()

    async def _greet(self, verb: bytes, hostname: str | None) -> None:
        if not (name := _argument(hostname)):
            await self.push(b"501 5.5.4 Syntax: %b hostname" % verb)
            return
        reply = await self._relay.greet(b"%b %b" % (verb, name))
        self._client.end()
        if reply and not reply.accepted:
            self._relay.hello = b""
            await self._pass_back(reply)
            return
        own_name = self._shared.route.hostname
        if verb == b"EHLO":
            await self.push(_ehlo_reply(own_name, reply, bool(self._tls_on_offer), not self._ends))
        else:
            await self.push(b"250 " + own_name)

    async def _take_message(self, deliver: bool) -> Reply:
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        incoming = IncomingMessage(self._reader)
        start = await incoming.start(self._client, self._relay.keep_alive)
        envelope = self._relay.envelope()
        envelope.whole = incoming.ended
        decision = await self._shared.service.judge(start, envelope)
        if not deliver:
            reply = _score(decision)
        elif decision.action == "refuse":
            reply = Reply(550, REFUSAL.encode())
        else:
            edit = (start, decision.headers, decision.subject_tag, decision.own_id)
            start = await asyncio.to_thread(splice, *edit) if len(start) > INLINE_BYTES else splice(*edit)
            del edit  # or the message would be held twice while it is sent
            reply = await self._relay.deliver(start, None if incoming.ended else incoming.rest())
        await incoming.discard_rest()
        return reply


def _argument(text: str | None) -> bytes:
    """A command's argument as it came. Empty if it holds what the next hop might take for the end of a line."""
    return b"" if not text or "\r" in text or "\0" in text else text.encode(errors="surrogateescape")


@lru_cache(REMEMBERED_GREETINGS)
def _ehlo_reply(hostname: bytes, next_hops: Reply | None, tls: bool, xforward: bool) -> bytes:
    offered = next_hops.extensions() if next_hops else {name: [] for name in _RELAYED_EXTENSIONS}
    lines = [hostname, *(b" ".join([name, *offered[name]]) for name in _RELAYED_EXTENSIONS if name in offered)]
    lines += [b"STARTTLS"] if tls else []
    lines += [b" ".join([b"XFORWARD", *XFORWARD_NAMES])] if xforward else []
    return b"".join(b"250-%b\r\n" % line for line in lines) + b"250 PIPELINING"


def _score(decision: Decision) -> Reply:
    if decision.verdict is None:
        return Reply(451, b"451 4.3.0 Not scanned")
    return Reply(250, f"250 2.0.0 Not delivered: {decision.verdict.verdict} {decision.verdict.score}".encode())
