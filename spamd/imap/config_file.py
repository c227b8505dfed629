"""Adding an account to a configuration file that people also edit, with its comments kept."""

import io
import os
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from spamd.config.imap import SECRET_KEYS
from spamd.learning.store import create_private_file


def save_account(path: Path, entry: dict[str, Any], position: int | None) -> None:
    """`position` is that of the account to update, which keeps its other settings."""
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = path.read_text("utf-8-sig") if path.exists() else ""
    settings = yaml.load(text)
    comments = "" if settings is not None or not text.strip() else f"{text.rstrip()}\n"  # a file of nothing else
    settings = settings or {}
    if "trusted_id" in entry:
        settings.setdefault("dns", {})
    if not settings.get("imap"):
        settings["imap"] = []
    if position is None:
        settings["imap"].append(entry)
    else:
        for key in SECRET_KEYS:
            settings["imap"][position].pop(key, None)
        settings["imap"][position].update(entry)
    output = io.StringIO()
    yaml.dump(settings, output)
    write_whole(path, comments + output.getvalue())


def write_whole(path: Path, text: str, private: bool = False) -> None:
    """All or nothing. A new or `private` file gets mode 0600; any other keeps its mode and owner."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    create_private_file(draft)
    with open(draft, "wb") as stream:
        stream.write(text.encode())
        stream.flush()
        os.fsync(stream.fileno())
    if path.exists() and not private:
        status = path.stat()
        draft.chmod(status.st_mode)
        os.chown(draft, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)
    draft.replace(path)
