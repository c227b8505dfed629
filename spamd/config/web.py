"""Settings of the web page."""

from spamd.config.section import Section


class Web(Section, frozen=True):
    listen: str = "127.0.0.1:11341"
