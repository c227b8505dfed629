"""spamd beside Rspamd, bogofilter and SpamAssassin, with each target met or missed. Run as root.

python -m benchmarks.speed CORPUS... [--cache DIR] [--rows ROW...] [--messages N]

A CORPUS has `train`, for the peers, and `test`. The first gets every row, and the others only `cpu`. Everything runs in
a network namespace that has only loopback; benchmarks/peers.py describes the peers. Each daemon has two workers and
logs as it does by default. The row `flat` runs only when it is named. Exits 1 if a target is missed.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import cycle
from pathlib import Path

from benchmarks import peers
from benchmarks.clients import CONNECTIONS, milter, milter_packets, spamc, timed_calls
from benchmarks.corpus import LABELS, label_of, labelled_files, made_unique, read_mail, with_attachment
from benchmarks.relay import relay
from benchmarks.table import HEADING, Line
from benchmarks.usage import cpu_seconds, pss_mib
from tests.support.processes import HOST, SPAMD, free_port, open_folder, spamd_daemon

WARM_UP_MESSAGES = 50  # from the training mail, so that no cache has seen what is measured
ROUNDS = 3  # the sides take turns, so that a disturbance does not fall on one alone
DELIVERY_MESSAGES = 1_500  # Rspamd's Milter manages about 75 a second without quick ACKs
SPAMASSASSIN_MESSAGES = 100
LEARNT_MESSAGES = 3_000
FLAT_MESSAGES = 200_000
COLD_RUNS = 5
SMALL_BYTES = 64 * 1024
LARGE_BYTES = 25_000_000
LARGE_MESSAGES = 10  # through each of spamc and the Milter
MEMORY_MIB = 200
BUSY_P99_MS = 50


class Corpus:
    def __init__(self, folder, limit, cache):
        self.name, self._cache = folder.resolve().name, cache
        self.train, self.files = labelled_files(folder / "train"), labelled_files(folder / "test")[:limit]
        self.mail, self.warm_up = read_mail(self.files), read_mail(self.train[:WARM_UP_MESSAGES])

    @cached_property
    def rspamd_state(self):
        return peers.trained_state("rspamd", self.train, self._cache)

    @cached_property
    def bogofilter_state(self):
        return peers.trained_state("bogofilter", self.train, self._cache)


@contextmanager
def spamd(**sections):
    """With spamc and a Milter. It fails if any message went unscanned, since that is cheap."""
    ports = {"spamc": free_port(), "milter": free_port()}
    sections = {name: {"listen": f"{HOST}:{port}"} for name, port in ports.items()} | sections
    with spamd_daemon(workers=peers.WORKERS, **sections) as daemon:
        daemon.pids, daemon.ports, daemon.scan = [daemon.process.pid], ports, partial(spamc, ports["spamc"])
        yield daemon
        assert '"level":"error"' not in daemon.log(), re.findall(r'.*"level":"error".*', daemon.log())[:5]


def shares(items):
    return [items[start::ROUNDS] for start in range(ROUNDS)]


def p99_ms(seconds):
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[-1]


def wall_seconds(command, accepted=(0,)):
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True)
    assert done.returncode in accepted, done.stderr
    return time.perf_counter() - began


def cpu(corpus):
    """spamc and HTTP get each message whole. Milters and the proxy get it from Postfix, whose own CPU is left out."""
    with ExitStack() as stack:
        rspamd = stack.enter_context(peers.rspamd(corpus.rspamd_state, ("normal", "proxy")))
        bogofilter = stack.enter_context(peers.bogofilter(corpus.bogofilter_state))
        postfix = stack.enter_context(relay(rspamd.ports["proxy"]))
        # A daemon for each, so that none finds the message's words and hosts already cached.
        by_spamc = stack.enter_context(spamd())
        by_milter = stack.enter_context(spamd(milter=postfix.sections["milter"]))
        by_proxy = stack.enter_context(spamd(proxy=postfix.sections["proxy"]))
        assert b'"BAYES_' in b"".join(map(rspamd.scan, corpus.warm_up)), "Rspamd is not using Bayes"
        sides = {
            "spamc": (by_spamc, partial(timed_calls, by_spamc.scan)),
            "Rspamd, HTTP": (rspamd, partial(timed_calls, rspamd.scan)),
            "Milter": (by_milter, partial(postfix.deliver, "milter")),
            "Rspamd, Milter": (rspamd, partial(postfix.deliver, "rspamd")),
            "proxy": (by_proxy, partial(postfix.deliver, "proxy")),
            "bogofilter": (bogofilter, partial(timed_calls, bogofilter.scan, connections=1)),
        }
        peers.set_quick_acks(True)
        warm_up = (corpus.warm_up, corpus.train[:WARM_UP_MESSAGES])
        ms = dict.fromkeys(sides, 0.0)
        for mail, files in [warm_up, *zip(shares(corpus.mail), shares(corpus.files), strict=True)]:
            for name, (program, send) in sides.items():
                before = cpu_seconds(*program.pids)
                send(files if program is bogofilter else mail)
                if mail is not corpus.warm_up:
                    ms[name] += 1000 * (cpu_seconds(*program.pids) - before) / len(corpus.mail)
        peers.set_quick_acks(False)
    for ours, theirs, slack in (("spamc", "HTTP", 1), ("Milter", "Milter", 1), ("proxy", "Milter", 2)):
        for peer, share in ((f"Rspamd, {theirs}", 0.2), ("bogofilter", 0.5)):
            yield Line(f"CPU ms a message, {ours}", ms[ours], peer, ms[peer], f"<= {slack * share:g}")


def delivery(corpus):
    mail = corpus.mail[:DELIVERY_MESSAGES]
    with peers.rspamd(corpus.rspamd_state, ("proxy",)) as rspamd, relay(rspamd.ports["proxy"]) as postfix:
        for quick_acks in (True, False):
            peers.set_quick_acks(quick_acks)
            seconds = dict.fromkeys(("unfiltered", "milter", "rspamd"), 0.0)
            with spamd(milter=postfix.sections["milter"]):
                for entrance in seconds:
                    postfix.deliver(entrance, corpus.warm_up)
                for share in shares(mail):
                    for entrance in seconds:
                        seconds[entrance] += postfix.deliver(entrance, share)
            unfiltered, ours, theirs = (len(mail) / each for each in seconds.values())
            what = f"delivered a second, {'quick ACKs' if quick_acks else 'default TCP'}"
            yield Line(what, ours, "no filter", unfiltered, ">= 0.7")
            yield Line(what, ours, "Rspamd, Milter", theirs, "> 1")


def latency(corpus):
    with spamd() as ours, peers.rspamd(corpus.rspamd_state) as rspamd:
        for program in (ours, rspamd):
            timed_calls(program.scan, corpus.warm_up)
        p99 = [p99_ms(timed_calls(program.scan, corpus.mail)) for program in (ours, rspamd)]
        yield Line(f"p99 ms, {CONNECTIONS} connections", p99[0], "Rspamd, HTTP", p99[1], "<= 0.2")
        # Memory is read here because both have now scanned the whole corpus.
        mib = pss_mib(*ours.pids)
        yield Line("PSS MiB", mib, "the limit", MEMORY_MIB, "<= 1")
        yield Line("PSS MiB", mib, "Rspamd with Redis", pss_mib(*rspamd.pids))


def large(corpus):
    """Small mail is timed for as long as large messages keep arriving, one after another."""
    raw = with_attachment(LARGE_BYTES)
    small = [each for each in corpus.mail if len(each) <= SMALL_BYTES]
    with spamd() as ours, ThreadPoolExecutor(1) as background:
        timed_calls(ours.scan, corpus.warm_up)
        senders = {
            "spamc": partial(spamc, ours.ports["spamc"], raw, b"PROCESS"),
            "Milter": partial(milter, ours.ports["milter"], milter_packets(raw)),
        }
        for name, send in senders.items():
            sending = background.submit(lambda send=send: [send() for _ in range(LARGE_MESSAGES)])
            seconds = timed_calls(ours.scan, cycle(small), until=sending.done)
            sending.result()
            yield Line(f"p99 ms of small mail, 25 MB by {name}", p99_ms(seconds), "the limit", BUSY_P99_MS, "< 1")


def cold(corpus):
    with peers.spamassassin_options() as options, open_folder() as state:
        ours, theirs = [], []
        for path in corpus.files[:COLD_RUNS]:
            ours.append(wall_seconds([*SPAMD, "classify", "--state-dir", state, path], accepted=(0, 1)))
            theirs.append(wall_seconds(["spamassassin", *options, "--test-mode", path]))
    ours, theirs = (1000 * statistics.median(each) for each in (ours, theirs))
    yield Line("ms to classify one file, cold", ours, "SpamAssassin", theirs, "<= 0.333")


def learning(corpus):
    """Both start with nothing learnt. spamd's time includes starting its command twice."""
    files = corpus.train[: min(LEARNT_MESSAGES, len(corpus.files))]
    with open_folder() as state:
        commands = [[f"--{label}", *(path for path in files if label_of(path) == label)] for label in LABELS]
        ours = sum(wall_seconds([*SPAMD, "learn", "--state-dir", state, *command]) for command in commands)
    with peers.rspamd(corpus.rspamd_state, ("controller",), bayes_data=False) as rspamd:
        began = time.perf_counter()
        assert rspamd.learn(files) > len(files) / 2
        theirs = time.perf_counter() - began
    yield Line("messages learnt a second", len(files) / ours, "Rspamd", len(files) / theirs, ">= 5")


def spamassassin(corpus):
    """Its daemon, on a small sample, for comparison only."""
    mail, ms, mib = corpus.mail[:SPAMASSASSIN_MESSAGES], [], []
    for start in (spamd, peers.spamassassin):
        with start() as program:
            timed_calls(program.scan, corpus.warm_up[: 2 * CONNECTIONS])
            before = cpu_seconds(*program.pids)
            timed_calls(program.scan, mail)
            ms.append(1000 * (cpu_seconds(*program.pids) - before) / len(mail))
            mib.append(pss_mib(*program.pids))
    yield Line(f"CPU ms a message, spamc, first {len(mail)}", ms[0], "SpamAssassin", ms[1])
    yield Line(f"PSS MiB, first {len(mail)}", mib[0], "SpamAssassin", mib[1])


def flat(corpus):
    """Half by spamc and half by the Milter. Each message has a new sender and new words, to fill any cache."""

    def send(number):
        raw = made_unique(corpus.mail[number // 2 % len(corpus.mail)], number)
        ours.scan(raw) if number % 2 else milter(ours.ports["milter"], milter_packets(raw))

    quarter, mib = FLAT_MESSAGES // 4, []
    with spamd() as ours:
        for start in range(0, FLAT_MESSAGES, quarter):
            timed_calls(send, range(start, start + quarter))
            mib.append(pss_mib(*ours.pids))
            yield Line(f"PSS MiB after {start + quarter:,}", mib[-1], "the limit", MEMORY_MIB, "<= 1")
    yield Line(f"PSS MiB after {FLAT_MESSAGES:,}", mib[-1], f"after {2 * quarter:,}", mib[1], "<= 1.02")


ROWS = {row.__name__: row for row in (cpu, delivery, latency, large, cold, learning, spamassassin, flat)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep what the peers have learnt here between runs")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=[name for name in ROWS if name != "flat"])
    parser.add_argument("--messages", type=int, metavar="N", help="use a sample of each corpus")
    options = parser.parse_args()
    peers.isolate()
    processor = re.search(r"^model name\s*: (.*)|\Z", Path("/proc/cpuinfo").read_text(), re.M)[1] or os.uname().machine
    print(f"{len(os.sched_getaffinity(0))} cores of {processor}, Python {sys.version.split()[0]}")
    rows, missed = options.rows, 0
    with open_folder() as home:
        os.environ["HOME"] = str(home)
        for folder in options.corpora if "cpu" in rows else options.corpora[:1]:
            corpus = Corpus(folder, options.messages, options.cache or home)
            size = statistics.mean(map(len, corpus.mail)) / 1000
            print(f"\n{corpus.name}: {len(corpus.mail)} messages of {size:.1f} kB on average\n{HEADING}", flush=True)
            for line in (line for name in rows for line in ROWS[name](corpus)):
                print(line, flush=True)
                missed += line.missed
            rows = ["cpu"]
    print(f"\ntargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
