"""The tuned models in a state folder, and `ledger.json`, which says which of them is in use.

A model is whole on disk before the ledger names it, and the ledger is replaced in one step.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from spamd.errors import SpamdError, StoreError
from spamd.learning.fingerprints import digest
from spamd.model.bundle import MANIFEST, Bundle, read_bundle, shipped_model, write_bundle
from spamd.storage import create_private_file, replace_file, reporting
from spamd.terminal import complain
from spamd.tuning import FOLDER

FILE_NAME = "ledger.json"
FORMAT = 1
KEPT_MODELS = 3  # the one in use and two to go back to, at some megabytes each


class Ledger(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    shipped: str = ""  # a digest of the shipped model that the tuned ones were made from
    models: list[int] = []  # the one in use is last
    adoptions: int = 0  # numbers the models
    paused: bool = False  # by a rollback
    tried: str = ""  # a digest of the corrections at the last finished run


def read_ledger(state_dir: Path) -> Ledger:
    """An upgrade that brings another shipped model retires the tuned ones: it may read mail differently."""
    path, shipped = state_dir / FOLDER / FILE_NAME, digest((shipped_model() / MANIFEST).read_text("utf-8")).hex()
    with reporting(path):
        stored = path.read_bytes() if path.exists() else b"{}"
    try:
        ledger = msgspec.json.decode(stored, type=Ledger)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise StoreError(f"{path} is damaged: delete it to start afresh") from error
    if ledger.format != FORMAT:
        raise StoreError(f"{path} has format {ledger.format}, and this release reads {FORMAT}")
    if ledger.shipped != shipped:
        return Ledger(shipped=shipped, adoptions=ledger.adoptions, paused=ledger.paused)
    return ledger


def model_folder(state_dir: Path, number: int) -> Path:
    return state_dir / FOLDER / f"model-{number}"


def adopted_model(state_dir: Path) -> Path | None:
    """None stands for the shipped model. Damage here costs the tuning, and never stops the mail."""
    try:
        if models := read_ledger(state_dir).models:
            read_bundle(folder := model_folder(state_dir, models[-1]))
            return folder
    except (SpamdError, OSError) as error:
        complain(f"using the shipped model: {error}")
    return None


@contextmanager
def editing(state_dir: Path) -> Iterator[Ledger]:
    """The ledger, under a lock. It is saved at the end, and models that it no longer names are deleted."""
    folder = state_dir / FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    _make_private(folder, state_dir)
    create_private_file(folder / "lock")
    with open(folder / "lock", "rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        ledger = read_ledger(state_dir)
        yield ledger
        replace_file(folder / FILE_NAME, msgspec.json.encode(ledger))
        for unused in set(folder.glob("model-*")) - {model_folder(state_dir, number) for number in ledger.models}:
            shutil.rmtree(unused)


def add_model(state_dir: Path, ledger: Ledger, bundle: Bundle) -> Path:
    """Call this while `editing`."""
    ledger.adoptions += 1
    folder = model_folder(state_dir, ledger.adoptions)
    shutil.rmtree(folder, ignore_errors=True)  # left by a run that was cut short
    write_bundle(folder, bundle)
    for path in (*folder.iterdir(), folder):
        _make_private(path, state_dir)
    ledger.models = [*ledger.models, ledger.adoptions][-KEPT_MODELS:]
    return folder


def _make_private(path: Path, state_dir: Path) -> None:
    """For the state folder's owner alone, even when root runs this. That owner's links are not followed."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW)
    try:
        os.fchmod(descriptor, 0o700 if path.is_dir() else 0o600)
        if os.geteuid() == 0:
            os.fchown(descriptor, state_dir.stat().st_uid, state_dir.stat().st_gid)
    finally:
        os.close(descriptor)
