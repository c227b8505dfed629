"""Settings of DKIM, SPF, DMARC and DNS lists."""

from spamd.config.section import Section


class Dns(Section, frozen=True):
    pass
