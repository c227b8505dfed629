"""All the checks of one message, side by side and within one time budget."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv6Address, ip_address, ip_network

from spamd.auth.dmarc import find_policy
from spamd.auth.dns_lists import Address, list_reasons
from spamd.auth.fields import Header, read_header
from spamd.auth.findings import Findings, Report, as_results, own_findings, trusted_report
from spamd.auth.names import claimed_domain, dns_name
from spamd.auth.reasons import weigh
from spamd.auth.relaying import relaying
from spamd.auth.resolver import Lookups, Resolver
from spamd.auth.results import write_results
from spamd.auth.sender_policy import SpfChecker
from spamd.auth.signatures import Verifier
from spamd.config.dns import Dns
from spamd.envelope import Authentication, Envelope
from spamd.mail.message import MAX_MESSAGE_BYTES, Message

# Mail from these comes from a local program, fetchmail or a gateway, which is not the client that sent it.
INTERNAL_NETWORKS = (
    *("0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"),
    *("::/127", "fc00::/7", "fe80::/10"),
)
SMTP_FRONT_ENDS = ("milter", "proxy")


class Checker:
    """Neither bad mail nor DNS trouble raises. Threads may share one, and it may be made before a fork."""

    def __init__(self, settings: Dns) -> None:
        self._settings = settings
        self._resolver = Resolver(settings)
        self._spf = SpfChecker()
        self._hasher = ThreadPoolExecutor(1, "hash")
        self._relays = [ip_network(network, strict=False) for network in (*INTERNAL_NETWORKS, *settings.relays)]
        self._trusted_ids = frozenset(map(dns_name, settings.trusted_ids))
        self._trusted_at_smtp = self._trusted_ids - {dns_name(settings.own_id)}  # we have not written ours yet

    async def check(self, raw: bytes, message: Message, envelope: Envelope) -> Authentication:
        lookups = Lookups(self._resolver, self._settings.timeout_seconds)
        client = self._real_client(envelope)
        checking = self._authenticate(raw, claimed_domain(message.sender.address), envelope, client, lookups)
        if not self._settings.client_lists and not self._settings.link_lists:
            return await checking
        found, listed = await asyncio.gather(checking, list_reasons(self._settings, client, message, lookups))
        return Authentication(found.reasons + listed, found.forged, found.results)

    def check_blocking(self, raw: bytes, message: Message, envelope: Envelope) -> Authentication:
        """For a thread that runs no event loop."""
        return asyncio.run(self.check(raw, message, envelope))

    def _real_client(self, envelope: Envelope) -> Address | None:
        try:
            client = ip_address(envelope.client_address.partition("%")[0])
        except ValueError:
            return None
        if isinstance(client, IPv6Address):
            client = client.ipv4_mapped or client
        return None if any(client in network for network in self._relays) else client

    async def _authenticate(
        self, raw: bytes, from_domain: str, envelope: Envelope, client: Address | None, lookups: Lookups
    ) -> Authentication:
        header = read_header(raw)
        whole = envelope.whole and len(raw) <= MAX_MESSAGE_BYTES
        verifier = Verifier(raw, header if whole else Header([], None), lookups, self._hasher)
        trusted_ids = self._trusted_at_smtp if envelope.front_end in SMTP_FRONT_ENDS else self._trusted_ids
        # A client that reaches us directly has passed no trusted host, and wrote every field itself.
        report = None if client else trusted_report(header.fields, trusted_ids, from_domain)
        if report:
            findings, fields, results = await _complete(report, verifier, lookups), report.fields_below, ""
        else:
            findings, fields = await self._find(from_domain, envelope, client, whole, verifier, lookups), header.fields
            results = write_results(self._settings.own_id, as_results(findings))
        relayed = "no" if findings.dmarc == "pass" else relaying(findings, fields)
        return Authentication(weigh(findings, relayed), findings.dmarc == "fail", results)

    async def _find(
        self,
        from_domain: str,
        envelope: Envelope,
        client: Address | None,
        whole: bool,
        verifier: Verifier,
        lookups: Lookups,
    ) -> Findings:
        if client is None or envelope.sender is None:
            signatures = await verifier.verify(from_domain)
            if not any(signature.status == "pass" for signature in signatures):
                return Findings(from_domain, signatures, None, "", "")
            return own_findings(from_domain, signatures, None, await find_policy(from_domain, lookups), whole)
        signatures, spf, policy = await asyncio.gather(
            verifier.verify(from_domain),
            self._spf.check(client, envelope.sender, envelope.helo, lookups),
            find_policy(from_domain, lookups),
        )
        return own_findings(from_domain, signatures, spf, policy, whole)


async def _complete(report: Report, verifier: Verifier, lookups: Lookups) -> Findings:
    """A reported failure's weight depends on the policy and on why signatures broke, which hosts rarely say."""
    findings = report.findings
    if findings.dmarc != "fail":
        return findings
    signatures, policy = await asyncio.gather(
        verifier.verify(findings.from_domain), find_policy(findings.from_domain, lookups)
    )
    telling = [signature for signature in signatures if signature.status in ("pass", "altered")]
    return findings._replace(
        signatures=findings.signatures + telling, action=policy.action if policy and policy.action else findings.action
    )
