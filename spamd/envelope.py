"""What is known of a message from outside its bytes."""

import msgspec

from spamd.mail.splice import Header
from spamd.verdict import Reason


class Envelope(msgspec.Struct):
    """What a front end was told. Whatever it could not know stays at its default."""

    front_end: str
    queue_id: str = ""
    client_address: str = ""
    helo: str = ""
    sender: str | None = None  # "" is the null sender
    recipients: list[str] = []
    logged_in: bool = False
    whole: bool = True  # False when only the start of the message was kept or fetched


class Authentication(msgspec.Struct, frozen=True):
    """What DKIM, SPF, DMARC and DNS lists found."""

    reasons: list[Reason] = []
    forged: bool = False  # From is proved false, so it earns nothing
    results: str = ""  # the value of our Authentication-Results header; empty when a trusted host's stands

    @property
    def headers(self) -> list[Header]:
        return [("Authentication-Results", self.results)] if self.results else []


UNAUTHENTICATED = Authentication()
