"""The Milter front end: `milter_protocol` on an asyncio connection."""

import asyncio
import socket
from collections import deque
from functools import partial
from typing import cast

from spamd.log import log
from spamd.policy import Decision
from spamd.servers.milter_protocol import EndOfMessage, ProtocolError, Session
from spamd.service import Service


class MilterConnection(asyncio.Protocol):
    def __init__(self, service: Service) -> None:
        self._service = service
        self._session = Session()
        self._events: deque[bytes | EndOfMessage] = deque()
        self._judging = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._socket = transport.get_extra_info("socket")
        self._delays_acks = hasattr(socket, "TCP_QUICKACK") and self._socket.family != socket.AF_UNIX

    def data_received(self, data: bytes) -> None:
        try:
            self._events += self._session.receive(data)
        except ProtocolError as error:
            log.warning("milter_protocol_error", problem=str(error))
            self._transport.close()
            return
        if not self._events and self._delays_acks and not self._session.quit:
            # Postfix holds its next write until this one is acknowledged (Nagle), and with no reply to carry the
            # acknowledgement Linux would wait 40 ms. The option lapses, so it is set each time.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        self._work()

    def _work(self) -> None:
        while self._events and not self._judging:
            event = self._events.popleft()
            if isinstance(event, bytes):
                self._transport.write(event)
            else:
                self._judging = True
                self._service.submit(event.raw, event.envelope, partial(self._answer, event))
        if self._session.quit and not self._judging:
            self._transport.close()

    def _answer(self, message: EndOfMessage, decision: Decision) -> None:
        self._judging = False
        if not self._transport.is_closing():
            self._transport.write(self._session.answer(message, decision))
            if self._events or self._session.quit:
                asyncio.get_running_loop().call_soon(self._work)
