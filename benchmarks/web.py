"""The web page's response times with a full history, and the CPU that recording adds to a message.

python -m benchmarks.web MAIL_FOLDER [--rows 100000]
"""

import argparse
import time
from contextlib import closing
from itertools import cycle, islice
from statistics import median

import yaml

from benchmarks.corpus import spread_over
from benchmarks.usage import cpu_seconds
from spamd.config.web import Web
from spamd.envelope import Envelope
from spamd.history.recorder import BATCH_SECONDS
from spamd.history.store import DAY_SECONDS, History
from tests.web.helpers import outcome, web_daemon

DISTINCT_MESSAGES = 500
UPLOADED_MESSAGES = 100
BATCH_ROWS = 2_000
REPEATS = 9
ROOMY = {"history_megabytes": 100_000}  # so that no row is pruned while it is measured


def fill(state_dir, messages, rows):
    outcomes = cycle([outcome(raw, score) for raw, score in zip(messages, cycle([0, 0, 9, 0, 4]))])
    first, step = time.time() - 7 * DAY_SECONDS, 7 * DAY_SECONDS / rows
    entries = (
        (first + number * step, next(outcomes)._replace(envelope=Envelope("milter", f"Q{number:09}")))
        for number in range(rows)
    )
    with closing(History(Web(), state_dir)) as history:
        while batch := list(islice(entries, BATCH_ROWS)):
            history.add(batch)


def form(raw):
    head = b'--the-upload\r\nContent-Disposition: form-data; name="files"; filename="mail"\r\n\r\n'
    body = head + raw + b"\r\n--the-upload--\r\n"
    return {"body": body, "Content_Type": "multipart/form-data; boundary=the-upload"}


def milliseconds(client, method, path, **options):
    """With the page that a redirect leads to."""
    began = time.perf_counter()
    answer = client.ask(method, path, **options)
    if answer.status == 303:
        answer = client.ask("GET", answer.headers["Location"])
    assert answer.status == 200, answer.text
    return 1000 * (time.perf_counter() - began)


def time_pages(messages, rows):
    typical = sorted(messages, key=len)[len(messages) // 2]
    mbox = b"".join(b"From a@example.org Mon Jan  4 09:00:00 2027\n%b\n" % raw for raw in messages[:UPLOADED_MESSAGES])
    requests = {
        "history, first page": ("GET", "/history", {}),
        "history, oldest page": ("GET", "/history?before=51", {}),
        "history, unsure only": ("GET", "/history?verdict=unsure", {}),
        "search for the oldest queue id": ("GET", "/history?q=Q000000000", {}),
        "search that finds nothing": ("GET", "/history?q=nowhere-to-be-found", {}),
        "overview of 30 days": ("GET", "/overview?days=30", {}),
        "/api/classify": ("POST", "/api/classify", {"body": typical}),
        "check one message and show it": ("POST", "/check", form(typical)),
        f"upload {len(messages[:UPLOADED_MESSAGES])} messages and list them": ("POST", "/check", form(mbox)),
    }
    with web_daemon(ROOMY | {"history_messages": 2 * rows + 10_000}) as daemon:
        fill(daemon.state_dir, messages, rows)
        assert len(daemon.client.history(q="Q000000000")) == 1
        print(f"{rows:,} rows take {(daemon.state_dir / 'history.sqlite').stat().st_size / 1e6:.0f} MB")
        for name, (method, path, options) in requests.items():
            times = [milliseconds(daemon.client, method, path, **options) for _ in range(REPEATS)]
            print(f"{name:36} median {median(times):7.1f} ms, slowest {max(times):7.1f} ms")


def time_recording(messages):
    with web_daemon(workers=1) as daemon:
        with_page = yaml.safe_load(daemon.config.read_text())
        for name, settings in [("with", with_page), ("without", with_page | {"web": None})]:
            daemon.configure(**{key: value for key, value in settings.items() if value})
            assert daemon.reload()["event"] == "reloaded"
            costs = []
            for _ in range(4):  # the first round warms up, and outlasts the old workers
                before = sum(map(cpu_seconds, daemon.status()["workers"]))
                for raw in messages:
                    assert b"Spam: " in daemon.scan(raw)
                time.sleep(2 * BATCH_SECONDS)
                costs.append((sum(map(cpu_seconds, daemon.status()["workers"])) - before) / len(messages))
            print(f"a message through spamc {name:7} `web:` {1e6 * median(costs[1:]):6.0f} µs of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("--rows", type=int, default=100_000)
    options = parser.parse_args()
    messages = spread_over(options.folder, DISTINCT_MESSAGES)
    time_pages(messages, options.rows)
    time_recording(messages)


if __name__ == "__main__":
    main()
