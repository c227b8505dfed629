"""What the handlers share."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

import msgspec
from aiohttp import web

from spamd.config import Config
from spamd.config.web import Web
from spamd.errors import StoreError
from spamd.history.entry import CHECKED, Entry, Query
from spamd.history.recorder import Recorder
from spamd.model.loading import Model
from spamd.service import Outcome, Service
from spamd.status import Series, Status, Tally, read_status

MAX_UPLOADS = 2  # read and scanned at once, which bounds their memory; others wait

Fields = TypeVar("Fields")


class Site:
    def __init__(
        self, config: Config, settings: Web, model: Model, recorder: Recorder, tally: Tally | None = None
    ) -> None:
        """`tally` is the daemon's. Without one, the page is served alone and counts for itself."""
        self.config, self.settings, self.history = config, settings, recorder
        self.service = Service(config, model)
        self.service.check_senders()
        self.service.observers.append(self._observe)
        self.uploads = asyncio.Semaphore(MAX_UPLOADS)
        self.corrections = asyncio.Lock()  # or a double click could take the first click's result for the original
        self.alone = tally is None
        self._tally = tally or Tally()

    async def search(self, query: Query) -> tuple[list[Entry], int | None]:
        """One page of the history, and the `before` of the next if there is one."""
        one_more = msgspec.structs.replace(query, limit=query.limit + 1)
        entries = await self.history.use(lambda history: history.search(one_more))
        return entries[: query.limit], entries[-2].id if len(entries) > query.limit else None

    def daemon(self) -> Status | None:
        """None unless one is running with this state folder."""
        with suppress(StoreError):  # a running daemon soon replaces a damaged file
            if (status := read_status(self.config.state)) and status.running:
                return status
        return None

    def series(self, daemon: Status | None) -> list[Series]:
        return Tally([*(daemon.series if daemon else []), *(self._tally.series() if self.alone else [])]).series()

    def _observe(self, outcome: Outcome) -> None:
        if outcome.envelope.front_end != CHECKED:  # those are added by their handler, which needs their ids
            self._tally.observe(outcome)
            self.history.observe(outcome)


SITE = web.AppKey("site", Site)


def read_fields(fields: Mapping[str, object], kind: type[Fields]) -> Fields:
    """A query, form or path as a checked structure."""
    try:
        return msgspec.convert(dict(fields), kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise web.HTTPBadRequest(text=str(error).replace("`$.", "`")) from error
