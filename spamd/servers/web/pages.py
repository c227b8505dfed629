"""The pages for people. Each works without JavaScript, and each form answers with a redirect."""

import asyncio
import time
from typing import Annotated, Literal

import msgspec
from aiohttp import web

from spamd.envelope import Envelope
from spamd.errors import StoreError
from spamd.history.entry import CHECKED, Entry, EntryId, Query
from spamd.learning.fingerprints import fingerprint
from spamd.servers.web import overview
from spamd.servers.web.contents import find_contents
from spamd.servers.web.correcting import correct, labels, take_back
from spamd.servers.web.guard import sign_in, sign_out
from spamd.servers.web.marking import mark, telling_words
from spamd.servers.web.rendering import render
from spamd.servers.web.site import SITE, read_fields
from spamd.servers.web.token import read_token, same_secret
from spamd.servers.web.uploads import MAX_MESSAGES, MAX_UPLOAD_BYTES, TOO_LARGE, in_turn, read_form, uploaded

USUAL_SHARE = 0.95  # of scans, whose time the overview gives

routes = web.RouteTableDef()


class EntryPath(msgspec.Struct):
    id: EntryId


class Click(msgspec.Struct):
    label: Literal["spam", "ham", "undo", "forget"]
    fingerprint: str  # ids begin again with a new history, and an old page must not correct another message
    back: Annotated[str, msgspec.Meta(pattern=r"^/(?:history|message/\d+)(?:\?[!-~]*)?\Z")]


class Period(msgspec.Struct):
    days: overview.Days = 1


@routes.get("/")
async def check_form(request: web.Request) -> web.Response:
    limits = {"max_bytes": MAX_UPLOAD_BYTES, "max_messages": MAX_MESSAGES, "too_large": TOO_LARGE}
    return render("check", kept_days=_kept_days(request), **limits)


@routes.post("/check")
async def check(request: web.Request) -> web.Response:
    site, outcomes = request.app[SITE], []
    async with uploaded(request, as_form=True) as stored:
        async for name, raw in in_turn(stored):
            outcome = await site.service.examine(raw, Envelope(CHECKED))
            # Named only now, so that the file's name stays out of the log.
            outcomes.append((time.time(), outcome._replace(envelope=Envelope(CHECKED, name))))
    ids = await site.history.use(lambda history: history.add(outcomes))
    return _redirect(f"/message/{ids[0]}" if len(ids) == 1 else f"/history?after={ids[0] - 1}&before={ids[-1] + 1}")


@routes.get("/history")
async def history_page(request: web.Request) -> web.Response:
    site, query = request.app[SITE], read_fields(request.query, Query)
    entries, older = await site.search(query)
    return render(
        "history",
        entries=entries,
        labels=await asyncio.to_thread(labels, site.config, entries),
        query=query,
        older=older,
        here=request.rel_url,
        kept_days=_kept_days(request),
    )


@routes.get("/message/{id}")
async def message_page(request: web.Request) -> web.Response:
    site, entry = request.app[SITE], await _entry(request)
    shown: dict[str, object] = {}
    if (message := entry.message) and entry.verdict:
        by_model = len(entry.verdict.reasons) > 1  # else a rule decided, and no word mattered
        telling = telling_words(site.service.scanner.word_points(message)) if by_model else {}
        lines = [mark(line, telling) for line in message.text.splitlines()]
        shown = {"subject": mark(message.subject, telling), "lines": lines, "found": find_contents(message)}
    label = (await asyncio.to_thread(labels, site.config, [entry])).get(entry.id)
    return render("message", entry=entry, label=label, here=request.rel_url, **shown)


@routes.post("/message/{id}/label")
async def label_message(request: web.Request) -> web.Response:
    site, click = request.app[SITE], read_fields(await read_form(request), Click)
    async with site.corrections:
        entry, undo = await _entry(request), None
        if entry.message is None or fingerprint(entry.message).hex() != click.fingerprint:
            raise web.HTTPConflict(text="That page is out of date. Load it again.")
        if click.label == "spam" or click.label == "ham":
            undo = await asyncio.to_thread(correct, site.config, entry, click.label)
        elif entry.undo or click.label == "forget":  # a second click on Undo must not forget what the first restored
            await asyncio.to_thread(take_back, site.config, entry)
        await site.history.use(lambda history: history.set_undo(entry.id, undo))
    return _redirect(f"{click.back}#correct-{entry.id}")


@routes.get("/overview")
async def overview_page(request: web.Request) -> web.Response:
    site, days = request.app[SITE], read_fields(request.query, Period).days
    starts, daemon = overview.period_starts(days), site.daemon()
    hours = await site.history.use(lambda history: history.hours(starts[0].timestamp()))
    try:
        corrections, store_problem = await asyncio.to_thread(overview.count_corrections, site.config), ""
    except StoreError as error:
        corrections, store_problem = None, str(error)
    return render(
        "overview",
        days=days,
        volume=overview.volume(days, starts, hours),
        usual_share=USUAL_SHARE,
        usual_seconds=overview.scan_seconds_within(site.series(daemon), USUAL_SHARE),
        corrections=corrections,
        store_problem=store_problem,
        daemon=daemon,
    )


@routes.get("/login")
async def login_form(_: web.Request) -> web.Response:
    return render("login", refused=False)


@routes.post("/login")
async def login(request: web.Request) -> web.Response:
    token, given = read_token(request.app[SITE].config.state), (await read_form(request)).get("token")
    if not isinstance(given, str) or not same_secret(given.strip(), token):
        return render("login", 403, refused=True)
    response = _redirect("/")
    sign_in(request, response, token)
    return response


@routes.post("/logout")
async def logout(request: web.Request) -> web.Response:
    response = _redirect("/login")
    sign_out(request, response)
    return response


async def _entry(request: web.Request) -> Entry:
    entry_id = read_fields(request.match_info, EntryPath).id
    if entry := await request.app[SITE].history.use(lambda history: history.get(entry_id)):
        return entry
    raise web.HTTPNotFound(text="That message is no longer in the history.")


def _kept_days(request: web.Request) -> float | None:
    settings = request.app[SITE].config.web
    return settings.history_days if settings else None


def _redirect(location: str) -> web.Response:
    return web.Response(status=303, headers={"Location": location})
