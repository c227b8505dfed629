"""Settings of one IMAP account."""

from spamd.config.section import Section


class Account(Section, frozen=True):
    host: str
    user: str
