"""Send mail through the Milter and the proxy while killing things, and check that all that got a 250 arrives intact.

The Milter sits beside a real Postfix, so that needs root. Senders retry after a temporary failure, as real ones do.
"""

import argparse
import hashlib
import itertools
import multiprocessing
import os
import random
import re
import signal
import smtplib
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from tests.support.postfix import Sink, private_postfix
from tests.support.processes import HOST, SPAMD, Daemon, free_port, listening, open_folder, running, wait_until

SENDERS = 4
MESSAGES_PER_SESSION = 10
LARGE_EVERY = 500  # such a message has over a megabyte
RETRY_SECONDS = 0.05
PATIENCE_SECONDS = 60  # for any one message to be accepted, and for the queue to move


def message(number):
    chance = random.Random(number)
    lines = [b".leading dot", b".", b"8-bit caf\xc3\xa9 \xff", b"", b"From here", b"trailing space "]
    lines += [
        chance.randbytes(30).hex().encode() for _ in range(chance.randrange(100) if number % LARGE_EVERY else 20_000)
    ]
    chance.shuffle(lines)
    return b"Subject: number %d\r\nFrom: a@example.test\r\n\r\n%b\r\n" % (number, b"\r\n".join(lines))


def body_digest(raw):
    return hashlib.sha256(raw.partition(b"\r\n\r\n")[2]).hexdigest()


class Ledger:
    """The next hop's record of what it took, written before it says 250."""

    def __init__(self, path):
        self.path = path

    def put(self, raw):
        number = re.search(rb"^Subject: number (\d+)", raw, re.M)
        with self.path.open("a") as file:
            file.write(f"{int(number[1]) if number else -1} {body_digest(raw)} {int(raw.startswith(b'X-Spam-'))}\n")

    def entries(self):
        lines = self.path.read_text().splitlines(keepends=True) if self.path.exists() else []
        rows = (line.split() for line in lines if line.endswith("\n"))
        return [(int(number), digest, tagged == "1") for number, digest, tagged in rows]


def serve_next_hop(port, ledger):
    Sink(port, ledger).handle_error = lambda *_: None  # its clients are killed on purpose
    threading.Event().wait()


class Rig:
    """The daemon and the next hop, and the ways to break them."""

    def __init__(self, stack, through):
        self.stack, self.folder = stack, stack.enter_context(open_folder())
        self.ledger, self.hop_port, self.port = Ledger(self.folder / "ledger"), free_port(), free_port()
        self.daemon, self.chance = Daemon(self.folder, None), random.Random(0)
        section = {"listen": f"{HOST}:{self.port}"}
        if through == "proxy":
            section |= {"next_hop": f"{HOST}:{self.hop_port}", "layout": "before_queue"}
        self.daemon.configure(**{through: section})
        self.start_next_hop()
        stack.callback(lambda: self.next_hop.kill())
        self.start_daemon()
        if through == "milter":
            postfix = private_postfix(
                smtpd_milters=f"{{ inet:{HOST}:{self.port}, default_action=accept, content_timeout=30s }}",
                default_transport=f"smtp:[{HOST}]:{self.hop_port}",
                minimal_backoff_time="1s",
                maximal_backoff_time="1s",
                queue_run_delay="1s",
            )
            self.port = stack.enter_context(postfix).port

    def start_next_hop(self):
        self.next_hop = multiprocessing.get_context("spawn").Process(
            target=serve_next_hop, args=(self.hop_port, self.ledger)
        )
        self.next_hop.start()
        wait_until(lambda: listening(self.hop_port))

    def start_daemon(self):
        (self.folder / "log").write_text("")
        command = [*SPAMD, "serve", "--config", self.daemon.config]
        self.daemon.process = self.stack.enter_context(running(command, self.folder / "log"))
        self.daemon.wait_for("ready")

    def kill_worker(self):
        victim = self.chance.choice(wait_until(lambda: self.daemon.status()["workers"]))
        os.kill(victim, signal.SIGKILL)
        wait_until(lambda: victim not in self.daemon.status()["workers"])

    def reload(self):
        assert self.daemon.reload()["event"] == "reloaded", self.daemon.log()[-2000:]

    def kill_daemon(self):
        os.killpg(self.daemon.process.pid, signal.SIGKILL)
        self.daemon.process.wait()
        self.start_daemon()

    def restart_daemon(self):
        self.daemon.process.terminate()
        self.daemon.process.wait()
        self.start_daemon()

    def kill_next_hop(self):
        self.next_hop.kill()
        self.next_hop.join()
        self.start_next_hop()


class Senders:
    def __init__(self, port, total):
        self.port, self.total = port, total
        self.accepted, self.refused, self.retries = set(), set(), []

    def send_share(self, first):
        numbers = list(range(first, self.total, SENDERS))[::-1]
        give_up = time.monotonic() + PATIENCE_SECONDS
        while numbers:
            try:
                with smtplib.SMTP(HOST, self.port, "client.example.test", PATIENCE_SECONDS) as smtp:
                    for _ in range(min(MESSAGES_PER_SESSION, len(numbers))):
                        smtp.sendmail("a@example.test", "b@example.test", message(numbers[-1]), ["BODY=8BITMIME"])
                        self.accepted.add(numbers.pop())
                        give_up = time.monotonic() + PATIENCE_SECONDS
            except OSError as error:
                codes = [code for code, _ in getattr(error, "recipients", {}).values()]
                if numbers and max([getattr(error, "smtp_code", 0), *codes]) >= 500:
                    self.refused.add(numbers.pop())
                elif time.monotonic() > give_up:
                    raise
                self.retries.append(error)
                time.sleep(RETRY_SECONDS)


def run(through, total, fault_count):
    """Returns what happened, by name."""
    with ExitStack() as stack:
        rig, faults = Rig(stack, through), Counter()
        senders = Senders(rig.port, total)
        kinds = itertools.cycle([rig.kill_worker, rig.reload, rig.kill_next_hop, rig.kill_daemon, rig.restart_daemon])
        with ThreadPoolExecutor(SENDERS) as pool:
            shares = [pool.submit(senders.send_share, first) for first in range(SENDERS)]
            for step, fault in zip(range(1, fault_count + 1), kinds, strict=False):
                while len(senders.accepted) < total * step / (fault_count + 1) and not all(s.done() for s in shares):
                    time.sleep(0.005)
                if all(share.done() for share in shares):
                    break  # a fault counts only with mail in flight
                fault()
                faults[fault.__name__] += 1
            for share in shares:
                share.result()
        entries = _wait_for_deliveries(rig.ledger, senders.accepted)
    arrived = {number for number, _, _ in entries}
    return {
        "accepted": len(senders.accepted),
        "lost": len(senders.accepted - arrived),
        "altered": sum(digest != body_digest(message(number)) for number, digest, _ in entries),
        "bounced": len(senders.refused),
        "duplicated": len(entries) - len(arrived),
        "untagged": sum(not tagged for _, _, tagged in entries),
        "retries": len(senders.retries),
        **faults,
    }


def _wait_for_deliveries(ledger, accepted):
    """Until all have arrived, or none has for a long time."""
    entries = ledger.entries()
    with suppress(AssertionError):
        while not accepted <= {number for number, _, _ in entries}:
            time.sleep(0.5)
            wait_until(lambda seen=entries: len(ledger.entries()) > len(seen), PATIENCE_SECONDS)
            entries = ledger.entries()
    return entries


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--through", choices=["milter", "proxy"], help="default: each in turn")
    parser.add_argument("--messages", type=int, default=20_000)
    parser.add_argument("--faults", type=int, default=20, help="spread evenly over the messages")
    options = parser.parse_args()
    failed = False
    for through in [options.through] if options.through else ["milter", "proxy"]:
        began = time.monotonic()
        result = run(through, options.messages, options.faults)
        figures = ", ".join(f"{name} {count}" for name, count in result.items())
        print(f"{through}: {figures}, in {time.monotonic() - began:.0f} s", flush=True)
        failed |= bool(result["lost"] or result["altered"] or result["bounced"])
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
