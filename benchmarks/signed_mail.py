"""The CPU that DKIM, SPF and DMARC add to a signed message with a warm cache, in spamd and in Rspamd.

python -m benchmarks.signed_mail MAIL_FOLDER [--messages 300] [--rounds 3]

Each filter runs twice, with the checks on and off, behind the Milter interface of one Postfix. The messages are
signed anew (RSA 2048, relaxed) by a few domains that a private dnsmasq serves. Run it as root: it moves into a
network namespace that has only loopback.
"""

import argparse
import re
import statistics
from contextlib import ExitStack, contextmanager
from itertools import cycle

from benchmarks.clients import timed_calls
from benchmarks.corpus import spread_over
from benchmarks.peers import RSPAMD_NETWORK_MODULES, SELF_SCAN, isolate, offline_rspamd, set_quick_acks
from benchmarks.usage import cpu_seconds
from spamd.mail.headers import header_end, header_start
from tests.support.dns import domain_records, private_dns, send_as_client, sign
from tests.support.mail import crlf
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, listening, open_folder, spamd_daemon, wait_until

DOMAINS = [f"shop{number}.example.com" for number in range(20)]
SENDING_HOSTS = [f"192.0.2.{number}" for number in range(1, 8)]
SENDING_SERVICE = "service.example.net"
CHECKS = ("dkim", "spf", "dmarc")
# Fields that would fail, loop or be removed before a filter saw them.
STALE_FIELD = re.compile(
    rb"^(?:from|dkim-signature|arc-.*?|received|delivered-to|return-path|bcc|resent-bcc):.*\n(?:[ \t].*\n)*",
    re.I | re.M,
)


def signed_mail(folder, count):
    """Messages as (client, envelope sender, bytes)."""
    mail = []
    for raw, domain, client in zip(spread_over(folder, count), cycle(DOMAINS), cycle(SENDING_HOSTS)):
        start = header_start(raw)
        end = header_end(raw, start)
        fields = re.findall(rb"^[!-9;-~]+:.*\n(?:[ \t].*\n)*", STALE_FIELD.sub(b"", raw[start:end]), re.M)
        raw = b"From: news@%b\n%b\n%b\n" % (domain.encode(), b"".join(fields), raw[end:].strip())
        mail.append((client, f"bounce@{domain}", sign(crlf(re.sub(rb"\r+", b"", raw)), domain)))
    return mail


@contextmanager
def spamd(port, dns, checks_on):
    section = {"dns": dns.settings()} if checks_on else {}
    with spamd_daemon(workers=1, milter={"listen": f"{HOST}:{port}"}, **section) as daemon:
        yield daemon.process


@contextmanager
def rspamd(port, dns, checks_on):
    """Debian's configuration with one self-scanning Milter worker, no Bayes, and no other use of the network.

    Hyperscan is off to spare the wait while it compiles. That raises the cost with and without the checks alike.
    """
    off = RSPAMD_NETWORK_MODULES.difference(CHECKS if checks_on else ()) | {"hfilter", "once_received", "phishing"}
    overrides = {
        "options.inc": f'filters = "chartable,regexp{",dkim" * checks_on}"; disable_monitored = true;'
        f'disable_hyperscan = true; dns {{ nameserver = ["{HOST}:{dns.port}"]; }}',
        "logging.inc": 'type = "console"; level = "warning";',
        "worker-proxy.inc": f'bind_socket = "{HOST}:{port}"; count = 1; {SELF_SCAN}',
        "milter_headers.conf": 'use = ["authentication-results"];',
    }
    with open_folder() as folder, offline_rspamd(folder, overrides, off) as process:
        wait_until(lambda: listening(port), explain=(folder / "log").read_text)
        yield process


def deliver_all(postfix, port, mail, checks_on):
    def send(message):
        client, sender, raw = message
        send_as_client(postfix, port, raw, client, sender)

    timed_calls(send, mail)
    for _ in mail:
        delivered = postfix.delivered()
        added = delivered[: delivered.index(b"DKIM-Signature:")]
        passed = [f"{check}=pass".encode() in added for check in CHECKS]
        assert passed == [checks_on] * len(CHECKS), delivered[:1500]


def measure(mail, rounds):
    """CPU seconds a message in each round, by filter and by whether the checks were on."""
    records = [line for domain in DOMAINS for line in domain_records(domain, spf=f"include:{SENDING_SERVICE} -all")]
    records += domain_records(SENDING_SERVICE, None, "ip4:198.51.100.0/24 ip6:2001:db8::/32 ip4:192.0.2.0/24 ~all")
    with ExitStack() as stack:
        dns = stack.enter_context(private_dns(records, ttl=3600))
        filters, services = {}, ""
        for start in (spamd, rspamd):
            for checks_on in (False, True):
                milter, entrance = free_port(), free_port()
                filters[start.__name__, checks_on] = stack.enter_context(start(milter, dns, checks_on)), entrance
                services += f"{HOST}:{entrance} inet n - n - - smtpd -o smtpd_milters=inet:{HOST}:{milter}\n"
        postfix = stack.enter_context(
            private_postfix(
                services,
                smtpd_authorized_xclient_hosts=HOST,
                mynetworks="192.0.2.0/24",
                smtp_skip_quit_response="no",
            )
        )
        costs = {key: [] for key in filters}
        for _ in range(1 + rounds):
            for (name, checks_on), (process, port) in filters.items():
                before = cpu_seconds(process.pid)
                deliver_all(postfix, port, mail, checks_on)
                costs[name, checks_on].append((cpu_seconds(process.pid) - before) / len(mail))
        wait_until(lambda: not any((postfix.folder / "queue/active").iterdir()))
    return {key: seconds[1:] for key, seconds in costs.items()}  # the first round warms the caches


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("--messages", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    isolate()
    set_quick_acks(True)  # the wait costs no CPU, but makes the run long
    mail = signed_mail(options.folder, options.messages)
    costs = measure(mail, options.rounds)
    print(f"{len(mail)} messages of {statistics.mean(len(raw) for *_, raw in mail) / 1000:.1f} kB; µs of CPU each")
    for name in ("spamd", "rspamd"):
        off, on = ([1e6 * seconds for seconds in costs[name, checks_on]] for checks_on in (False, True))
        added = [one - other for one, other in zip(on, off, strict=True)]
        print(
            f"{name:7} off {statistics.median(off):6.0f}  on {statistics.median(on):6.0f}"
            f"  added {statistics.median(added):5.0f} ({min(added):.0f} to {max(added):.0f})"
        )


if __name__ == "__main__":
    main()
