"""Settings of the listener that stands in for SpamAssassin's daemon. docs/spamassassin.md describes each key."""

from spamd.config.section import Section


class Spamc(Section, frozen=True):
    listen: str = "127.0.0.1:7830"
    socket_group: str | None = None
    trusted_peers: tuple[str, ...] = ()  # networks that may connect, besides loopback
    allow_tell: bool = False
