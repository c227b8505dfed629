"""Domain names from mail, made safe to look up, compare and put in a header."""

import re
from functools import lru_cache

import dns.exception
import dns.name

from spamd.features.domains import MAX_HOST_CHARS, registrable_domain

MAX_LABELS = 16  # honest names have under half as many

_NAME = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*")


def dns_name(text: str) -> str:
    """`text` in lower-case ASCII without a final dot, or "" if it cannot be a host's name."""
    if not text.isascii() and len(text) <= MAX_HOST_CHARS:
        try:
            text = dns.name.from_unicode(text, idna_codec=dns.name.IDNA_2008_Practical).to_text()
        except (dns.exception.DNSException, UnicodeError):
            return ""
    name = text.lower().removesuffix(".")
    return name if len(name) <= MAX_HOST_CHARS and _NAME.fullmatch(name) else ""


def domain_of(address: str) -> str:
    return dns_name(address.rpartition("@")[2])


def claimed_domain(address: str) -> str:
    """The domain of a From address. Allow lists match its end, so a label that DNS cannot hold must not hide it."""
    labels = address.rpartition("@")[2].split(".")[-MAX_LABELS:]
    return next(filter(None, (dns_name(".".join(labels[start:])) for start in range(len(labels)))), "")


@lru_cache(maxsize=4096)
def organisation(domain: str) -> str:
    return registrable_domain(domain) or domain


def aligned(one: str, other: str, strict: bool = False) -> bool:
    """RFC 7489 section 3.1."""
    return bool(one) and (one == other or (not strict and organisation(one) == organisation(other)))
