"""`spamd doctor`'s test of the spamc listener."""

import re
import socket

from spamd.config import Config
from spamd.errors import UnavailableError
from spamd.mail.message import GTUBE
from spamd.servers.peers import dial

SPARE_SECONDS = 5.0  # beyond the scan's own deadline
MAX_REPLY_BYTES = 4096


def probe(config: Config) -> str:
    """Have the standard test message checked, and say what came of it."""
    assert config.spamc
    listen = config.spamc.listen
    try:
        with dial(listen, config.deadline_seconds + SPARE_SECONDS) as connection:
            connection.sendall(f"CHECK SPAMC/1.5\r\n\r\nSubject: spamd doctor\r\n\r\n{GTUBE}\r\n".encode())
            connection.shutdown(socket.SHUT_WR)
            reply = connection.makefile("rb").read(MAX_REPLY_BYTES)
    except OSError as error:
        raise UnavailableError(
            f"no answer on {listen} ({error.strerror or error}): start `spamd serve`, or correct `spamc.listen`"
        ) from error
    if reply.startswith(b"SPAMD/1.0 77 "):
        raise UnavailableError(f"{listen} refuses this machine's own address: add it to `spamc.trusted_peers`")
    if not (found := re.match(rb"SPAMD/1\.1 0 EX_OK\r\nSpam: (True|False) ; (-?[\d.]+) ", reply)):
        raise UnavailableError(f"what answers on {listen} is not spamd: stop it, or choose another `spamc.listen`")
    if found[1] == b"False":
        raise UnavailableError(f"{listen} took the test message for ham: look for `unscanned` in the daemon's log")
    return f"{listen} scored the test message {found[2].decode()}"
