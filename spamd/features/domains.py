"""What a host name says about its owner, offline."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from publicsuffixlist import PublicSuffixList

MAX_HOST_CHARS = 253
# A table entry is a domain's CRC-32 with its standing in the lowest two bits.
STANDING_MASK = 3
RANK_LIMITS = (10_000, 100_000, 1_000_000)  # the worst rank for a standing of 3, 2 and 1

# Browsers read a backslash as a slash and skip whatever stands before an at sign.
_URL_HOST = re.compile(r"https?:[/\\]*(?:[^/\\?#]*@)?(\[[^\]/]*\]|[^/\\?#:\s]*)", re.I)
_IP_ADDRESS = re.compile(r"\[[0-9a-f:.]+\]|(?:(?:0x[0-9a-f]+|\d+)\.){0,3}(?:0x[0-9a-f]+|\d+)")

Kind = Literal["own", "mailbox", "shared", "service", "address", "invalid"]


class Site(NamedTuple):
    host: str
    domain: str  # the registrable part
    kind: Kind  # only an `own` domain speaks for whoever uses it
    standing: int = 0  # 0 for unknown, to 3 for the best-known sites

    @property
    def label(self) -> str:
        return self.domain.partition(".")[0]

    @property
    def is_doubtful(self) -> bool:
        return self.kind in ("shared", "address") or (self.kind == "own" and not self.standing)

    @property
    def has_cheap_suffix(self) -> bool:
        return self.kind == "own" and not self.standing and self.domain.partition(".")[2] in CHEAP_SUFFIXES

    @property
    def is_throwaway(self) -> bool:
        """Whether anyone could have had it for nothing."""
        return self.kind != "own" or self.has_cheap_suffix


def list_lines(name: str) -> list[str]:
    lines = (Path(__file__).parent / "lists" / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _names(name: str) -> frozenset[str]:
    return frozenset(" ".join(list_lines(name)).split())


FREE_MAILBOXES = _names("free-mailboxes.txt")
SHARED_HOSTS = _names("shared-hosts.txt")
MAILING_SERVICES = _names("mailing-services.txt")
CHEAP_SUFFIXES = _names("cheap-suffixes.txt")


@cache
def _suffixes(only_icann: bool) -> PublicSuffixList:
    # Encoding its rules as punycode would be a fifth of a cold start. An unknown suffix is one label, as most are.
    return PublicSuffixList(only_icann=only_icann, accept_encoded_idn=False)


def load_suffixes() -> None:
    """Now, rather than on first use."""
    _suffixes(False)
    _suffixes(True)


def registrable_domain(host: str) -> str:
    """The part of a lower-case host name that one owner holds, or "" if there is none."""
    return _suffixes(False).privatesuffix(host) or ""


def url_host(url: str) -> str:
    found = _URL_HOST.match(url)
    return found[1].lower().rstrip(".")[-MAX_HOST_CHARS:] if found else ""


def is_free_mailbox(domain: str) -> bool:
    return domain in FREE_MAILBOXES or domain[: domain.find(".") + 1] in FREE_MAILBOXES


def build_site_table(ranked_hosts: Iterable[tuple[str, int]]) -> NDArray[np.uint32]:
    standings: dict[int, int] = {}
    for host, rank in ranked_hosts:
        if domain := registrable_domain(host):
            key = _table_key(domain)
            standings[key] = max(standings.get(key, 0), sum(rank <= limit for limit in RANK_LIMITS))
    return np.array(sorted(key | standing for key, standing in standings.items() if standing), np.uint32)


def _table_key(domain: str) -> int:
    return crc32(domain.encode(errors="ignore")) & ~STANDING_MASK


class Sites:
    """Looks hosts up in a bundle's table of established sites."""

    def __init__(self, table: NDArray[np.uint32]) -> None:
        self.table = table
        self._entries = table.data
        self.site = lru_cache(maxsize=8192)(self._look_up)

    def _look_up(self, host: str) -> Site:
        if _IP_ADDRESS.fullmatch(host):
            return Site(host, host, "address")
        domain = registrable_domain(host)
        labels = host.split(".")[-5:]
        endings = [".".join(labels[start:]) for start in range(len(labels) - 1)]
        if not MAILING_SERVICES.isdisjoint(endings):
            return Site(host, domain, "service")
        if not SHARED_HOSTS.isdisjoint(endings):
            return Site(host, domain or host, "shared", self._standing(domain) if domain in endings[-1:] else 0)
        if not domain or not (
            labels[-1].startswith("xn--") or _suffixes(False).is_public(labels[-1], accept_unknown=False)
        ):
            return Site(host, host, "invalid")
        if domain.count(".") > 1 and ".gov." not in domain and domain != _suffixes(True).privatesuffix(host):
            return Site(host, domain, "shared")
        return Site(host, domain, "mailbox" if is_free_mailbox(domain) else "own", self._standing(domain))

    def _standing(self, domain: str) -> int:
        key = _table_key(domain)
        index = bisect_left(self._entries, key)
        if index < len(self._entries) and self._entries[index] & ~STANDING_MASK == key:
            return self._entries[index] & STANDING_MASK
        return 0
