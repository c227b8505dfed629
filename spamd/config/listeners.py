"""Settings of the front ends that mail servers connect to."""

from spamd.config.section import Section


class Milter(Section, frozen=True):
    listen: str = "127.0.0.1:11340"
    socket_group: str | None = None


class Proxy(Section, frozen=True):
    listen: str = "127.0.0.1:10025"
    next_hop: str = "127.0.0.1:10026"


class Spamc(Section, frozen=True):
    listen: str = "127.0.0.1:7830"
    allow_tell: bool = False
