"""Sender checks for commands that read stored mail. Without a `dns:` section nothing of them is even imported."""

from collections.abc import Callable
from functools import partial

from spamd.config.dns import Dns
from spamd.envelope import UNAUTHENTICATED, Authentication, Envelope
from spamd.mail.message import Message

Authenticate = Callable[[bytes, Message], Authentication]


def authenticator(settings: Dns | None) -> Authenticate:
    if settings is None:
        return lambda raw, message: UNAUTHENTICATED
    from spamd.auth.checker import Checker

    return partial(Checker(settings).check_blocking, envelope=Envelope("cli"))
