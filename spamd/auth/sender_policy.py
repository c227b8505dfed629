"""SPF (RFC 7208). pyspf cannot wait for DNS, so it runs on the answers at hand, and again when it lacked one."""

import time
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple

import spf
from cachetools import LRUCache

from spamd.auth.names import dns_name, domain_of
from spamd.auth.resolver import Answer, Lookups

MAX_QUERIES = 30  # RFC 7208 allows ten terms, and each `mx` needs its hosts' addresses too
MAX_READ_BYTES = 12 * 1024  # of records in one evaluation, which runs on the event loop
REMEMBERED_RESULTS = 4096  # pairs of client and domain, about 1 MiB


class Spf(NamedTuple):
    outcome: str  # as in Authentication-Results
    domain: str
    local_part: str = ""  # empty when HELO was checked in place of a null sender
    undecided: bool = False  # an error hid whether the domain allows this client


class _Unanswered(Exception):
    pass


class _Query(spf.query):  # type: ignore[misc]
    def __init__(self, client: str, sender: str, helo: str, lookups: Lookups) -> None:
        # Lax: a faulty record still gives permerror, but is read on to see what its owner meant.
        super().__init__(client, sender, helo, strict=False)
        self.answers: dict[tuple[str, str], Answer] = {}
        self.uses_macros = False
        self._cache = lookups.cache
        self._room = 0

    def evaluate(self) -> tuple[str, bool]:
        """The outcome, and whether it is undecided. Raises _Unanswered with the name and type to look up."""
        self._room = MAX_READ_BYTES
        outcome = self.check()[0]
        meant = self.perm_error.ext[0] if outcome == "permerror" and self.perm_error.ext else None
        return outcome, outcome in ("temperror", "permerror") and meant not in ("fail", "softfail", "neutral")

    def dns(self, name: str, qtype: str, **_: object) -> list[object]:
        key = (name.lower().removesuffix("."), qtype)
        if key not in self.answers:
            if len(self.answers) >= MAX_QUERIES:
                raise spf.PermError("too many look-ups")
            if (cached := self._cache.get(*key)) is None:
                raise _Unanswered(*key)
            self.answers[key] = cached
        records = self.answers[key].records
        if records is None:
            raise spf.TempError("no answer")
        if qtype == "TXT":
            records = tuple(filter(spf.RE_SPF.match, records))
            self.uses_macros |= any(b"%" in record for record in records)
        self._room -= sum(map(len, records))
        if self._room < 0:
            raise spf.PermError("the records are too long")
        if qtype == "TXT":
            return [(record,) for record in records]
        return [(0, record.decode()) if qtype == "MX" else record.decode() for record in records]

    def get_explanation(self, _: str) -> None:
        """Nobody is shown the text of an `exp=`, so it is not fetched."""


class SpfChecker:
    """For one thread: only the daemon's event loop knows a client."""

    def __init__(self) -> None:
        self._known: LRUCache[tuple[int, int, str], tuple[float, str, bool]] = LRUCache(REMEMBERED_RESULTS)

    async def check(self, client: IPv4Address | IPv6Address, sender: str, helo: str, lookups: Lookups) -> Spf:
        domain = domain_of(sender) if sender else dns_name(helo)
        local_part = sender.rpartition("@")[0].replace("@", "")
        if "." not in domain:
            return Spf("none", "", local_part)
        key = (client.version, int(client), domain)
        expires, outcome, undecided = self._known.get(key, (0.0, "", False))
        if expires <= time.monotonic():
            query = _Query(str(client), f"{local_part or 'postmaster'}@{domain}", dns_name(helo) or "unknown", lookups)
            outcome, undecided = await _evaluate(query, lookups)
            if not query.uses_macros:  # else it may depend on the local part or on HELO
                expires = min((answer.expires for answer in query.answers.values()), default=0.0)
                self._known[key] = (expires, outcome, undecided)
        return Spf(outcome, domain, local_part, undecided)


async def _evaluate(query: _Query, lookups: Lookups) -> tuple[str, bool]:
    while True:
        try:
            return query.evaluate()
        except _Unanswered as missing:
            query.answers[missing.args] = await lookups.answer(*missing.args)
        except Exception:  # pyspf lets several built-in errors escape on a malformed record
            return "permerror", True
