"""One reading of the configuration: its model and listening sockets, which its workers inherit."""

import socket
from importlib import import_module

from spamd.config import Config
from spamd.daemon.front_ends import Role, front_ends
from spamd.errors import ConfigError
from spamd.features.domains import load_suffixes
from spamd.model.loading import Model, load_model
from spamd.servers.connections import Connections
from spamd.servers.listening import Endpoint, listen, parse_endpoint, share
from spamd.servers.peers import TrustedPeers
from spamd.service import Service

NOTHING_TO_SERVE = "nothing to serve: add a `milter`, `proxy`, `spamc`, `web` or `imap` section to the configuration"


class Generation:
    def __init__(self, config: Config, model: Model | None = None) -> None:
        """Checks and loads all that it can without a port. Raises SpamdError."""
        self.config = config
        self.front_ends = front_ends(config)
        self.sockets: dict[str, socket.socket] = {}  # by listener's name
        self._endpoints: dict[Endpoint, str] = {}
        if not self.front_ends and not config.imap:
            raise ConfigError(NOTHING_TO_SERVE)
        self.model = model or load_model(config.model)
        for front_end in self.front_ends:
            other = self._endpoints.setdefault(parse_endpoint(front_end.listen), front_end.name)
            if other != front_end.name:
                raise ConfigError(f"`{other}` and `{front_end.name}` both listen on {front_end.listen}")
            if front_end.role == "mail":
                front_end.factory(Service(config, self.model), Connections())  # only to hear what it objects to
        if config.web:
            TrustedPeers("web", config.web.listen, config.web.trusted_peers)  # likewise
        # What is loaded before the fork is shared among the workers, like the model, and holds up no message.
        load_suffixes()
        if config.dns:
            import_module("spamd.auth.checker")
        if config.imap:
            import_module("spamd.imap.watching")

    def wanted(self, role: Role) -> int:
        """How many children of this role it needs."""
        if role == "mailboxes":
            return int(bool(self.config.imap))
        if not any(front_end.role == role for front_end in self.front_ends):
            return 0
        return self.config.workers if role == "mail" else 1

    def sockets_for(self, role: Role) -> dict[str, socket.socket]:
        return {each.name: self.sockets[each.name] for each in self.front_ends if each.role == role}

    def listen(self, previous: "Generation | None") -> None:
        """A socket that `previous` has open is kept, so that no connection is refused during a reload."""
        try:
            for front_end in self.front_ends:
                endpoint = parse_endpoint(front_end.listen)
                if previous and endpoint in previous._endpoints:
                    self.sockets[front_end.name] = previous.sockets[previous._endpoints[endpoint]].dup()
                    share(front_end.listen, front_end.socket_group)
                else:
                    self.sockets[front_end.name] = listen(front_end.listen, front_end.socket_group)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        for listener in self.sockets.values():
            listener.close()
