"""One client's commands, relayed in step: each goes to the next hop, and its reply comes back unchanged.

The client hears 250 for a message only from the next hop. Every failure there becomes 451.
"""

from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from spamd.config.proxy import Proxy
from spamd.envelope import Envelope
from spamd.log import log
from spamd.servers.listening import Endpoint
from spamd.servers.peers import REMEMBERED_ADDRESSES, parse_address
from spamd.servers.proxy_next_hop import NextHop, NextHopError, Reply
from spamd.servers.proxy_spares import Spares
from spamd.servers.proxy_wire import path_address, xforward_commands, xforward_text

MAX_RECIPIENTS = 1_000  # remembered for the scan, as Postfix's smtpd_recipient_limit; all are relayed

UNAVAILABLE = Reply(451, b"451 4.4.1 The mail server behind this filter is unavailable; try again later\r\n")


class Route(NamedTuple):
    settings: Proxy
    next_hop: Endpoint
    hostname: bytes
    spares: Spares


class Ends(NamedTuple):
    """Of a connection from the public."""

    client: tuple[str, int]
    server: tuple[str, int]


class Relay:
    def __init__(self, route: Route, ends: Ends | None) -> None:
        """Without `ends` the peer is a trusted Postfix, which names the client by XFORWARD."""
        self._route, self._ends = route, ends
        self._hop: NextHop | None = None
        self.hello = b""  # the client's HELO or EHLO command
        self.forwarded: dict[bytes, bytes] = {}
        self.sender: str | None = None  # None outside a transaction
        self.recipients: list[str] = []

    @property
    def connected(self) -> bool:
        return self._hop is not None and self._hop.usable

    def envelope(self) -> Envelope:
        if self._ends:
            address, helo = self._ends.client[0], self.hello[5:].decode(errors="replace")
        else:
            address, helo = xforward_text(self.forwarded, b"ADDR"), xforward_text(self.forwarded, b"HELO")
        queue_id = xforward_text(self.forwarded, b"IDENT")
        return Envelope("proxy", queue_id, _usual_form(address), helo, self.sender, self.recipients)

    async def greet(self, command: bytes) -> Reply | None:
        """The next hop's reply, if it was asked. Should it be down, MAIL tries again and reports that."""
        await self.reset()
        self.hello = command
        if self._ends:
            with suppress(NextHopError):
                return await self._live().ask(command) if self.connected else await self._connect()
        return None

    async def mail(self, argument: bytes) -> Reply:
        try:
            if self.connected:
                reply = await self._begin(self._live(), argument)
            elif accepted := await self._begin_on_a_spare(argument):
                reply = accepted
            elif (greeted := await self._connect()) and not greeted.accepted:
                return greeted
            else:
                reply = await self._begin(self._live(), argument)
        except NextHopError as error:
            reply = self._failed(error)
        if reply.accepted:
            self.sender = path_address(argument)
        elif self.forwarded:
            self.close()  # or what XFORWARD said would be taken for the next message
        return reply

    async def recipient(self, argument: bytes) -> Reply:
        try:
            reply = await self._live().ask(b"RCPT " + argument)
        except NextHopError as error:
            return self._failed(error)
        if reply.accepted and len(self.recipients) < MAX_RECIPIENTS:
            self.recipients.append(path_address(argument))
        return reply

    async def keep_alive(self) -> None:
        """While a slow client sends its message. A failure shows when that is delivered."""
        if self._hop:
            with suppress(NextHopError):
                await self._hop.keep_alive()

    async def deliver(self, start: bytes, rest: AsyncIterator[bytes] | None) -> Reply:
        try:
            hop = self._live()
            if (reply := await hop.ask(b"DATA")).code != 354:
                return reply
            await hop.send(start, last=rest is None)
            if rest:
                async for text in rest:
                    await hop.send(text, last=False)
                await hop.send(b"", last=True)
            reply = await hop.outcome()
        except NextHopError as error:
            return self._failed(error)
        self._forget()
        return reply

    async def reset(self) -> None:
        if self.sender is not None:
            with suppress(NextHopError):
                if not (await self._live().ask(b"RSET")).accepted:
                    self.close()
        self._forget()

    def close(self) -> None:
        self._forget()
        self._use(None)

    def _use(self, hop: NextHop | None) -> None:
        if self._hop:
            self._route.spares.release(self._hop)
        self._hop = hop

    def _begin(self, hop: NextHop, argument: bytes) -> Awaitable[Reply]:
        """XFORWARD only informs the log, so its refusal stops nothing."""
        return hop.ask(*xforward_commands(self.forwarded, hop.extensions.get(b"XFORWARD", ())), b"MAIL " + argument)

    async def _begin_on_a_spare(self, argument: bytes) -> Reply | None:
        """Only acceptance counts. Anything else may be due to the connection's past, so a new one has to confirm it."""
        if hop := self._route.spares.take():
            self._use(hop)
            try:
                reply = await self._begin(hop, argument)
            except NextHopError:
                return None
            if reply.accepted:
                return reply
        return None

    async def _connect(self) -> Reply | None:
        """Facing the public, the next hop is used only once it knows the real client, and is greeted in its words."""
        route, ends = self._route, self._ends
        self._use(None)
        hop = self._hop = await NextHop.connect(route.next_hop, route.settings.next_hop_seconds)
        if ends is None:
            route.spares.adopt(hop)
            await hop.greet(route.hostname)
            return None
        if route.settings.pass_client_by == "xclient":
            await hop.pass_client_by_xclient(ends.client, route.hostname)
        else:
            await hop.pass_client_by_proxy_protocol(*ends)
        return await hop.ask(self.hello)

    def _live(self) -> NextHop:
        assert self._hop
        return self._hop

    def _forget(self) -> None:
        self.forwarded, self.sender, self.recipients = {}, None, []

    def _failed(self, error: NextHopError) -> Reply:
        log.error("next_hop_failed", next_hop=self._route.settings.next_hop, problem=str(error))
        return UNAVAILABLE


@lru_cache(REMEMBERED_ADDRESSES)
def _usual_form(address: str) -> str:
    """Empty if it is not an address."""
    try:
        return str(parse_address(address.lower().removeprefix("ipv6:")))
    except ValueError:
        return ""
