"""`spamd doctor`'s test of the SMTP proxy. It sends neither RCPT nor DATA, so whatever answers can deliver nothing."""

import smtplib

from spamd.config import Config
from spamd.config.proxy import Proxy
from spamd.errors import UnavailableError
from spamd.mail.message import GTUBE
from spamd.servers.peers import dial

WAIT_SECONDS = 15.0  # for each reply; a healthy Postfix on this machine needs far less


def probe(config: Config) -> str:
    """Start a transaction with the next hop, have the standard test message scored, and say what came of it."""
    settings = config.proxy
    assert settings
    listen = settings.listen
    try:
        smtp = smtplib.SMTP(local_hostname="localhost")
        with dial(listen, config.deadline_seconds + WAIT_SECONDS) as smtp.sock:
            if (code := smtp.getreply()[0]) != 220 or (code := smtp.ehlo()[0]) != 250:
                raise UnavailableError(f"{listen} turns this machine away with {code}: see the daemon's log")
            if (code := smtp.docmd("MAIL", "FROM:<>")[0]) != 250:
                raise UnavailableError(f"{listen} answers MAIL with {code}: {_next_hop_advice(settings)}")
            if smtp.docmd("XSCAN")[0] != 354:
                raise UnavailableError(f"what answers on {listen} is not spamd: choose another `proxy.listen`")
            smtp.send(f"Subject: spamd doctor\r\n\r\n{GTUBE}\r\n.\r\n")
            code, text = smtp.getreply()
            smtp.quit()
    except OSError as error:
        raise UnavailableError(
            f"no answer on {listen} ({error.strerror or error}): start `spamd serve`, or correct `proxy.listen`; "
            f"if both are right, {_next_hop_advice(settings)}"
        ) from error
    words = text.decode(errors="replace").split()
    if code != 250 or words[-2:-1] != ["spam"]:
        raise UnavailableError(f"{listen} did not take the test message for spam: see the daemon's log")
    return f"{listen} reaches {settings.next_hop} and scored the test message {words[-1]}"


def _next_hop_advice(settings: Proxy) -> str:
    option = {
        "proxy_protocol": " with `-o smtpd_upstream_proxy_protocol=haproxy`",
        "xclient": " with `-o smtpd_authorized_xclient_hosts=127.0.0.1`",
    }[settings.pass_client_by]
    needed = option if settings.layout == "port_25" else ""
    return f"check that Postfix runs, and that master.cf has an smtpd on {settings.next_hop}{needed}"
