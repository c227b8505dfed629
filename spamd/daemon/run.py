"""`spamd serve`: open the listeners that the configuration names and serve until told to stop."""

import asyncio
import signal

import uvloop

from spamd.config import Config
from spamd.errors import ConfigError
from spamd.log import configure_logging, log
from spamd.model.loading import load_model
from spamd.servers.listening import BACKLOG, listen
from spamd.servers.milter import MilterConnection
from spamd.service import Service


def serve(config: Config) -> None:
    configure_logging(config.log_format)
    uvloop.run(_serve(config))


async def _serve(config: Config) -> None:
    if config.milter is None:
        raise ConfigError("nothing to serve: the configuration has no `milter:` section")
    service = Service(config, load_model(config.model))
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, stop.set)
    listener = listen(config.milter.listen, config.milter.socket_group)
    server = await loop.create_server(lambda: MilterConnection(service), sock=listener, backlog=BACKLOG)
    log.info("ready", milter=config.milter.listen)
    await stop.wait()
    server.close()
    await service.finish()
    log.info("stopped", **service.counts)
