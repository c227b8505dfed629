"""Exit 0 while the daemon runs, and 69 otherwise."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spamd.cli.options import add_common_options, config_from
from spamd.errors import StoreError
from spamd.terminal import printable

if TYPE_CHECKING:
    from spamd.status import Status

_COLUMNS = ("ham", "unsure", "spam", "hold", "refuse", "move", "skip", "unscanned")


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser, model=False)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    import msgspec

    from spamd.status import read_status

    state = config_from(options).state
    status, learnt = read_status(state), _learnt(state)
    running = status is not None and status.running
    if options.json:
        print(msgspec.json.encode({"running": running, "daemon": status, "learnt": learnt}).decode())
    else:
        lines = list(_describe(status)) if status else [f"No daemon has run with the state folder {state}."]
        print("\n".join(map(printable, [*lines, _describe_learning(learnt)])))
    return 0 if running else os.EX_UNAVAILABLE


def _learnt(state: Path) -> dict[str, Any]:
    from spamd.learning.store import Store
    from spamd.storage import reporting

    learnt: dict[str, Any] = {"ham": 0, "spam": 0, "last": None, "problem": ""}
    try:
        if store := Store.for_reading(state):
            with closing(store), reporting(store.name):
                for label, _, count, newest in store.summary():
                    learnt[label] += count
                    learnt["last"] = max(learnt["last"] or 0, newest)
    except StoreError as error:
        learnt["problem"] = str(error)
    return learnt


def _describe_learning(learnt: dict[str, Any]) -> str:
    if learnt["problem"]:
        return f"Learnt: unknown, as the store cannot be read: {learnt['problem']}"
    if learnt["last"] is None:
        return "Learnt: nothing yet"
    return f"Learnt: {learnt['spam']} spam and {learnt['ham']} ham, last at {_when(learnt['last'])}"


def _describe(status: "Status") -> Iterator[str]:
    if status.running:
        yield f"spamd {status.version} is running as process {status.pid}, since {_when(status.started)}."
        if status.stale:
            yield f"These figures are from {_when(status.written)}: the disk may be full, or the daemon stuck."
        yield f"Workers: {len(status.workers)}; lost and replaced: {status.workers_lost}"
        if status.reload_tried:
            refusal = status.reload_problem and f", refused: {status.reload_problem}"
            yield f"Last reload: {_when(status.reload_tried)}{refusal}"
        for listener in status.listeners:
            yield f"Listener {listener.name}: {listener.listen}, {listener.connections} connections open"
        for mailbox in status.mailboxes:
            last = mailbox["last_success"]
            facts = (mailbox["state"], mailbox["detail"], isinstance(last, float) and f"caught up at {_when(last)}")
            yield f"Mailbox {mailbox['name']}: " + "; ".join(str(fact) for fact in facts if fact)
    else:
        yield f"spamd is not running. It last ran from {_when(status.started)} to {_when(status.written)}."
    yield from _table(status)
    last_unscanned = max((series.last for series in status.series if series.action == "unscanned"), default=None)
    yield f"Unscanned: {status.count('unscanned')}" + (f", last at {_when(last_unscanned)}" if last_unscanned else "")


def _table(status: "Status") -> Iterator[str]:
    rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for series in status.series:
        rows[series.front_end].update(dict.fromkeys(("messages", series.verdict, series.action), series.count))
    if rows:
        names = ["messages", *(name for name in _COLUMNS if any(row[name] for row in rows.values()))]
        yield f"{'':<8}" + "".join(f"{name:>11}" for name in names)
        yield from (f"{front:<8}" + "".join(f"{row[name]:>11}" for name in names) for front, row in rows.items())


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))
