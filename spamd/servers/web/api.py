"""The JSON API for programs."""

import asyncio
from datetime import UTC, datetime
from typing import Any

import msgspec
from aiohttp import web

from spamd.envelope import Envelope
from spamd.errors import DataError, UnavailableError
from spamd.history.entry import Entry, Query
from spamd.learning.learner import learn
from spamd.mail.apart import ParseFailed
from spamd.mail.message import Message
from spamd.servers.web.correcting import labels
from spamd.servers.web.site import SITE, read_fields
from spamd.servers.web.uploads import in_turn, uploaded
from spamd.verdict import Label, Verdict

FRONT_END = "api"

routes = web.RouteTableDef()


class Lesson(msgspec.Struct):
    label: Label


@routes.post("/api/classify")
async def classify(request: web.Request) -> web.Response:
    async with uploaded(request, as_form=False) as stored:
        if len(stored) > 1:
            raise DataError(f"This is an mbox of {len(stored)} messages. Send one at a time.")
        outcome = await request.app[SITE].service.examine(stored[0].raw, Envelope(FRONT_END))
    if outcome.decision.verdict is None:
        raise UnavailableError("The message could not be scanned. The daemon's log says why.")
    return web.json_response(_describe(outcome.decision.verdict, outcome.message))


@routes.post("/api/learn")
async def learn_label(request: web.Request) -> web.Response:
    service, label = request.app[SITE].service, read_fields(request.query, Lesson).label
    async with uploaded(request, as_form=False) as stored:
        try:
            messages = [await service.read(each.raw) async for each in in_turn(stored)]
        except (TimeoutError, ParseFailed) as error:
            raise UnavailableError("The message could not be read, so nothing was learnt.") from error
    outcomes = await service.write(lambda store: learn(store, messages, label, FRONT_END))
    counts = {"learnt": outcomes["learnt"], "relabelled": outcomes["relabelled"], "unchanged": outcomes["unchanged"]}
    return web.json_response({"label": label, **counts})


@routes.get("/api/history")
async def history(request: web.Request) -> web.Response:
    site, query = request.app[SITE], read_fields(request.query, Query)
    entries, older = await site.search(query)
    given = await asyncio.to_thread(labels, site.config, entries)
    messages = [_describe_entry(entry) | {"label": given.get(entry.id)} for entry in entries]
    return web.json_response({"messages": messages, "next_before": older})


def _describe(verdict: Verdict | None, message: Message | None) -> dict[str, Any]:
    if verdict is None or message is None:
        return {"verdict": "unscanned", "score": None}
    described: dict[str, Any] = msgspec.to_builtins(verdict)
    return described | {"from": str(message.sender), "subject": message.subject}


def _describe_entry(entry: Entry) -> dict[str, Any]:
    when = f"{datetime.fromtimestamp(entry.time, UTC):%Y-%m-%dT%H:%M:%SZ}"
    line = {"id": entry.id, "time": when, "front_end": entry.front_end, "queue_id": entry.queue_id}
    return line | {"action": entry.action} | _describe(entry.verdict, entry.message)
