"""DNS lists of client addresses and of link domains (RFC 5782)."""

import asyncio
from ipaddress import IPv4Address, IPv4Network, IPv6Address

from spamd.auth.names import dns_name
from spamd.auth.resolver import Lookups, Records
from spamd.config.dns import Dns, DnsList
from spamd.features.domains import registrable_domain, url_host
from spamd.mail.message import Message
from spamd.verdict import Reason

MAX_LINK_DOMAINS = 8  # asked of each list; nearly all mail links to fewer

Address = IPv4Address | IPv6Address


def is_refusal(records: Records) -> bool:
    """Whether an answer means "query refused", or comes from a parked zone or a resolver that invents addresses.

    Spamhaus refuses with 127.255.255.x and 127.0.1.255, URIBL and SURBL with 127.0.0.1, DNSWL with 127.0.0.255.
    """
    return any(
        not code.startswith(b"127.")
        or code.startswith(b"127.255.255.")
        or code.endswith(b".255")
        or code == b"127.0.0.1"
        for code in records
    )


def address_entry(address: Address) -> str:
    return address.reverse_pointer.rsplit(".", 2)[0]


async def look_up(dns_list: DnsList, entry: str, lookups: Lookups) -> Records | None:
    return await lookups.records(f"{entry}.{dns_name(dns_list.zone)}", "A")


async def list_reasons(settings: Dns, client: Address | None, message: Message, lookups: Lookups) -> list[Reason]:
    """At most one reason for each list: that of its heaviest answer."""
    clients = {address_entry(client): f"the client, {client}, is"} if client and settings.client_lists else {}
    links = (
        {domain: f"a link leads to {domain}, which is" for domain in _link_domains(message)}
        if settings.link_lists
        else {}
    )
    questions = [
        _reason(f"{prefix}_IN_{dns_list.name.upper()}", dns_list, entry, subject, lookups)
        for prefix, lists, entries in (("CLIENT", settings.client_lists, clients), ("LINK", settings.link_lists, links))
        for dns_list in lists
        for entry, subject in entries.items()
    ]
    hits = sorted(filter(None, await asyncio.gather(*questions)), key=lambda reason: reason.points)
    return list({reason.name: reason for reason in hits}.values())


async def _reason(name: str, dns_list: DnsList, entry: str, subject: str, lookups: Lookups) -> Reason | None:
    records = await look_up(dns_list, entry, lookups)
    if not records or is_refusal(records):
        return None
    weights = [points for record in records for points in _weights(dns_list, IPv4Address(record.decode()))]
    return Reason(name, max(weights), f"{subject} on the list {dns_list.name}") if weights else None


def _weights(dns_list: DnsList, code: IPv4Address) -> list[float]:
    by_code = [points for codes, points in dns_list.codes.items() if code in IPv4Network(codes, strict=False)]
    return by_code + [points for mask, points in dns_list.bits.items() if int(code) & mask]


def _link_domains(message: Message) -> list[str]:
    hosts = dict.fromkeys(url_host(link.url) for link in message.links)
    domains = dict.fromkeys(registrable_domain(dns_name(host)) for host in hosts)
    # A bare address has no domain, and some lists answer every question about one with a hit.
    return [domain for domain in domains if domain and not domain.rpartition(".")[2].isdigit()][:MAX_LINK_DOMAINS]
