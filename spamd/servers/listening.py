"""Listening sockets from a `listen` setting: `HOST:PORT`, `[V6]:PORT`, a bare port on loopback, or `unix:PATH`."""

import os
import shutil
import socket
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from spamd.errors import ConfigError, UnavailableError

BACKLOG = 1024
# Postfix gives a connection two buffers of four segments each, and wipes them twice (`vstream_tweak_tcp`). With
# loopback's own segments it grows and shrinks its heap for each message. Nearly all mail still fits one write.
MAX_SEGMENT_BYTES = 12 * 1024

Endpoint = str | tuple[str, int]


def parse_endpoint(setting: str) -> Endpoint:
    """A socket's path, or a host and port."""
    if setting.startswith(("unix:", "/")):
        return setting.removeprefix("unix:")
    host, _, port = setting.removeprefix("inet:").rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise ConfigError(f"{setting!r} is not HOST:PORT or unix:PATH")
    return host.strip("[]") or "127.0.0.1", int(port)


def listen(setting: str, group: str | None = None) -> socket.socket:
    """`group` may use a Unix socket, besides the daemon's own user."""
    endpoint = parse_endpoint(setting)
    with _reporting(setting):
        if isinstance(endpoint, str):
            return _listen_on_path(endpoint, group)
        family = socket.AF_INET6 if ":" in endpoint[0] else socket.AF_INET
        listener = socket.create_server(endpoint, family=family, backlog=BACKLOG)
    with suppress(OSError):  # not every system allows it
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, MAX_SEGMENT_BYTES)
    return listener


def share(setting: str, group: str | None) -> None:
    """Give a Unix socket that is already open to `group`."""
    if isinstance(path := parse_endpoint(setting), str):
        with _reporting(setting):
            shutil.chown(path, group=group or os.getegid())


@contextmanager
def _reporting(setting: str) -> Iterator[None]:
    try:
        yield
    except (OSError, LookupError, ValueError) as error:
        raise UnavailableError(f"cannot listen on {setting}: {getattr(error, 'strerror', None) or error}") from error


def _listen_on_path(path: str, group: str | None) -> socket.socket:
    with suppress(FileNotFoundError), socket.socket(socket.AF_UNIX) as probe:
        if stat.S_ISSOCK(os.stat(path).st_mode) and probe.connect_ex(path) != 0:
            os.unlink(path)  # left by a daemon that has gone
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path)
    os.chmod(path, 0o660)
    if group:
        shutil.chown(path, group=group)
    listener.listen(BACKLOG)
    return listener
