"""What running programs have cost so far, with all their threads and descendants."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

_GONE = (FileNotFoundError, ProcessLookupError)


def family(*pids):
    """These processes and their living descendants."""
    found = list(pids)
    for pid in found:
        with suppress(*_GONE):
            for thread in Path(f"/proc/{pid}/task").iterdir():
                found += map(int, (thread / "children").read_text().split())
    return found


def cpu_seconds(*pids):
    """User and system time. Children that have ended count too, to the nearest clock tick."""
    total = 0.0
    for pid in family(*pids):
        with suppress(OSError):
            reaped_ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
            process_clock = ~pid << 3 | 2  # Linux's clock_getcpuclockid
            total += time.clock_gettime(process_clock) + sum(map(int, reaped_ticks)) / os.sysconf("SC_CLK_TCK")
    return total


def pss_mib(*pids):
    kib = 0
    for pid in family(*pids):
        with suppress(*_GONE):
            kib += sum(map(int, re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)))
    return kib / 1024
