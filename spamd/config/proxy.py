"""Settings of the SMTP proxy. docs/proxy.md describes each key."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from spamd.config.section import Count, Seconds, Section


class Proxy(Section, frozen=True):
    listen: str = "127.0.0.1:10025"
    socket_group: str | None = None
    next_hop: str = "127.0.0.1:10026"
    # The default never refuses mail, so it is safe behind either kind of Postfix filter.
    layout: Literal["after_queue", "before_queue", "port_25"] = "after_queue"
    trusted_peers: tuple[str, ...] = ()  # networks that may connect, besides loopback; not for port_25
    hostname: Annotated[str, Meta(pattern=r"^[!-~]{1,255}\Z")] | None = None
    next_hop_seconds: Seconds = 80.0  # with the scan's deadline, inside Postfix's smtpd_proxy_timeout of 100
    pass_client_by: Literal["proxy_protocol", "xclient"] = "proxy_protocol"
    connections_per_client: Count = 20  # in each worker; two workers stay under Postfix's own 50
    certificate_file: Path | None = None
    key_file: Path | None = None

    def __post_init__(self) -> None:
        if self.key_file and not self.certificate_file:
            raise ValueError("`key_file` needs `certificate_file`")
        if self.layout == "port_25" and self.trusted_peers:
            raise ValueError("`trusted_peers` has no meaning in the port_25 layout, where Postfix judges each client")
