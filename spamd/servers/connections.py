"""The open connections of one listener in one worker: how many, how long idle, and how much mail they hold.

A front end's protocol does this, and needs no timer or counter of its own:

    connection_made:    self._client = connections.admit(transport, goodbye=b"421 4.3.2 Try again later\\r\\n")
    data_received:      self._client.heard = True
    a message begins:   self._client.begin()
    its bytes pile up:  self._client.hold(bytes_so_far)   # in a coroutine: `if wait := client.hold(n): await wait`
    its answer is sent: self._client.end()                # also when it is aborted; harmless with none begun
    connection_lost:    self._client.leave()

`goodbye` is written before a connection is closed for being idle, over the limit, or between messages at shutdown.
A connection that is refused is closed by `admit` and has `client.closed` set; every call on it stays harmless.
Shutdown and reload wait for each connection between `begin` and `end`, and for its answer to be flushed.
A test can pass a plain `Connections()`, made inside or outside a loop. The daemon calls the rest.
"""

import asyncio
import time
from collections.abc import Callable

SWEEP_SECONDS = 1.0
POLL_SECONDS = 0.02  # only while shutting down
SMALL_BYTES = 512 * 1024  # a message up to here never waits for memory
# Larger ones share this. Past it, only the oldest goes on being read, so one always finishes and frees its share.
LARGE_BUDGET_BYTES = 64 * 1024 * 1024
HOGGING_SECONDS = 60.0  # how long that oldest may keep others waiting


class Client:
    """One connection. `heard` is cleared by each sweep; set it whenever the peer shows life."""

    __slots__ = ("_goodbye", "_owner", "_transport", "busy", "closed", "heard", "quiet_since")

    def __init__(self, owner: "Connections", transport: asyncio.Transport, goodbye: bytes) -> None:
        self._owner, self._transport, self._goodbye = owner, transport, goodbye
        self.busy = self.closed = False
        self.heard, self.quiet_since = True, 0.0

    def use(self, transport: asyncio.Transport) -> None:
        """After STARTTLS, the transport to write to and to pause."""
        self._transport = transport

    def begin(self) -> None:
        self.busy = True

    def hold(self, size: int) -> asyncio.Future[None] | None:
        """This message now takes `size` bytes. If there is no room, reading pauses until the result is done."""
        if size <= SMALL_BYTES or self.closed:
            return None
        wait = self._owner.memory.take(self, size)
        if wait:
            self._transport.pause_reading()
            wait.add_done_callback(self._resume)
        return wait

    def end(self) -> None:
        self.busy, self.heard = False, True
        self._owner.memory.release(self)

    def leave(self) -> None:
        self.closed = True
        self.end()
        self._owner.clients.pop(self, None)

    def close(self) -> None:
        """Say goodbye and flush; a peer that does not even read is cut off at the second call."""
        if self._transport.is_closing():
            self._transport.abort()
        else:
            self._transport.write(self._goodbye)
            self._transport.close()
        self.closed = True

    def _resume(self, _: object) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()


class _Memory:
    """What large messages hold, oldest first."""

    def __init__(self) -> None:
        self.held: dict[Client, int] = {}
        self.waiting: dict[Client, asyncio.Future[None]] = {}
        self.waiting_since = 0.0

    def take(self, client: Client, size: int) -> asyncio.Future[None] | None:
        self.held[client] = size
        if sum(self.held.values()) <= LARGE_BUDGET_BYTES or client is next(iter(self.held)):
            return None
        if not self.waiting:
            self.waiting_since = time.monotonic()
        if client not in self.waiting or self.waiting[client].done():
            self.waiting[client] = asyncio.get_running_loop().create_future()
        return self.waiting[client]

    def release(self, client: Client) -> None:
        if self.held.pop(client, None) is None:
            return
        self.waiting_since = time.monotonic()
        room = sum(self.held.values()) < LARGE_BUDGET_BYTES
        for woken in list(self.waiting) if room else [client, *list(self.held)[:1]]:
            if (wait := self.waiting.pop(woken, None)) and not wait.done():
                wait.set_result(None)


class Connections:
    def __init__(self, limit: int = 2_000, idle_seconds: float = 300.0) -> None:
        self.limit, self.idle_seconds = limit, idle_seconds
        self.clients: dict[Client, None] = {}
        self.memory = _Memory()
        self.turned_away = 0  # refused or closed because of the limit

    def admit(self, transport: asyncio.Transport, goodbye: bytes = b"") -> Client:
        """At the limit, the longest idle connection makes room. Only if all carry mail is the new one refused."""
        client = Client(self, transport, goodbye)
        if len(self.clients) >= self.limit:
            self.turned_away += 1
            idle = (other for other in self.clients if not other.busy)
            loser = min(idle, key=lambda other: (other.heard, other.quiet_since), default=client)
            loser.close()
            loser.leave()
        if not client.closed:
            self.clients[client] = None
        return client

    def sweep(self) -> None:
        """Call every `SWEEP_SECONDS`."""
        now, memory = time.monotonic(), self.memory
        for client in list(self.clients):
            if client.heard or client in memory.waiting:
                client.heard, client.quiet_since = False, now
            elif now - client.quiet_since >= self.idle_seconds:
                client.close()
        if memory.waiting and now - memory.waiting_since >= HOGGING_SECONDS:
            next(iter(memory.held)).close()

    async def drain(self, may_stay: Callable[[], bool]) -> None:
        """Return once no connection is left. Those between messages are closed as soon as `may_stay` is false."""
        await asyncio.sleep(POLL_SECONDS)  # for those just accepted to arrive and speak
        while self.clients:
            if not may_stay():
                for client in list(self.clients):
                    if not client.busy and not client.closed:
                        client.close()
            await asyncio.sleep(POLL_SECONDS)
