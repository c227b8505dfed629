"""`spamd serve --reload`: SIGHUP, and a wait for the daemon's answer, so that a refusal is seen where it was caused."""

import os
import signal
import time
from pathlib import Path

from spamd.errors import ConfigError, UnavailableError
from spamd.status import read_status

ANSWER_SECONDS = 30.0
POLL_SECONDS = 0.05


def reload_daemon(state_dir: Path) -> None:
    """Raises SpamdError unless the daemon has taken the new configuration and model."""
    status, asked = read_status(state_dir), time.time()
    # systemd knows the process even if `state_dir` is what has changed.
    pid = int(os.environ.get("MAINPID") or (status.pid if status and status.running and not status.stale else 0))
    if not pid:
        raise UnavailableError(f"no daemon is running with the state folder {state_dir}")
    os.kill(pid, signal.SIGHUP)
    while time.time() < asked + ANSWER_SECONDS:
        time.sleep(POLL_SECONDS)
        status = read_status(state_dir)
        if status and status.reload_tried and status.reload_tried > asked:
            if status.reload_problem:
                raise ConfigError(f"{status.reload_problem}; the old configuration and model stay in use")
            return
    raise UnavailableError(f"the daemon was told to reload but left no answer in {state_dir}; see its log")
