"""A front end served from a thread of the test process, which is quicker to start than a daemon."""

import asyncio
import resource
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvloop

from spamd.servers.connections import Connections
from spamd.service import Service
from tests.support.processes import HOST


@contextmanager
def serving(module, config, model, **limits):
    """Yields the port, service and connections, the outcomes so far, and `run`, which calls a function on the loop.

    An exception that reaches the loop fails the test.
    """
    service, connections, outcomes, escaped = Service(config, model), Connections(**limits), [], []
    service.observers.append(outcomes.append)
    factory, loop = module.connection_factory(service, connections), uvloop.new_event_loop()
    loop.set_exception_handler(lambda _, context: escaped.append(context))
    listener = socket.create_server((HOST, 0), backlog=2048)
    port = listener.getsockname()[1]
    server = loop.run_until_complete(loop.create_server(factory, sock=listener, backlog=2048))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def run(function):
        async def call():
            return function()

        return asyncio.run_coroutine_threadsafe(call(), loop).result(30)

    try:
        yield SimpleNamespace(port=port, service=service, connections=connections, outcomes=outcomes, run=run)
    finally:
        run(server.close)
        asyncio.run_coroutine_threadsafe(connections.drain(lambda: False), loop).result(30)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
    assert not escaped


def exchange(port, data, source=HOST):
    """Send everything, shut the sending side as spamc does, and read to the end."""
    with socket.create_connection((HOST, port), 60, (source, 0)) as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        return connection.makefile("rb").read()


@contextmanager
def idle_connections(port, count):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    connections = [socket.create_connection((HOST, port), 60) for _ in range(count)]
    try:
        yield connections
    finally:
        for connection in connections:
            connection.close()
