"""Settings of one IMAP account. docs/imap.md describes each key."""

import ipaddress
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from spamd.config.dns import HostName
from spamd.config.section import Seconds, Section

STANDARD_PORTS = {"implicit": 993, "starttls": 143, "none": 143}
SECRET_KEYS = ("password_file", "password_env", "password_command", "password_credential", "token_command")
MAX_POLL_SECONDS = 25 * 60  # IDLE is renewed at each poll, and RFC 2177 asks for that within 29 minutes

Line = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]+\Z")]


class Account(Section, frozen=True):
    host: Line
    user: Line
    name: Line | None = None
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    tls: Literal["implicit", "starttls", "none"] = "implicit"
    ca_file: Path | None = None
    password_file: Path | None = None
    password_env: Line | None = None
    password_command: str | None = None
    password_credential: Line | None = None
    token_command: str | None = None
    move: bool = True
    move_at: Annotated[float, Meta(ge=5.0)] = 7.0
    junk_folder: Line | None = None
    sent_folder: Line | None = None
    trash_folder: Line | None = None
    categories: dict[str, Line] = {}  # noqa: RUF012 (msgspec copies it)
    state_dir: Path | None = None
    trusted_id: HostName | None = None
    poll_seconds: Annotated[float, Meta(gt=0, le=MAX_POLL_SECONDS)] = 30.0
    timeout_seconds: Seconds = 60.0

    def __post_init__(self) -> None:
        if sum(getattr(self, key) is not None for key in SECRET_KEYS) != 1:
            raise ValueError(f"an account needs exactly one of {', '.join(SECRET_KEYS)}")
        if self.tls == "none" and not _is_loopback(self.host):
            raise ValueError("`tls: none` would send the password in the clear; it is for loopback only")

    @property
    def title(self) -> str:
        return self.name or (self.user if "@" in self.user else f"{self.user}@{self.host}")

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or STANDARD_PORTS[self.tls]

    @property
    def identity(self) -> str:
        """Stays the same when the account is renamed or changes between the standard ports."""
        port = self.port if self.port not in STANDARD_PORTS.values() else None
        return f"{self.user} {self.host.lower()} {port or ''}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
