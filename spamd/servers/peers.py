"""Who may use a listener whose protocol has no login: this machine, and the networks that its settings name."""

import asyncio
import socket
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from spamd.errors import ConfigError
from spamd.servers.listening import Endpoint, parse_endpoint

REMEMBERED_ADDRESSES = 1_024  # parsing one costs more than the rest of accepting its connection


@lru_cache(REMEMBERED_ADDRESSES)
def parse_address(text: str) -> IPv4Address | IPv6Address:
    """Without a zone, and as IPv4 if that is what it stands for. Raises ValueError."""
    address = ip_address(text.partition("%")[0])
    return getattr(address, "ipv4_mapped", None) or address


def is_local(endpoint: Endpoint) -> bool:
    try:
        return isinstance(endpoint, str) or endpoint[0] == "localhost" or parse_address(endpoint[0]).is_loopback
    except ValueError:
        return False


def dial(setting: str, seconds: float) -> socket.socket:
    """A blocking connection to one of our own listeners. Raises OSError."""
    endpoint = parse_endpoint(setting)
    if not isinstance(endpoint, str):
        host, port = endpoint
        return socket.create_connection(({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port), seconds)
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(seconds)
    try:
        connection.connect(endpoint)
    except OSError:
        connection.close()
        raise
    return connection


class TrustedPeers:
    def __init__(self, section: str, listen: str, networks: tuple[str, ...]) -> None:
        try:
            self._networks = [ip_network(network, strict=False) for network in networks]
        except ValueError as error:
            raise ConfigError(f"{section}.trusted_peers: {error}") from error
        if any(network.prefixlen == 0 for network in self._networks):
            raise ConfigError(f"{section}.trusted_peers must not hold the whole Internet")
        self._local = is_local(parse_endpoint(listen))
        if not self._local and not networks:
            raise ConfigError(
                f"{section}.listen {listen} can be reached from other machines: name your own in `trusted_peers`"
                + (", or set `layout: port_25`" if section == "proxy" else "")
            )

    def admit(self, transport: asyncio.BaseTransport) -> bool:
        if self._local:
            return True
        if not (peer := transport.get_extra_info("peername")):
            return False  # already gone
        address = parse_address(peer[0])
        return address.is_loopback or any(address in network for network in self._networks)
