"""The secret that opens the page and the API, and the browser sessions that it signs."""

import hmac
import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from spamd.errors import StoreError
from spamd.storage import create_private_file, reporting

FILE_NAME = "web-token"
PREFIX = "spamd1_"  # the format's version
RANDOM_BYTES = 24
SESSION_SECONDS = 90 * 86_400

_TOKEN = re.compile(rf"{PREFIX}[\w-]{{32,}}", re.A)


def read_token(state_dir: Path) -> str:
    """Made if there is none, so deleting the file ends every session. Raises StoreError."""
    path = state_dir / FILE_NAME
    with reporting(path):
        if not path.exists():
            _create(path)
        token = path.read_text("utf-8-sig", "replace").strip()
    if not _TOKEN.fullmatch(token):
        raise StoreError(f"{path} does not hold a token; delete it, and a new one is made")
    return token


def same_secret(given: str, real: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), real.encode(errors="replace"))


def new_session(token: str) -> str:
    return _signed(token, str(int(time.time()) + SESSION_SECONDS))


def is_session(token: str, session: str) -> bool:
    expiry = session.partition(".")[0]
    return same_secret(session, _signed(token, expiry)) and int(expiry) > time.time()


def _signed(token: str, expiry: str) -> str:
    return f"{expiry}.{hmac.new(token.encode(), expiry.encode(errors='replace'), 'sha256').hexdigest()}"


def _create(path: Path) -> None:
    """Whole or not at all, and of two processes that try at once, one wins."""
    draft = path.with_name(f".{FILE_NAME}.{os.getpid()}")
    try:
        create_private_file(draft)
        draft.write_text(f"{PREFIX}{secrets.token_urlsafe(RANDOM_BYTES)}\n")
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        draft.unlink(missing_ok=True)
