"""The spamc front end: `spamc_protocol` on an asyncio connection."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import cast

from spamd.envelope import Envelope
from spamd.errors import StoreError
from spamd.learning.learner import learn
from spamd.log import describe, log
from spamd.mail.message import MAX_MESSAGE_BYTES, parse
from spamd.policy import Decision
from spamd.servers.connections import Connections
from spamd.servers.peers import TrustedPeers
from spamd.servers.spamc_protocol import PONG, Reader, Request, RequestError, answer, answer_tell, inflate, told_label
from spamd.service import INLINE_BYTES, Service

MAX_INFLATED = 2  # messages at a time, since 64 KiB on the wire can become 64 MiB
LINGER_SECONDS = 1.0  # for a refused client to finish sending

_GOODBYE = RequestError("Closing an idle connection", os.EX_TEMPFAIL).reply


def connection_factory(service: Service, connections: Connections) -> Callable[[], asyncio.Protocol]:
    settings = service.config.spamc
    assert settings
    peers = TrustedPeers("spamc", settings.listen, settings.trusted_peers)
    return partial(SpamcConnection, service, connections, peers, settings.allow_tell, asyncio.Semaphore(MAX_INFLATED))


class SpamcConnection(asyncio.Protocol):
    def __init__(
        self,
        service: Service,
        connections: Connections,
        peers: TrustedPeers,
        allow_tell: bool,
        inflating: asyncio.Semaphore,
    ) -> None:
        self._service, self._connections, self._peers = service, connections, peers
        self._allow_tell, self._inflating = allow_tell, inflating
        self._reader: Reader | None = Reader()  # None once the request is whole, or refused
        self._refused = False
        self._task: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._client = self._connections.admit(self._transport, _GOODBYE)
        if not self._client.closed and not self._peers.admit(transport):
            self._refuse_early(RequestError("This address is not in trusted_peers", os.EX_NOPERM))

    def data_received(self, data: bytes) -> None:
        if not (reader := self._reader):
            return
        self._client.heard = True
        try:
            request = reader.receive(data)
        except RequestError as error:
            self._refuse_early(error)
            return
        if reader.head:
            self._client.begin()
        if request:
            self._serve(request)
        else:
            self._client.hold(min(reader.size, MAX_MESSAGE_BYTES))

    def eof_received(self) -> bool:
        if self._reader and self._reader.head:
            try:
                self._serve(self._reader.end())
            except RequestError as error:
                self._reply(_refusal(error))
        # A client that has sent its request shuts its own side and waits for the answer.
        return self._reader is None and not self._refused

    def connection_lost(self, error: Exception | None) -> None:
        self._client.leave()

    def _serve(self, request: Request) -> None:
        self._reader = None
        if request.verb in (b"PING", b"SKIP"):
            self._reply(PONG if request.verb == b"PING" else b"")
        elif request.verb == b"TELL" or request.compressed or len(request.body) > INLINE_BYTES:
            self._task = asyncio.create_task(self._serve_off_the_loop(request))
        else:
            self._service.submit(request.body, Envelope("spamc"), partial(self._answer, request))

    def _answer(self, request: Request, decision: Decision) -> None:
        self._reply(answer(request, decision))

    async def _serve_off_the_loop(self, request: Request) -> None:
        try:
            if request.compressed:
                async with self._inflating:
                    if not self._client.closed:
                        self._reply(await self._work_out(await asyncio.to_thread(inflate, request)))
            else:
                self._reply(await self._work_out(request))
        except RequestError as error:
            self._reply(_refusal(error))
        except Exception as error:
            log.error("spamc_failed", problem=describe(error))
            self._reply(RequestError("Internal error", os.EX_SOFTWARE).reply)

    async def _work_out(self, request: Request) -> bytes:
        if request.verb == b"TELL":
            return await self._tell(request)
        decision = await self._service.judge(request.body, Envelope("spamc", whole=request.whole))
        return await asyncio.to_thread(answer, request, decision)

    async def _tell(self, request: Request) -> bytes:
        if not self._allow_tell:
            raise RequestError("TELL is off: set allow_tell in the spamc section", os.EX_UNAVAILABLE)
        label = told_label(request)
        message = await asyncio.to_thread(parse, request.body)
        try:
            (outcome,) = await self._service.write(lambda store: learn(store, [message], label, "spamc"))
        except StoreError as error:
            log.error("not_learnt", front_end="spamc", problem=str(error))
            raise RequestError("The corrections store cannot be written", os.EX_IOERR) from error
        log.info("told", front_end="spamc", label=label, outcome=outcome)
        return answer_tell(label, outcome != "unchanged")

    def _refuse_early(self, error: RequestError) -> None:
        """Closing on unread input would reset the connection, and the client would never see why."""
        self._reader, self._refused = None, True
        self._client.end()
        self._transport.write(_refusal(error))
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self._transport.close)

    def _reply(self, reply: bytes) -> None:
        """The message's memory stays counted until the client has read this and the connection is lost."""
        self._reader = None
        if not self._transport.is_closing():
            self._transport.write(reply)
            self._transport.close()


def _refusal(error: RequestError) -> bytes:
    log.warning("spamc_refused", problem=str(error))
    return error.reply
