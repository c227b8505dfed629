"""Settings of DKIM, SPF, DMARC and DNS lists. docs/authentication.md describes each key."""

import os
import re
from ipaddress import IPv4Network, ip_address, ip_network
from typing import Annotated

from msgspec import Meta, field

from spamd.config.section import Seconds, Section

DNS_PORT = 53

HostName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,63}(?:\.[A-Za-z0-9_-]{1,63})*\.?\Z", max_length=253)]
Points = Annotated[float, Meta(ge=-100, le=100)]
Mask = Annotated[int, Meta(ge=2, le=254)]

_WITH_PORT = re.compile(r"(?:\[(.*)\]|([^:]*))(?::(\d{1,5}))?")


def server_address(server: str) -> tuple[str, int]:
    """The parts of `192.0.2.1`, `192.0.2.1:5353`, `::1` or `[::1]:5353`. Raises ValueError."""
    found = _WITH_PORT.fullmatch(server)
    host, port = (found[1] or found[2] or "", int(found[3] or DNS_PORT)) if found else (server, DNS_PORT)
    if not 0 < port < 65536:
        raise ValueError(f"{server!r} has no valid port")
    return str(ip_address(host)), port


def _default_id() -> str:
    """Not the bare host name: OpenDKIM and OpenDMARC use that, and results under our id are removed."""
    return "spamd." + (re.sub(r"[^A-Za-z0-9_.-]", "", os.uname().nodename) or "localhost")


class DnsList(Section, frozen=True):
    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_]{1,30}\Z")]  # shown in place of the zone, which may hold a key
    zone: HostName
    codes: dict[str, Points] = field(default_factory=dict)  # by return code, or network of them
    bits: dict[Mask, Points] = field(default_factory=dict)  # by mask on the return code's last byte
    test_entry: HostName | None = None

    def __post_init__(self) -> None:
        if "YES" in self.name.upper():
            raise ValueError("a list's name must not contain YES, which mail rules look for in X-Spam-Status")
        if not self.codes and not self.bits:
            raise ValueError("a list needs `codes` or `bits`")
        for code in self.codes:
            if not IPv4Network(code, strict=False).is_loopback:
                raise ValueError(f"the return code {code} is outside 127.0.0.0/8")


class Dns(Section, frozen=True):
    servers: tuple[str, ...] = ()  # none: those of /etc/resolv.conf
    timeout_seconds: Seconds = 2.0  # for all the checks of one message
    own_id: HostName = field(default_factory=_default_id)
    trusted_ids: tuple[HostName, ...] = ()
    relays: tuple[str, ...] = ()  # besides loopback and private networks
    client_lists: tuple[DnsList, ...] = ()
    link_lists: tuple[DnsList, ...] = ()

    def __post_init__(self) -> None:
        for server in self.servers:
            server_address(server)
        for relay in self.relays:
            ip_network(relay, strict=False)

    @property
    def trusts_itself(self) -> bool:
        return self.own_id.lower().rstrip(".") in (name.lower().rstrip(".") for name in self.trusted_ids)
