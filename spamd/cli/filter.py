"""A delivery filter. It exits 0 whenever the whole message went out, scanned or not, and 75 if it did not."""

import os
import sys
from argparse import ArgumentParser, Namespace

from spamd.cli.options import add_common_options, config_from
from spamd.errors import SpamdError
from spamd.terminal import complain


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)


def run(options: Namespace) -> int:
    return pass_on(options)


def pass_on(options: Namespace | None = None) -> int:
    """Copy the message, tagging it if there are `options` and nothing fails."""
    try:
        raw = sys.stdin.buffer.read()
        if options and raw:
            try:
                raw = _tagged(raw, options)
            except Exception as error:
                complain(f"passed on unscanned: {error if isinstance(error, SpamdError) else type(error).__name__}")
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.write(raw)
    except (Exception, KeyboardInterrupt) as error:
        complain(f"the message was not passed on: {error}")
        return os.EX_TEMPFAIL
    return 0


def _tagged(raw: bytes, options: Namespace) -> bytes:
    # Imported here so that even a broken installation passes mail on.
    from spamd.cli.authentication import authenticator
    from spamd.mail.message import parse
    from spamd.mail.splice import splice
    from spamd.policy import decide
    from spamd.scanner import Scanner

    config = config_from(options)
    message = parse(raw)
    authentication = authenticator(config.dns)(raw, message)
    decision = decide(Scanner(config).scan(message, authentication), config.actions)
    # Under a trusted id of our own, the results came from spamd at SMTP time, which knew more. They stay.
    own_id = config.dns.own_id if config.dns and not config.dns.trusts_itself else ""
    return splice(raw, decision.headers + authentication.headers, decision.subject_tag, own_id)
