"""What the daemon has been doing: counted in each worker, summed by the supervisor, and kept in `status.json`."""

import time
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from spamd.errors import StoreError
from spamd.storage import replace_file

if TYPE_CHECKING:
    from spamd.service import Outcome

FILE_NAME = "status.json"
FORMAT = 1
REWRITE_SECONDS = 10.0  # a running daemon writes at least this often
STALE_SECONDS = 3 * REWRITE_SECONDS
BUCKET_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)


class Series(msgspec.Struct):
    """The messages that share a front end, action and verdict."""

    front_end: str
    action: str
    verdict: str  # empty if it was not scanned
    buckets: list[int]  # how many took up to each of BUCKET_SECONDS but more than the last; then the slower ones
    seconds: float = 0.0
    last: float = 0.0  # Unix time

    @property
    def count(self) -> int:
        return sum(self.buckets)


class Listener(msgspec.Struct):
    name: str
    listen: str
    workers: int = 0  # that accept connections on it
    connections: int = 0


class Status(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    version: str
    pid: int
    process_tag: str
    started: float
    written: float = 0.0
    stopped: bool = False
    reload_tried: float | None = None
    reload_problem: str = ""  # why that reload was refused
    workers: list[int] = []  # process ids
    workers_lost: int = 0
    listeners: list[Listener] = []
    mailboxes: list[dict[str, object]] = []
    bucket_seconds: tuple[float, ...] = BUCKET_SECONDS
    series: list[Series] = []

    @property
    def running(self) -> bool:
        """The number alone would not do: after a crash, another process may have it."""
        return not self.stopped and process_tag(self.pid) == self.process_tag

    @property
    def stale(self) -> bool:
        return time.time() - self.written > STALE_SECONDS

    def count(self, action: str) -> int:
        return sum(series.count for series in self.series if series.action == action)


class Tally:
    def __init__(self, parts: Iterable[Series] = ()) -> None:
        self._series: dict[tuple[str, str, str], Series] = {}
        for part in parts:
            total = self._find(part.front_end, part.action, part.verdict)
            total.buckets = [ours + theirs for ours, theirs in zip(total.buckets, part.buckets, strict=True)]
            total.seconds += part.seconds
            total.last = max(total.last, part.last)

    def observe(self, outcome: "Outcome") -> None:
        verdict = outcome.decision.verdict
        series = self._find(outcome.envelope.front_end, outcome.decision.action, verdict.verdict if verdict else "")
        series.buckets[bisect_left(BUCKET_SECONDS, outcome.seconds)] += 1
        series.seconds += outcome.seconds
        series.last = time.time()

    def series(self) -> list[Series]:
        return [self._series[key] for key in sorted(self._series)]

    def _find(self, *key: *tuple[str, str, str]) -> Series:
        return self._series.get(key) or self._series.setdefault(key, Series(*key, [0] * (len(BUCKET_SECONDS) + 1)))


def process_tag(pid: int) -> str:
    """The boot and the clock tick at which a process began. Empty if there is no such process, or no /proc."""
    try:
        began = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[19].decode()
        return f"{Path('/proc/sys/kernel/random/boot_id').read_text().strip()}/{began}"
    except OSError:
        return ""


def read_status(state_dir: Path) -> Status | None:
    """None if no daemon has run with this state folder."""
    path = state_dir / FILE_NAME
    try:
        status = msgspec.json.decode(path.read_bytes(), type=Status)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise StoreError(f"{path} is damaged; a running daemon writes it anew within seconds") from error
    if status.format != FORMAT:
        raise StoreError(f"{path} has format {status.format}, and this release reads {FORMAT}; restart the daemon")
    return status


def write_status(state_dir: Path, status: Status) -> None:
    """A reader finds the old file or the new one. Raises OSError."""
    stamped = msgspec.structs.replace(status, written=time.time())
    replace_file(state_dir / FILE_NAME, msgspec.json.encode(stamped), durable=False)
