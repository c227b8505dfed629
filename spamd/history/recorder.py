"""Adding to the history without making mail wait: a message is only queued, and a thread writes in batches."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from spamd.config.web import Web
from spamd.errors import StoreError
from spamd.history.store import History
from spamd.log import describe, log
from spamd.service import Outcome

BATCH_SECONDS = 0.25
PRUNE_SECONDS = 60.0
MAX_WAITING = 2_000  # while the disk is slow or the file locked; each takes some kilobytes, and the oldest are dropped

Result = TypeVar("Result")


class Recorder:
    """Make it after any fork."""

    def __init__(self, settings: Web, state_dir: Path | None) -> None:
        self._settings, self._state_dir = settings, state_dir
        self._history: History | None = None
        self._waiting: deque[tuple[float, Outcome]] = deque(maxlen=MAX_WAITING)
        self._problem = ""
        self._prune_at = 0.0
        self._closing = threading.Event()
        self._connection_thread = ThreadPoolExecutor(1, "history")
        self._timer = threading.Thread(target=self._keep_time, name="history timer", daemon=True)
        self._timer.start()

    def observe(self, outcome: Outcome) -> None:
        """For any thread. What a logged-in user sends is not judged, and not recorded."""
        if outcome.decision.action != "skip":
            self._waiting.append((time.time(), outcome))

    async def use(self, work: Callable[[History], Result]) -> Result:
        """Read or change the history off the loop, after what this process has queued. Raises StoreError."""
        self._connection_thread.submit(self._write)
        return await asyncio.wrap_future(self._connection_thread.submit(lambda: work(self._open())))

    def close(self) -> None:
        """Blocks until what is queued has been written, or that has failed."""
        self._closing.set()
        self._timer.join()
        self._connection_thread.submit(self._write)
        self._connection_thread.submit(lambda: self._history.close() if self._history else None)
        self._connection_thread.shutdown()

    def _keep_time(self) -> None:
        while not self._closing.is_set():
            if self._waiting or time.monotonic() >= self._prune_at:
                self._connection_thread.submit(self._write).result()
            self._closing.wait(BATCH_SECONDS)

    def _open(self) -> History:
        self._history = self._history or History(self._settings, self._state_dir)
        return self._history

    def _write(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if len(batch) == MAX_WAITING:
            log.warning("history_behind", outcome="some messages are missing from the history")
        try:
            if time.monotonic() >= self._prune_at:
                self._prune_at = time.monotonic() + PRUNE_SECONDS
                self._open().prune()
            if batch:
                self._open().add(batch)
                self._problem = ""
        except Exception as error:
            problem = str(error) if isinstance(error, StoreError) else describe(error)
            if problem != self._problem:
                log.warning("history_not_written", problem=problem)
            self._problem = problem
