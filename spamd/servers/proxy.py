"""The SMTP proxy front end: its settings checked, and a session for each connection. See docs/proxy.md."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from functools import partial

from spamd.config.proxy import Proxy
from spamd.errors import ConfigError
from spamd.servers.connections import Connections
from spamd.servers.listening import Endpoint, parse_endpoint
from spamd.servers.peers import TrustedPeers, is_local
from spamd.servers.proxy_relay import Route
from spamd.servers.proxy_session import ProxySession, Shared
from spamd.servers.proxy_spares import Spares
from spamd.service import Service


def connection_factory(service: Service, connections: Connections) -> Callable[[], asyncio.Protocol]:
    settings = service.config.proxy
    assert settings
    listen, next_hop = parse_endpoint(settings.listen), parse_endpoint(settings.next_hop)
    if _loops(listen, next_hop):
        raise ConfigError("proxy.next_hop is the proxy itself: name the listener where Postfix takes filtered mail")
    if settings.layout != "port_25":
        peers = TrustedPeers("proxy", settings.listen, settings.trusted_peers)
    elif isinstance(listen, str):
        raise ConfigError("proxy.listen must be HOST:PORT in the port_25 layout, which needs each client's address")
    else:
        peers = None
    logging.getLogger("mail.log").disabled = True  # aiosmtpd's, which quotes what clients send
    route = Route(settings, next_hop, (settings.hostname or socket.gethostname()).encode(), Spares())
    return partial(ProxySession, Shared(service, connections, route, peers, _tls_context(settings)))


def _loops(listen: Endpoint, next_hop: Endpoint) -> bool:
    if isinstance(listen, str) or isinstance(next_hop, str) or listen == next_hop:
        return listen == next_hop
    return listen[1] == next_hop[1] and listen[0] in ("0.0.0.0", "::") and is_local(next_hop)


def _tls_context(settings: Proxy) -> ssl.SSLContext | None:
    if settings.certificate_file is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # With no password given, OpenSSL would ask the terminal for that of an encrypted key.
        context.load_cert_chain(settings.certificate_file, settings.key_file, password="")
    except OSError as error:
        problem = "not a PEM certificate and its unencrypted key" if isinstance(error, ssl.SSLError) else error.strerror
        files = " and ".join(str(path) for path in (settings.certificate_file, settings.key_file) if path)
        raise ConfigError(f"proxy: {files}: {problem}") from error
    return context
