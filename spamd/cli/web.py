import asyncio
import signal
import socket
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from typing import TYPE_CHECKING

import msgspec

from spamd.cli.options import add_common_options, config_from
from spamd.config.web import Web
from spamd.errors import UnavailableError
from spamd.servers.listening import Endpoint, listen, parse_endpoint
from spamd.servers.peers import TrustedPeers
from spamd.servers.web.token import FILE_NAME, read_token

if TYPE_CHECKING:
    from spamd.servers.web.site import Site


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)
    parser.add_argument("--listen", metavar="HOST:PORT", help="default: `web.listen`, else 127.0.0.1:11341")
    parser.add_argument("--link", action="store_true", help="only print the link that signs a browser in")


def run(options: Namespace) -> int:
    config = config_from(options)
    settings = config.web or Web()
    settings = msgspec.structs.replace(settings, listen=options.listen or settings.listen)
    TrustedPeers("web", settings.listen, settings.trusted_peers)  # to hear what it objects to before listening
    sign_in = f"/login#{read_token(config.state)}"  # a fragment reaches no server's log
    if options.link:
        print(_address(parse_endpoint(settings.listen), settings) + sign_in)
        return 0

    import uvloop

    from spamd.history.recorder import Recorder
    from spamd.log import configure_logging
    from spamd.model.loading import load_model
    from spamd.servers.web.site import Site

    try:
        listener = listen(settings.listen, settings.socket_group)
    except UnavailableError as error:
        raise UnavailableError(f"{error}; if the daemon serves the page there, run `spamd web --link`") from error
    configure_logging(config.log_format)
    address = _address(listener.getsockname(), settings)
    # Anything but a terminal may be a log, where the token must not go.
    advice = f"{address}/\nSign in with the token in {config.state / FILE_NAME}, or run `spamd web --link`."
    with listener, closing(Recorder(settings, config.state if config.web else None)) as recorder:
        site = Site(config, settings, load_model(config.model), recorder)
        uvloop.run(_serve(site, listener, address + sign_in if sys.stdout.isatty() else advice))
    return 0


async def _serve(site: "Site", listener: socket.socket, greeting: str) -> None:
    from spamd.servers.connections import SWEEP_SECONDS, Connections
    from spamd.servers.web.server import serving

    stopping, connections = asyncio.Event(), Connections(site.config.max_connections, site.config.idle_seconds)
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with serving(site, listener, connections):
        print(greeting, flush=True)
        while not stopping.is_set():
            connections.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), SWEEP_SECONDS)


def _address(endpoint: Endpoint, settings: Web) -> str:
    if isinstance(endpoint, str):  # only a proxy reaches it
        return f"https://{settings.hosts[0]}" if settings.hosts else "http://localhost"
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(endpoint[0], endpoint[0])
    return f"http://{f'[{host}]' if ':' in host else host}:{endpoint[1]}"
