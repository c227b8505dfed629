"""The IMAP watcher against a private Dovecot with TLS, on loopback. Run as root: python -m benchmarks.imap"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from spamd.imap.watching import Watchers
from spamd.log import configure_logging
from spamd.model.loading import load_model
from tests.imap.helpers import Home, with_attachment
from tests.support.dovecot import private_dovecot
from tests.support.mail import HAM, SPAM
from tests.support.processes import wait_until

ARRIVALS = 20
ATTACHMENT_BYTES = 15_000_000
IDLE_SECONDS = 3
LINKS_PER_FILE = 10_000  # ext4 allows 65,000
# With these a message has about 20 KB, a usual size for today's mail.
HOPS = b"Received: from relay.example.net by mx.example.org with ESMTPS id %d;\r\n\tMon, 4 Jan 2027 09:15:00 +0000\r\n"
FILLER = {SPAM: b"<p style='margin:0;padding:0'>Confirm your password now.</p>\r\n" * 300, HAM: HAM[-200:] * 90}


def numbered(raw, number):
    return (HOPS % number) * 6 + raw.replace(b"<example-", b"<%d-" % number) + FILLER[raw]


def latency(home, mailbox, arrivals):
    seconds = []
    with home.watching():
        for number in range(arrivals):
            began = time.perf_counter()
            mailbox.deliver(numbered(SPAM, number))
            wait_until(lambda expected=number + 1: mailbox.count("Junk") == expected)
            seconds.append(time.perf_counter() - began)
            time.sleep(0.1)  # so that the watcher is idling again
    return f"from arrival to Junk: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s of {arrivals}"


def backlog(home, mailbox, messages):
    home.once()
    mailbox.client.multiappend("INBOX", [numbered(HAM if n % 2 else SPAM, n) for n in range(messages)])
    began = time.perf_counter()
    home.once()
    rate = len(home.outcomes) / (time.perf_counter() - began)
    return f"backlog: {len(home.outcomes)} judged and {mailbox.count('Junk')} moved, {rate:.0f} messages a second"


def attachment(home, mailbox, size):
    home.once()
    mailbox.deliver(raw := with_attachment(HAM, size))
    before = mailbox.bytes_served()
    home.once()
    (outcome,) = home.outcomes
    served = mailbox.bytes_served() - before
    return f"large attachment: {served:,} bytes served for a message of {len(raw):,} ({outcome.message.attachments[0]})"


def idle_cycle(home, mailbox, messages):
    """A cycle looks at every folder. The time is on the clock, so it includes Dovecot's, which grows with a Maildir."""
    mailbox.client.select_folder("INBOX")
    mailbox.client.select_folder("Trash")
    old = time.time() - 86_400
    for number in range(messages):
        if number % LINKS_PER_FILE == 0:
            (source := mailbox.maildir / "tmp" / str(number)).write_bytes(HAM)
            shutil.chown(source, "nobody")
        os.link(source, mailbox.maildir / "cur" / f"{number}.bench,S={len(HAM)},W={len(HAM)}:2,S")
    os.utime(mailbox.maildir / "cur", (old, old))  # Dovecot reads a folder again and again while it is fresh
    assert mailbox.count("INBOX") == messages
    home.configure(mailbox.account(poll_seconds=1e-6)).once()
    time.sleep(2)
    watchers = Watchers(home.config, home.model)
    watchers.start()
    wait_until(lambda: watchers.states()[0].last_success)
    sweeps, served = count_sweeps(mailbox), mailbox.bytes_served()
    began, cpu = time.perf_counter(), time.process_time()
    time.sleep(IDLE_SECONDS)
    watchers.stop()
    cpu, seconds = time.process_time() - cpu, time.perf_counter() - began
    cycles, served = count_sweeps(mailbox) - sweeps, mailbox.bytes_served() - served
    costs = f"{1000 * seconds / cycles:.1f} ms, {1000 * cpu / cycles:.1f} ms of spamd's CPU, {served // cycles} bytes"
    return f"idle cycle with {messages:,} messages: {costs}"


def count_sweeps(mailbox):
    return sum(command.startswith("LIST") for command in mailbox.commands())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backlog", type=int, default=3_000, metavar="N")
    parser.add_argument("--mailbox", type=int, default=100_000, metavar="N", help="messages in the large mailbox")
    options, model = parser.parse_args(), load_model()
    configure_logging("json")
    measures = [(latency, ARRIVALS), (backlog, options.backlog), (attachment, ATTACHMENT_BYTES)]
    with private_dovecot() as server, tempfile.TemporaryFile() as log, tempfile.TemporaryDirectory() as folder:
        terminal = os.dup(2)
        os.dup2(log.fileno(), 2)  # writing the log is part of the work
        try:
            for measure, size in [*measures, (idle_cycle, 100), (idle_cycle, options.mailbox)]:
                mailbox = server.new_mailbox()
                home = Home(Path(folder)).configure(mailbox.account())
                home.model = model
                print(measure(home, mailbox, size), flush=True)
        finally:
            os.dup2(terminal, 2)


if __name__ == "__main__":
    main()
