"""Checks of the state folder and the corrections store."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from spamd.doctor.finding import Finding, attempt
from spamd.history.store import FILE_NAME as HISTORY_FILE
from spamd.learning.store import FILE_NAME, Store
from spamd.servers.web.token import FILE_NAME as TOKEN_FILE

MIN_FREE_BYTES = 16 * 1024 * 1024  # room for SQLite's write-ahead log and some learning


def check_state(folder: Path) -> Iterator[Finding]:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))
    if not nearest.is_dir():
        yield Finding("FAIL", "state", f"{nearest} is not a folder; correct `state_dir`")
        return
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        yield Finding("FAIL", "state", f"cannot write in {nearest}; run this as its owner, or correct `state_dir`")
        return
    if shutil.disk_usage(nearest).free < MIN_FREE_BYTES:
        yield Finding("FAIL", "state", f"the disk under {folder} is full; mail flows, but to learn it needs space")
    if nearest == folder:
        yield from _check_ownership(folder)
    advice = f"mail is scanned without corrections; restore {FILE_NAME} from a backup, or move it away to start afresh"
    yield attempt("state", lambda: _read_store(folder), advice)


def _check_ownership(folder: Path) -> Iterator[Finding]:
    owner = folder.stat().st_uid
    for path in sorted(path for name in (FILE_NAME, HISTORY_FILE, TOKEN_FILE) for path in folder.glob(f"{name}*")):
        details = path.stat()
        if details.st_uid != owner and owner != 0:
            yield Finding("FAIL", "state", f"{path} belongs to another user; run `chown {owner} {path}`")
        if details.st_mode & 0o077:
            yield Finding("warn", "state", f"others may read {path}; run `chmod 600 {path}`")


def _read_store(folder: Path) -> str:
    store = Store.for_reading(folder)
    if store is None:
        return f"{folder} is usable; nothing has been learnt yet"
    with closing(store):
        return f"{folder} is usable; it holds {sum(1 for _ in store.corrections())} corrections"
