"""A model on disk: `manifest.json` and the data files that it names. Loading one runs no code from it.

Each file's name carries its checksum and the manifest is replaced last, so a reader or a crash finds the old
bundle or the new one, never a mixture.
"""

import hashlib
import io
import math
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from spamd.errors import DataError, MissingInputError
from spamd.storage import replace_file

FORMAT = 2
MANIFEST = "manifest.json"
_STORED_NAME = re.compile(r"[\w-]+-[0-9a-f]{12}\.\w+")


class Manifest(msgspec.Struct):
    format: int
    kind: str  # which code serves it
    settings: dict[str, Any]
    training: dict[str, Any]  # for people: data, dates, validation figures
    sha256: dict[str, str]  # of each file, and under "settings" of those


class Bundle(NamedTuple):
    kind: str
    settings: dict[str, Any]
    files: Mapping[str, bytes]
    training: dict[str, Any]

    def array(self, name: str) -> NDArray[Any]:
        """A read-only view of a `.npy` file's bytes, which forked workers share."""
        data = self.files[name]
        stream = io.BytesIO(data)
        np.lib.format.read_magic(stream)
        shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
        return np.frombuffer(data, dtype, math.prod(shape), stream.tell()).reshape(shape)


def array_file(array: NDArray[Any]) -> bytes:
    stream = io.BytesIO()
    np.save(stream, np.ascontiguousarray(array), allow_pickle=False)
    return stream.getvalue()


def shipped_model() -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return (package if (package / "models").is_dir() else package.parent) / "models" / "default"


def read_bundle(folder: Path) -> Bundle:
    if not (folder / MANIFEST).is_file():
        raise MissingInputError(f"{folder}: no model here ({MANIFEST} is missing)")
    try:
        text = (folder / MANIFEST).read_bytes()
        if (found := msgspec.json.decode(text, type=dict).get("format")) not in range(1, FORMAT + 1):
            raise DataError(f"{folder}: the model has format {found}, and this release reads up to format {FORMAT}")
        manifest = msgspec.json.decode(text, type=Manifest)
        checksums = dict(manifest.sha256)
        if checksums.pop("settings", None) != _checksum(msgspec.json.encode(manifest.settings)):
            raise DataError(f"{folder}: the model is damaged: the settings in {MANIFEST} fail their checksum")
        files = {name: (folder / _stored_name(name, checksum)).read_bytes() for name, checksum in checksums.items()}
    except (OSError, msgspec.DecodeError, UnicodeError) as error:
        raise DataError(f"{folder}: the model is damaged or unreadable: {error}") from error
    for name, checksum in checksums.items():
        if _checksum(files[name]) != checksum:
            raise DataError(f"{folder}: the model is damaged: {_stored_name(name, checksum)} fails its checksum")
    if manifest.format == 1 and "lstm_steps" in manifest.settings:
        manifest.settings["lstm_repeats"] = True
    return Bundle(manifest.kind, manifest.settings, files, manifest.training)


def write_bundle(folder: Path, bundle: Bundle) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    checksums = {name: _checksum(data) for name, data in bundle.files.items()}
    stored = {_stored_name(name, checksums[name]): data for name, data in bundle.files.items()}
    checksums["settings"] = _checksum(msgspec.json.encode(bundle.settings))
    manifest = Manifest(FORMAT, bundle.kind, bundle.settings, bundle.training, checksums)
    superseded = _stored_names(folder) - stored.keys()
    for name, data in (*stored.items(), (MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")):
        replace_file(folder / name, data, private=False)
    for name in superseded:
        (folder / name).unlink(missing_ok=True)


def _stored_names(folder: Path) -> set[str]:
    """The files of the bundle that is in `folder` now. Anything else there is the user's."""
    try:
        manifest = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except FileNotFoundError:
        return set()
    except msgspec.DecodeError as error:
        raise DataError(f"{folder / MANIFEST} is not a spamd model's: remove it or choose another folder") from error
    names = (_stored_name(name, checksum) for name, checksum in manifest.sha256.items())
    return set(filter(_STORED_NAME.fullmatch, names))


def _stored_name(name: str, checksum: str) -> str:
    stem, suffix = os.path.splitext(os.path.basename(name))
    return f"{stem}-{checksum[:12]}{suffix}"


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
