"""The overview's figures: volume and verdicts over time, scan time and corrections."""

import math
from bisect import bisect_right
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Literal, NamedTuple

from spamd.config import Config
from spamd.history.store import HOUR_SECONDS, Hour
from spamd.learning.store import Store
from spamd.status import BUCKET_SECONDS, Series
from spamd.storage import reporting

Days = Literal[1, 7, 30]


class Bar(NamedTuple):
    name: str
    counts: Counter[str]  # by verdict


class Volume(NamedTuple):
    bars: list[Bar]
    totals: Counter[str]
    mean_seconds: float | None  # of a scan

    @property
    def ceiling(self) -> int:
        """The top of the chart's axis: round, and with a whole half."""
        most = max(bar.counts.total() for bar in self.bars)
        step: int = 2 * 10 ** (len(str(most // 2)) - 1)
        return max(math.ceil(most / step), 1) * step


def period_starts(days: Days) -> list[datetime]:
    """Of each bar, in local time: hours for one day, else days."""
    hour = datetime.now().replace(minute=0, second=0, microsecond=0)
    if days == 1:
        return [datetime.fromtimestamp(hour.timestamp() - HOUR_SECONDS * ago) for ago in reversed(range(24))]
    return [hour.replace(hour=0) - timedelta(days=ago) for ago in reversed(range(days))]


def volume(days: Days, starts: list[datetime], hours: list[Hour]) -> Volume:
    bars = [Bar(f"{start:%H:%M}" if days == 1 else f"{start.day} {start:%b}", Counter()) for start in starts]
    times = [start.timestamp() for start in starts]
    for hour in hours:
        # By its last second: where local hours begin at half past, the current one must still find a bar.
        bars[max(bisect_right(times, hour.start + HOUR_SECONDS - 1) - 1, 0)].counts[hour.kind] += hour.messages
    scanned = [hour for hour in hours if hour.kind != "unscanned"]
    mean = sum(hour.seconds for hour in scanned) / sum(hour.messages for hour in scanned) if scanned else None
    return Volume(bars, sum((bar.counts for bar in bars), Counter()), mean)


def scan_seconds_within(series: list[Series], share: float) -> float | None:
    """The least bucket bound that this share of the scans kept within. None if there is no scan, or no such bound."""
    buckets = [sum(counts) for counts in zip(*(each.buckets for each in series if each.verdict), strict=True)]
    reached = zip(BUCKET_SECONDS, accumulate(buckets), strict=False)
    return next((bound for bound, count in reached if count >= share * sum(buckets)), None)


def count_corrections(config: Config) -> Counter[str]:
    """People's labels in every store, and as `imported` those read off folders. Blocks, and raises StoreError."""
    counts: Counter[str] = Counter()
    for folder in {config.state, *(account.state_dir for account in config.imap if account.state_dir)}:
        if store := Store.for_reading(folder):
            with closing(store), reporting(store.name):
                for label, imported, count, _ in store.summary():
                    counts["imported" if imported else label] += count
    return counts
