"""Settings of the web page and its history. docs/web.md describes each key."""

from typing import Annotated

from msgspec import Meta

from spamd.config.dns import HostName
from spamd.config.section import Count, Section


class Web(Section, frozen=True):
    listen: str = "127.0.0.1:11341"
    socket_group: str | None = None
    trusted_peers: tuple[str, ...] = ()  # networks that may connect, besides loopback
    hosts: tuple[HostName, ...] = ()  # names by which the page is reached, besides localhost
    history_days: Annotated[float, Meta(gt=0, le=3650)] = 14.0
    history_messages: Count = 100_000
    history_megabytes: Count = 500
