"""The listeners that the daemon knows. To add one, give it a section in the configuration and a line here."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from spamd.config import Config
from spamd.servers.connections import Connections

if TYPE_CHECKING:
    from spamd.service import Service

# What a child of the supervisor does. The page has its own, so its work and its libraries stay away from mail.
Role = Literal["mail", "mailboxes", "web"]

# By section: the module with `connection_factory(service, connections)`, and the one with `probe(config)`.
_MODULES = {
    "milter": ("spamd.servers.milter", "spamd.servers.milter_probe"),
    "proxy": ("spamd.servers.proxy", "spamd.servers.proxy_probe"),
    "spamc": ("spamd.servers.spamc", "spamd.servers.spamc_probe"),
    "web": ("spamd.servers.web.server", "spamd.servers.web.probe"),  # its module has `serving` instead
}


class FrontEnd(NamedTuple):
    name: str
    listen: str
    socket_group: str | None
    idle_seconds: float

    @property
    def role(self) -> Role:
        return "web" if self.name == "web" else "mail"

    def factory(self, service: "Service", connections: Connections) -> Callable[[], asyncio.Protocol]:
        """Its code is imported only now, so that a listener that is off costs no memory. Raises ConfigError."""
        module = import_module(_MODULES[self.name][0])
        return cast(Callable[[], asyncio.Protocol], module.connection_factory(service, connections))

    def probe(self, config: Config) -> str:
        """Send a test message that is never delivered, and say what came of it. Raises SpamdError."""
        return str(import_module(_MODULES[self.name][1]).probe(config))


def front_ends(config: Config) -> list[FrontEnd]:
    """Those that `config` turns on. A section may have an `idle_seconds` of its own."""
    return [
        FrontEnd(name, section.listen, section.socket_group, getattr(section, "idle_seconds", config.idle_seconds))
        for name in _MODULES
        if (section := getattr(config, name))
    ]
