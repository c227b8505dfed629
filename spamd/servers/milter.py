"""The Milter front end: `milter_protocol` on an asyncio connection."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import cast

from spamd.log import log
from spamd.policy import Decision
from spamd.servers.connections import Connections
from spamd.servers.milter_protocol import EndOfMessage, ProtocolError, Session
from spamd.service import Service

# Of headers that may have to be removed. Working through more could hold up the loop; real mail has under 5 KB.
INLINE_EDIT_BYTES = 16 * 1024


def connection_factory(service: Service, connections: Connections) -> Callable[[], asyncio.Protocol]:
    return partial(MilterConnection, service, connections)


class MilterConnection(asyncio.Protocol):
    def __init__(self, service: Service, connections: Connections) -> None:
        self._service, self._connections = service, connections
        self._session = Session()
        self._events: deque[bytes | EndOfMessage] = deque()
        self._judging = self._ran_ahead = False
        self._delays_acks = hasattr(socket, "TCP_QUICKACK")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._client = self._connections.admit(self._transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._events.clear()
        self._client.leave()

    def pause_writing(self) -> None:
        self._transport.pause_reading()

    def resume_writing(self) -> None:
        self._transport.resume_reading()

    def data_received(self, data: bytes) -> None:
        self._client.heard = True
        try:
            self._events += self._session.receive(data)
        except ProtocolError as error:
            log.warning("milter_protocol_error", problem=str(error))
            self._transport.close()
            return
        if self._judging:
            # No MTA speaks before its answer. A peer that does must not pile up messages here.
            self._ran_ahead = True
            self._transport.pause_reading()
        elif not self._events and self._delays_acks and not self._session.quit:
            self._acknowledge()
        self._work()

    def _acknowledge(self) -> None:
        """Postfix holds its next write until this one is acknowledged (Nagle).

        With no reply to carry that, Linux would wait 40 ms. The option lapses, so it is set each time.
        """
        # The transport's own socket does the same through several layers of Python.
        descriptor = self._transport.get_extra_info("socket").fileno()
        borrowed = socket.SocketType(socket.AF_INET, socket.SOCK_STREAM, 0, descriptor)
        try:
            borrowed.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        except OSError:
            self._delays_acks = False  # a Unix socket
        finally:
            borrowed.detach()

    def _work(self) -> None:
        while self._events and not self._judging and not self._transport.is_closing():
            event = self._events.popleft()
            if isinstance(event, bytes):
                self._transport.write(event)
            else:
                self._judging = True
                self._client.begin()
                self._client.hold(len(event.raw))
                self._service.submit(event.raw, event.envelope, partial(self._answer, event))
        if self._judging or self._transport.is_closing():
            return
        if self._session.quit:
            self._transport.close()
            return
        if self._ran_ahead:
            self._ran_ahead = False
            self._transport.resume_reading()
        if self._session.in_message:
            self._client.begin()
        else:
            self._client.end()
        self._client.hold(self._session.held_bytes)

    def _answer(self, message: EndOfMessage, decision: Decision) -> None:
        if sum(map(len, message.headers)) > INLINE_EDIT_BYTES:
            reply = asyncio.get_running_loop().run_in_executor(None, self._session.answer, message, decision)
            reply.add_done_callback(lambda done: self._reply(done.result()))
        else:
            self._reply(self._session.answer(message, decision))

    def _reply(self, reply: bytes) -> None:
        self._judging = False
        if not self._transport.is_closing():
            self._transport.write(reply)
            self._client.end()
            if self._events or self._ran_ahead or self._session.quit or self._session.in_message:
                self._client.begin()
                asyncio.get_running_loop().call_soon(self._work)
