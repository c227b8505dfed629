"""The aiohttp application on a listening socket, under the same limits on connections as the other listeners."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from spamd.errors import DataError, SpamdError, StoreError
from spamd.log import describe, log
from spamd.servers.connections import Connections
from spamd.servers.listening import BACKLOG
from spamd.servers.peers import TrustedPeers
from spamd.servers.web import api, monitoring, pages
from spamd.servers.web.guard import add_headers, guard
from spamd.servers.web.rendering import render
from spamd.servers.web.site import SITE, Site
from spamd.servers.web.token import read_token

MAX_FORM_BYTES = 16 * 1024  # of any request but an upload
STOP_SECONDS = 8.0  # for requests under way; aiohttp may take it twice more, all within the daemon's 30 s

_KEPT_HEADERS = ("Allow", "WWW-Authenticate")


@asynccontextmanager
async def serving(site: Site, listener: socket.socket, connections: Connections) -> AsyncIterator[None]:
    """On leaving, the requests under way are answered. Raises ConfigError."""
    peers = TrustedPeers("web", site.settings.listen, site.settings.trusted_peers)
    try:
        read_token(site.config.state)
    except StoreError as error:  # a full disk must not keep the daemon from starting
        log.error("web_token_unusable", problem=str(error))
    for name in ("aiohttp.access", "aiohttp.server"):
        logging.getLogger(name).disabled = True  # they quote what clients send
    app = web.Application(middlewares=[_answer_failures, guard], client_max_size=MAX_FORM_BYTES)
    app[SITE] = site
    app.on_response_prepare.append(add_headers)
    app.add_routes([*pages.routes, *api.routes, *monitoring.routes])
    app.router.add_static("/static", Path(__file__).with_name("static"))
    runner = web.AppRunner(app, shutdown_timeout=STOP_SECONDS)
    await runner.setup()
    assert runner.server
    factory = partial(_Connection, runner.server, connections, peers)
    server = await asyncio.get_running_loop().create_server(factory, sock=listener, backlog=BACKLOG)
    try:
        yield
    finally:
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(connections.drain(lambda: False), STOP_SECONDS)
        await runner.cleanup()


class _Connection(web.RequestHandler):
    def __init__(self, server: web.Server, connections: Connections, peers: TrustedPeers) -> None:
        super().__init__(server, loop=asyncio.get_running_loop(), auto_decompress=False)
        self._connections, self._peers = connections, peers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.client = self._connections.admit(cast(asyncio.Transport, transport))
        if not self._peers.admit(transport):
            transport.close()

    def data_received(self, data: bytes) -> None:
        self.client.heard = True
        super().data_received(data)

    def connection_lost(self, error: BaseException | None) -> None:
        self.client.leave()
        super().connection_lost(error)


@web.middleware
async def _answer_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    client = cast(_Connection, request.protocol).client
    client.begin()
    try:
        return await handler(request)
    except web.HTTPError as error:
        response = _failure(request, error.status, error.text or "")
        response.headers.update({name: error.headers[name] for name in _KEPT_HEADERS if name in error.headers})
        return response
    except (web.HTTPRedirection, ConnectionError):
        raise
    except DataError as error:
        return _failure(request, HTTPStatus.BAD_REQUEST, str(error))
    except SpamdError as error:
        log.error("web_failed", problem=str(error))
        return _failure(request, HTTPStatus.SERVICE_UNAVAILABLE, str(error))
    except Exception as error:
        log.error("web_failed", problem=describe(error))
        return _failure(request, HTTPStatus.INTERNAL_SERVER_ERROR, "Internal error. The daemon's log says where.")
    finally:
        client.end()


def _failure(request: web.Request, status: int, problem: str) -> web.Response:
    if request.path.startswith("/api/"):
        return web.json_response({"error": problem}, status=status)
    return render("error", status, title=HTTPStatus(status).phrase, problem=problem)
