"""The daemon's CPU per message in each proxy layout, against the Milter's, with a real Postfix and the same mail.

python -m benchmarks.proxy_cost MAIL_FOLDER [--messages 500]
"""

import argparse

from benchmarks.clients import timed_calls
from benchmarks.corpus import spread_over
from benchmarks.usage import cpu_seconds
from tests.support.layouts import postfix_in_every_layout
from tests.support.mail import crlf
from tests.support.processes import spamd_daemon

WARM_UP_MESSAGES = 20


def deliver_all(site, name, messages):
    def deliver(raw):
        assert b"X-Spam-Status: " in site.postfix.deliver(raw, port=site.ports[name])

    timed_calls(deliver, messages)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("--messages", type=int, default=500)
    options = parser.parse_args()
    messages = list(map(crlf, spread_over(options.folder, options.messages)))
    costs = {}
    with postfix_in_every_layout(hopcount_limit=1000, smtp_connection_cache_on_demand="no") as site:
        for name in ("milter", "after_queue", "before_queue", "port_25"):
            with spamd_daemon(workers=1, **{"milter" if name == "milter" else "proxy": site.sections[name]}) as daemon:
                deliver_all(site, name, messages[:WARM_UP_MESSAGES])
                before = cpu_seconds(daemon.process.pid)
                deliver_all(site, name, messages)
                costs[name] = (cpu_seconds(daemon.process.pid) - before) / len(messages)
            print(f"{name:13} {costs[name] * 1e6:6.0f} µs a message, {costs[name] / costs['milter']:.2f} x Milter")


if __name__ == "__main__":
    main()
