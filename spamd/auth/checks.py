"""What `spamd doctor` asks of the resolver and of each DNS list."""

import asyncio
from collections.abc import Iterator
from ipaddress import IPv4Address

from spamd.auth.dns_lists import address_entry, is_refusal, look_up
from spamd.auth.resolver import Lookups, Resolver
from spamd.config.dns import Dns, DnsList

PROBE_NAME = "example.com"  # reserved, and any definite answer will do
# RFC 5782 section 5: an entry that every list has, and one that none has.
CLIENT_TESTS = (address_entry(IPv4Address("127.0.0.2")), address_entry(IPv4Address("127.0.0.1")))
LINK_TESTS = ("test", "invalid")


def check_dns(settings: Dns) -> Iterator[tuple[bool, str]]:
    """Whether each part works, and a line that says so or what to do."""
    resolver = Resolver(settings)
    servers = ", ".join(settings.servers) or "the resolver in /etc/resolv.conf"
    if asyncio.run(Lookups(resolver, settings.timeout_seconds).records(PROBE_NAME, "TXT")) is None:
        yield False, f"no answer from {servers}, so senders go unchecked; check `dns.servers`"
    else:
        yield True, f"{servers} answers"
    for lists, (listed, unlisted) in ((settings.client_lists, CLIENT_TESTS), (settings.link_lists, LINK_TESTS)):
        for dns_list in lists:
            lookups = Lookups(resolver, settings.timeout_seconds)
            problem = asyncio.run(_problem(dns_list, dns_list.test_entry or listed, unlisted, lookups))
            yield not problem, f"DNS list {dns_list.name}: {problem or 'answers its test entries correctly'}"


async def _problem(dns_list: DnsList, listed: str, unlisted: str, lookups: Lookups) -> str:
    hit, miss = await asyncio.gather(look_up(dns_list, listed, lookups), look_up(dns_list, unlisted, lookups))
    if hit is None or miss is None:
        return "no answer; check its `zone` and the resolver"
    if is_refusal(hit):
        return f"refuses queries ({hit[0].decode()}); most lists need a resolver of your own, or a subscription"
    if not hit:
        return (
            f"lacks the test entry {listed}; check its `zone` and `test_entry`, and that the resolver is not filtering"
        )
    if miss and not is_refusal(miss):
        return "lists everything; remove it, as it may have closed"
    return ""
