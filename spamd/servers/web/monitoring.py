"""`/health` and `/metrics`. They need no token, so they hold nothing from mail, nor any mailbox's name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from aiohttp import web
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from spamd.servers.web.site import SITE
from spamd.status import BUCKET_SECONDS, Series, Status

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    problems = _problems(daemon) if (daemon := request.app[SITE].daemon()) else []
    answer = {"service": "spamd", "status": "failing" if problems else "ok", "problems": problems}
    return web.json_response(answer, status=503 if problems else 200)


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    site = request.app[SITE]
    daemon = site.daemon()
    body = generate_latest(_Figures(daemon, site.series(daemon)))
    return web.Response(body=body, headers={"Content-Type": METRICS_TYPE})


def _problems(daemon: Status) -> list[str]:
    problems = [f"the {listener.name} listener has no worker" for listener in daemon.listeners if not listener.workers]
    states = (mailbox["state"] for mailbox in daemon.mailboxes)
    problems += [f"a mailbox is in the state {state}" for state in states if state in ("retrying", "login_failed")]
    return problems + (["the daemon's status is out of date"] if daemon.stale else [])


class _Figures(Collector):
    def __init__(self, daemon: Status | None, series: list[Series]) -> None:
        self._daemon, self._series = daemon, series

    def collect(self) -> Iterator[Metric]:
        yield from _of_messages(self._series)
        if self._daemon:
            yield from _of_daemon(self._daemon)


def _of_messages(series: list[Series]) -> Iterator[Metric]:
    messages = CounterMetricFamily("spamd_messages", "Messages seen.", labels=["front_end", "action", "verdict"])
    scans: defaultdict[str, list[Series]] = defaultdict(list)
    for each in series:
        messages.add_metric([each.front_end, each.action, each.verdict], each.count)
        if each.verdict:
            scans[each.front_end].append(each)
    times = HistogramMetricFamily("spamd_scan_seconds", "Time from a message to its verdict.", labels=["front_end"])
    for front_end, parts in scans.items():
        counts = accumulate(sum(bucket) for bucket in zip(*(part.buckets for part in parts), strict=True))
        buckets = list(zip([*map(str, BUCKET_SECONDS), "+Inf"], counts, strict=True))
        times.add_metric([front_end], buckets, sum(part.seconds for part in parts))
    yield from (messages, times)


def _of_daemon(daemon: Status) -> Iterator[Metric]:
    yield GaugeMetricFamily("spamd_start_time_seconds", "When the daemon started.", daemon.started)
    yield CounterMetricFamily("spamd_workers_lost", "Workers that died or hung.", daemon.workers_lost)
    workers = GaugeMetricFamily("spamd_workers", "Workers that serve a listener.", labels=["listener"])
    connections = GaugeMetricFamily("spamd_connections", "Open connections.", labels=["listener"])
    for listener in daemon.listeners:
        workers.add_metric([listener.name], listener.workers)
        connections.add_metric([listener.name], listener.connections)
    mailboxes = GaugeMetricFamily("spamd_mailboxes", "IMAP accounts in each state.", labels=["state"])
    for state, count in Counter(str(mailbox["state"]) for mailbox in daemon.mailboxes).items():
        mailboxes.add_metric([state], count)
    yield from (workers, connections, mailboxes)
