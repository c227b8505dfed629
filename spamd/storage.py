"""What all of spamd's stored files have in common: privacy, whole writes, a version, and errors that name them."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from spamd.errors import StoreError


@contextmanager
def reporting(name: object) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
        raise StoreError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


def create_private_file(path: Path) -> None:
    """Make `path`, if it is missing, with mode 0600 and for the owner of its folder even when root runs this."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600)
    except FileExistsError:
        return
    try:
        if os.geteuid() == 0:
            folder = path.parent.stat()
            os.fchown(descriptor, folder.st_uid, folder.st_gid)
    finally:
        os.close(descriptor)


def replace_file(path: Path, data: bytes, private: bool = True, durable: bool = True) -> None:
    """A reader, and if `durable` a power cut too, finds the old file or the new one.

    A file that is not `private` keeps the mode and owner of the one it replaces.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.unlink(missing_ok=True)
    try:
        if private or path.exists():
            create_private_file(draft)
        with open(draft, "wb") as stream:
            stream.write(data)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        if not private and path.exists():
            status = path.stat()
            draft.chmod(status.st_mode)
            os.chown(draft, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def schema_version(database: sqlite3.Connection, name: object, newest: int) -> int:
    """0 for an empty database. One from a later release is refused."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > newest:
        raise StoreError(f"{name}: written by a newer spamd (schema {version}); upgrade this one")
    return version
