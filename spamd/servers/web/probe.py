"""`spamd doctor`'s test of the page."""

import json
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any

from spamd.config import Config
from spamd.errors import UnavailableError
from spamd.mail.message import GTUBE
from spamd.servers.peers import dial
from spamd.servers.web.token import FILE_NAME, read_token

SPARE_SECONDS = 5.0  # beyond the scan's own deadline
MAX_REPLY_BYTES = 64 * 1024


def probe(config: Config) -> str:
    """Have the standard test message checked and the history read, and say what came of it."""
    assert config.web
    listen = config.web.listen
    # The token is sent only to what answers as spamd does.
    if _ask(config, "GET", "/health").get("service") != "spamd":
        raise _stranger(listen)
    if not (config.state / FILE_NAME).exists():
        raise UnavailableError(f"the page on {listen} has left no token in {config.state}: correct `state_dir`")
    token = read_token(config.state)
    checked = _ask(config, "POST", "/api/classify", token, f"Subject: spamd doctor\r\n\r\n{GTUBE}\r\n")
    for answer in (checked, _ask(config, "GET", "/api/history?limit=1", token)):
        if "error" in answer:
            raise UnavailableError(f"{listen} answers: {answer['error']}")
    return f"{listen} scored the test message {checked['score']}; `spamd web --link` signs a browser in"


def _ask(config: Config, method: str, path: str, token: str = "", body: str | None = None) -> dict[str, Any]:
    assert config.web
    listen = config.web.listen
    try:
        with closing(HTTPConnection("localhost")) as connection:
            connection.sock = dial(listen, config.deadline_seconds + SPARE_SECONDS)
            connection.request(method, path, body, {"Authorization": f"Bearer {token}"} if token else {})
            return dict(json.loads(connection.getresponse().read(MAX_REPLY_BYTES)))
    except OSError as error:
        raise UnavailableError(
            f"no answer on {listen} ({error.strerror or error}): start `spamd serve`, or correct `web.listen`"
        ) from error
    except (HTTPException, ValueError, TypeError) as error:
        raise _stranger(listen) from error


def _stranger(listen: str) -> UnavailableError:
    return UnavailableError(f"what answers on {listen} is not spamd: stop it, or choose another `web.listen`")
