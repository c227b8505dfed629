"""Awkward mail from bytes to verdict: the CPU and memory that each case costs, and whether its text is still read.

python -m benchmarks.hostile_mail [--only WORD] [--small]

Each case runs at the largest size that is scanned on the event loop and at 25 MB, in a process of its own under a
cap on memory and time. The exit code is 1 if any case fails, loses its text or goes over its budget.
"""

import argparse
import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from spamd.config import Config
from spamd.mail.message import parse
from spamd.scanner import Scanner
from spamd.service import INLINE_BYTES
from tests.mail.hostile import CASES, VISIBLE, build
from tests.support.mail import HAM

MIB = 1024 * 1024
CAP_BYTES = 1024 * MIB  # of address space, on top of what the process starts with
CAP_SECONDS = 10  # of CPU: the daemon's default deadline


class Budget(NamedTuple):
    message_bytes: int
    seconds: float
    memory_bytes: int


BUDGETS = (Budget(INLINE_BYTES, 0.1, 50 * MIB), Budget(25 * MIB, 2.0, 250 * MIB))


def memory(field):
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return 1024 * int(line.split()[1])


def run_case(scanner, name, raw, budget):
    resource.setrlimit(resource.RLIMIT_AS, (memory("VmSize") + CAP_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS,) * 2)
    before, began = memory("VmRSS"), time.process_time()
    message = parse(raw)
    scanner.scan(message)
    seconds, grown = time.process_time() - began, memory("VmHWM") - before
    faults = {"TEXT UNSEEN": VISIBLE not in message.text, "SLOW": seconds > budget.seconds}
    faults["LARGE"] = grown > budget.memory_bytes
    found = " ".join(fault for fault, holds in faults.items() if holds)
    print(f"{name:34} {len(raw) / MIB:5.1f} MiB {1000 * seconds:6.0f} ms {grown / MIB:5.0f} MiB  {found}", flush=True)
    sys.exit(bool(found))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the cases whose name holds this")
    parser.add_argument("--small", action="store_true", help="leave out the 25 MB size")
    arguments = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as state:
        scanner = Scanner(Config(state_dir=Path(state)))
        scanner.scan(parse(HAM))
        for budget in BUDGETS[: 1 if arguments.small else None]:
            for name in (name for name in CASES if arguments.only in name):
                case = (scanner, name, build(name, budget.message_bytes), budget)
                child = multiprocessing.get_context("fork").Process(target=run_case, args=case)
                child.start()
                child.join()
                if child.exitcode < 0:
                    print(f"{name:34} ENDED BY SIGNAL {-child.exitcode}", flush=True)
                failures += child.exitcode != 0
    print(f"{failures} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
