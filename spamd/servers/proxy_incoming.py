"""A message on its way in after DATA, read in bulk. Only the part that is scanned is ever held in memory."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from spamd.mail.message import MAX_MESSAGE_BYTES
from spamd.servers.connections import Client
from spamd.servers.proxy_wire import DataReader


class IncomingMessage:
    def __init__(self, stream: asyncio.StreamReader) -> None:
        self._stream, self._data = stream, DataReader()

    @property
    def ended(self) -> bool:
        return self._data.after is not None

    async def start(self, client: Client, meanwhile: Callable[[], Awaitable[None]]) -> bytes:
        """The message, or as much of it as is scanned. `meanwhile` runs before each wait for more."""
        pieces = [await self._read()]
        size = len(pieces[0])
        while not self.ended and size < MAX_MESSAGE_BYTES:
            if room := client.hold(size):
                await room
            await meanwhile()
            pieces.append(await self._read())
            size += len(pieces[-1])
        return b"".join(pieces)

    async def rest(self) -> AsyncIterator[bytes]:
        while not self.ended:
            yield await self._read()

    async def discard_rest(self) -> None:
        while not self.ended:
            await self._read()

    async def _read(self) -> bytes:
        # This empties the stream's buffer, so pipelined commands can be put back in order.
        received = await self._stream.read(MAX_MESSAGE_BYTES)
        if not received:
            raise ConnectionResetError
        text = self._data.receive(received)
        if self._data.after:
            self._stream.feed_data(self._data.after)
        return text
