"""Adding an account to a configuration file that people also edit, with its comments kept."""

import io
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from spamd.config.imap import SECRET_KEYS
from spamd.storage import replace_file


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
    replace_file(path.resolve(), text.encode(), private or not path.exists())
