"""Settings of the Milter. docs/postfix.md describes each key."""

from spamd.config.section import Seconds, Section


class Milter(Section, frozen=True):
    listen: str = "127.0.0.1:11340"
    socket_group: str | None = None
    # Postfix is silent while a client sends its message, however slowly, and hanging up would let that pass unscanned.
    idle_seconds: Seconds = 86_400.0
