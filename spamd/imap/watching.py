"""Watching every configured account, each in a thread of its own so that one's failure does not touch the others."""

import threading
import time
from collections.abc import Callable

from spamd.config import Config
from spamd.imap.watcher import AccountState, Preview, Watcher
from spamd.model.loading import Model
from spamd.service import Outcome

__all__ = ["AccountState", "Watchers"]

JOIN_SECONDS = 2.0  # a thread that is still connecting cannot be woken, and has nothing to finish


class Watchers:
    def __init__(
        self,
        config: Config,
        model: Model,
        observe: Callable[[Outcome], None] | None = None,
        *,
        since: float | None = None,
        preview: Preview | None = None,
    ) -> None:
        """`observe` is told of each judged message, from the account's thread."""
        self._watchers = [Watcher(config, account, model, observe, since, preview) for account in config.imap]
        self._threads: list[threading.Thread] = []
        self._ended = threading.Semaphore(0)

    def start(self, once: bool = False) -> None:
        """Returns at once. With `once`, each account is caught up with and no more."""
        for watcher in self._watchers:
            thread = threading.Thread(
                target=self._run, args=(watcher, once), name=f"imap {watcher.state.name}", daemon=True
            )
            self._threads.append(thread)
            thread.start()

    def wait(self) -> list[Exception | None]:
        """Until every thread has ended. Returns what went wrong last with each account, unless it recovered."""
        for _ in self._threads:
            self._ended.acquire()  # Thread.join, if a signal interrupts it, takes a running thread for ended
        return [watcher.failure for watcher in self._watchers]

    def stop(self) -> None:
        """A move that is under way is finished first."""
        for watcher in self._watchers:
            watcher.stop()
        deadline = time.monotonic() + JOIN_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))

    def states(self) -> list[AccountState]:
        return [watcher.state for watcher in self._watchers]

    def _run(self, watcher: Watcher, once: bool) -> None:
        try:
            watcher.run(once)
        finally:
            self._ended.release()
