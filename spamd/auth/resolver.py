"""Cached, asynchronous DNS. A look-up gives records, none if the name has none, or None if DNS did not say."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import Any, NamedTuple

import dns.asyncresolver
import dns.exception
import dns.name
import dns.resolver
from cachetools import TLRUCache
from dns.nameserver import Do53Nameserver

from spamd.config.dns import Dns, server_address

CACHE_BYTES = 4 * 1024 * 1024  # in each process: some 10,000 answers
ENTRY_BYTES = 400  # what an answer takes besides its records
MAX_TTL_SECONDS = 3600
NEGATIVE_TTL_SECONDS = 60  # short, so that a new key or listing is soon seen
FAILURE_TTL_SECONDS = 5  # spares a burst of mail the same wait
MAX_OPEN_QUERIES = 256  # each holds a socket, and an outage must leave the listeners theirs
MAX_RECORD_BYTES = 4096  # an 8192-bit DKIM key takes 1,400
UDP_BYTES = 1232  # fits any path without fragments

Records = tuple[bytes, ...]


class Answer(NamedTuple):
    records: Records | None
    expires: float = 0.0  # by time.monotonic


UNKNOWN = Answer(None)


class Cache:
    """Answers until they expire, for any number of threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answers: TLRUCache[tuple[str, str], Answer] = TLRUCache(
            CACHE_BYTES,
            ttu=lambda _key, answer, _now: answer.expires,
            getsizeof=lambda answer: ENTRY_BYTES + sum(len(record) + 40 for record in answer.records or ()),
        )

    def get(self, name: str, kind: str) -> Answer | None:
        with self._lock:
            try:
                return self._answers[name, kind]
            except KeyError:
                return None

    def put(self, name: str, kind: str, answer: Answer) -> None:
        with self._lock:
            self._answers[name, kind] = answer


class Resolver:
    """Bound to no event loop: threads may share one, and it may be made before a fork."""

    def __init__(self, settings: Dns) -> None:
        self.cache = Cache()
        self._queries: dict[tuple[asyncio.AbstractEventLoop, str, str], asyncio.Task[Answer]] = {}
        self._stub = dns.asyncresolver.Resolver(configure=False)
        if settings.servers:
            self._stub.nameservers = [Do53Nameserver(*server_address(server)) for server in settings.servers]
        else:
            with suppress(dns.resolver.NoResolverConfiguration, ValueError):  # an outage like any other
                self._stub.read_resolv_conf("/etc/resolv.conf")
        self._stub.use_edns(0, payload=UDP_BYTES)
        self._stub.lifetime = settings.timeout_seconds
        self._stub.timeout = settings.timeout_seconds / 3  # time to ask again, or to ask the next server

    async def answer(self, name: str, kind: str, deadline: float) -> Answer:
        if cached := self.cache.get(name, kind):
            return cached
        key = (asyncio.get_running_loop(), name, kind)
        seconds = deadline - time.monotonic()
        query = self._queries.get(key)
        if seconds <= 0 or (query is None and len(self._queries) >= MAX_OPEN_QUERIES):
            return UNKNOWN
        if query is None:
            query = self._queries[key] = asyncio.create_task(self._ask_and_keep(name, kind))
            query.add_done_callback(lambda _: self._queries.pop(key))
        # The query outlives this wait: other messages may share it, and a late answer serves the next one.
        await asyncio.wait([query], timeout=seconds)
        return query.result() if query.done() else UNKNOWN

    async def _ask_and_keep(self, name: str, kind: str) -> Answer:
        records, seconds = await self._ask(name, kind)
        answer = Answer(records, time.monotonic() + seconds)
        self.cache.put(name, kind, answer)
        return answer

    async def _ask(self, name: str, kind: str) -> tuple[Records | None, float]:
        try:
            absolute = dns.name.Name([*name.encode().split(b"."), b""])
        except (dns.exception.DNSException, UnicodeError):
            return (), NEGATIVE_TTL_SECONDS  # no such name can exist
        try:
            found = await self._stub.resolve(absolute, kind)
        except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer):
            return (), NEGATIVE_TTL_SECONDS
        except (dns.exception.DNSException, OSError):
            return None, FAILURE_TTL_SECONDS
        records = tuple(_content(kind, record)[:MAX_RECORD_BYTES] for record in found)
        return records, min(found.expiration - time.time(), MAX_TTL_SECONDS)


class Lookups:
    """One message's view of DNS, in which every wait ends at the same moment."""

    def __init__(self, resolver: Resolver, seconds: float) -> None:
        self.cache = resolver.cache
        self.deadline = time.monotonic() + seconds
        self._resolver = resolver

    async def answer(self, name: str, kind: str) -> Answer:
        return await self._resolver.answer(name, kind, self.deadline)

    async def records(self, name: str, kind: str) -> Records | None:
        return (await self.answer(name, kind)).records


def _content(kind: str, record: Any) -> bytes:
    if kind == "TXT":
        return b"".join(record.strings)
    return str(record.exchange if kind == "MX" else record).removesuffix(".").encode()
