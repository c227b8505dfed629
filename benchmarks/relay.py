"""A Postfix with one entrance for each filter, which delivers to Postfix's own `smtp-sink`."""

import re
import time
from contextlib import contextmanager
from functools import partial

from benchmarks.clients import smtp, timed_calls
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, listening, open_folder, running, wait_until

# Archived mail has been through many hosts.
POSTFIX_SETTINGS = {"hopcount_limit": 1000}
SINK_BACKLOG = 100


class Relay:
    """The entrances are `unfiltered`, `milter`, `proxy` and `rspamd`. `sections` holds spamd's settings for its two."""

    def __init__(self, ports, sections, sink_counters):
        self.ports, self.sections = ports, sections
        self._sink_counters, self._delivered = sink_counters, 0

    def deliver(self, entrance, mail):
        """The seconds until the sink has it all. A filter that fails makes Postfix refuse the message."""
        began, expected = time.perf_counter(), self._delivered + len(mail)
        timed_calls(partial(smtp, self.ports[entrance]), mail)
        wait_until(lambda: self._count_delivered() == expected)
        return time.perf_counter() - began

    def _count_delivered(self):
        if counts := re.findall(rb"mesg=(\d+)\r", self._sink_counters.read()):
            self._delivered = int(counts[-1])
        return self._delivered


@contextmanager
def relay(rspamd_port):
    sink, milter, proxy = free_port(), f"{HOST}:{free_port()}", f"{HOST}:{free_port()}"
    options = {
        "unfiltered": "",
        "milter": f"-o smtpd_milters=inet:{milter}",
        "rspamd": f"-o smtpd_milters=inet:{HOST}:{rspamd_port}",
        "proxy": f"-o smtpd_proxy_filter={proxy}",
        "next_hop": f"-o smtpd_authorized_xforward_hosts={HOST}",
    }
    ports = {name: free_port() for name in options}
    services = "".join(f"{HOST}:{ports[name]} inet n - n - - smtpd {options[name]}\n" for name in options)
    sections = {
        "milter": {"listen": milter},
        "proxy": {"listen": proxy, "next_hop": f"{HOST}:{ports['next_hop']}", "layout": "before_queue"},
    }
    with (
        open_folder() as folder,
        running(["smtp-sink", "-c", "-u", "nobody", f"{HOST}:{sink}", SINK_BACKLOG], folder / "counters"),
        open(folder / "counters", "rb") as counters,
        private_postfix(services, default_transport=f"smtp:[{HOST}]:{sink}", **POSTFIX_SETTINGS),
    ):
        wait_until(lambda: listening(sink))
        yield Relay(ports, sections, counters)
