"""What a check reports."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from spamd.errors import SpamdError


class Finding(NamedTuple):
    level: Literal["ok", "warn", "FAIL"]
    subject: str
    text: str  # unless all is well, this says what to do


def attempt(subject: str, check: Callable[[], str], advice: str = "") -> Finding:
    """`check` returns what it found, or raises SpamdError."""
    try:
        return Finding("ok", subject, check())
    except SpamdError as error:
        return Finding("FAIL", subject, f"{error}; {advice}" if advice else str(error))
