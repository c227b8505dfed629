"""The time and memory of each command at the usual size and at ten times it, and the cost of a large store.

python -m benchmarks.commands MAIL_FOLDER [--messages 2000] [--corrections 50000]

MAIL_FOLDER holds `ham` and `spam` folders. Its messages are repeated as needed, each copy with words of its own, so
that no command can drop one as a duplicate. `peak`, from GNU time, is the resident memory of the largest process.
"""

import argparse
import os
import statistics
import subprocess
import time
from itertools import cycle
from typing import NamedTuple

from benchmarks.corpus import LABELS, label_of, labelled_files, made_unique, read_mail, with_attachment
from tests.support.processes import SPAMD, open_folder

SCALES = (1, 10)
SHORT_RUNS = 5  # of a command that takes one message; the median counts
FILTERED_BYTES = 2_500_000  # a message with a photo; ten times it is the largest that most servers take
MAX_SAMPLE_BYTES = 100_000  # of a message that is repeated, to spare the disk
MBOX_LINE = b"From someone@example.org Thu Jan  1 00:00:00 2026\n"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float


def cost_of(state, *arguments, stdin=os.devnull):
    # GNU time starts it, because a child of this process would count our memory in its peak.
    with open(stdin, "rb") as source:
        command = ["time", "--quiet", "--format=%U %S %M", *SPAMD, *arguments, "--state-dir", state]
        began = time.perf_counter()
        done = subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - began
    assert done.returncode in (0, 1) and b"Traceback" not in done.stderr and b"unscanned" not in done.stderr, (
        done.stderr
    )
    user, system, kib = map(float, done.stderr.split()[-3:])
    return Cost(seconds, user + system, kib / 1024)


def median_cost(*arguments, **options):
    costs = [cost_of(*arguments, **options) for _ in range(SHORT_RUNS)]
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def show(what, cost, count=1):
    each = f"{count / cost.seconds:8.0f} {1000 * cost.cpu_seconds / count:9.2f}" if count > 1 else ""
    print(f"{what:44} {count:8} {cost.seconds:8.2f} {cost.cpu_seconds / cost.seconds:6.1f} {cost.peak_mib:9.0f} {each}")


def copies(sample, numbers):
    """Triples of a number, a label and a message with Unix line ends."""
    for number, (label, raw) in zip(numbers, cycle(sample)):
        yield number, label, made_unique(raw, number).replace(b"\r\n", b"\n")


def write_maildirs(folder, mail):
    """One for each label."""
    for label in LABELS:
        for part in ("cur", "new", "tmp"):
            (folder / label / part).mkdir(parents=True)
    for number, label, raw in mail:
        (folder / label / "cur" / f"{number}.host:2,S").write_bytes(raw)


def write_mbox(path, mail):
    with open(path, "wb") as mbox:
        mbox.writelines(MBOX_LINE + raw.replace(b"\nFrom ", b"\n>From ") + b"\n" for _, _, raw in mail)


def learn_both(state, folder):
    ham, spam = (cost_of(state, "learn", f"--{label}", folder / label) for label in LABELS)
    return Cost(ham.seconds + spam.seconds, ham.cpu_seconds + spam.cpu_seconds, max(ham.peak_mib, spam.peak_mib))


def measure_size(sample, count):
    with open_folder() as folder:
        state, maildirs, mbox = folder / "state", folder / "mail", folder / "mbox"
        write_maildirs(maildirs, copies(sample, range(count)))
        write_mbox(mbox, copies(sample, range(count)))
        show("classify, mbox", cost_of(state, "classify", mbox), count)
        show("classify, Maildir", cost_of(state, "classify", maildirs), count)
        show("evaluate", cost_of(state, "evaluate", maildirs), count)
        show("learn", learn_both(state, maildirs), count)


def measure_filter(sample):
    with open_folder() as folder:
        for raw in (sample[0][1], *(with_attachment(scale * FILTERED_BYTES) for scale in SCALES)):
            (folder / "message").write_bytes(raw)
            show(
                f"filter, {len(raw) / 1000:,.0f} kB", median_cost(folder / "state", "filter", stdin=folder / "message")
            )


def measure_store(sample, corrections, count):
    """What is scanned is a near copy of several corrections, which is the dearest case."""
    with open_folder() as folder:
        state, mbox, one = folder / "state", folder / "mbox", folder / "one"
        write_mbox(mbox, copies(sample, range(corrections, corrections + count)))
        write_mbox(one, copies(sample, [corrections]))
        for label in LABELS:
            write_mbox(folder / label, (each for each in copies(sample, range(corrections)) if each[1] == label))
        for stored in (0, corrections):
            if stored:
                show("learn, mbox", learn_both(state, folder), stored)
            show(f"classify one file, {stored:,} corrections", median_cost(state, "classify", one))
            show(f"classify, mbox, {stored:,} corrections", cost_of(state, "classify", mbox), count)
        show(f"learn one file, {corrections:,} corrections", cost_of(state, "learn", "--ham", one))
        print(f"the store takes {sum(path.stat().st_size for path in state.iterdir()) / 2**20:.0f} MiB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder")
    parser.add_argument("--messages", type=int, default=2_000, help="the usual size")
    parser.add_argument("--corrections", type=int, default=50_000)
    options = parser.parse_args()
    files = [path for path in labelled_files(options.folder) if path.stat().st_size <= MAX_SAMPLE_BYTES]
    sample = [(label_of(path), raw) for path in files for raw in read_mail([path])]
    print(f"{'':44} messages  seconds  cores  peak MiB a second CPU ms each")
    for scale in SCALES:
        measure_size(sample, scale * options.messages)
    measure_filter(sample)
    measure_store(sample, options.corrections, options.messages)


if __name__ == "__main__":
    main()
