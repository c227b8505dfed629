"""Whether a list or forwarder may be why a message fails DMARC.

Anyone can write List-Id or Delivered-To, so a field counts only as far as the checks bear it out.
"""

import re
from typing import Literal

from spamd.auth.fields import Field
from spamd.auth.findings import Findings
from spamd.auth.names import aligned, dns_name, domain_of
from spamd.mail.headers import read_addresses, read_message_ids

MAX_FIELDS_READ = 10  # of each kind; mail is rarely passed on more than twice
MAX_FIELD_BYTES = 512  # room for a name and an address

Relaying = Literal["shown", "claimed", "no"]

_LIST_KEYS = (b"list-id", b"list-post", b"mailing-list")
_FORWARDER_KEYS = (b"delivered-to", b"x-forwarded-for", b"resent-from", b"x-ms-exchange-forwardingloop")
_REWRITTEN_SENDER = re.compile(r"(?:\A|\+)(?:srs[01]?[=+-]|caf_=)", re.I)  # SRS, and Gmail's own scheme


def relaying(findings: Findings, fields: list[Field]) -> Relaying:
    """`shown` if a signature or the go-between's own authentication proves it; `claimed` if it only fits."""
    own = [status for status, domain, _ in findings.signatures if aligned(domain, findings.from_domain)]
    if "altered" in own or "pass" in own:
        return "shown"
    spf = findings.spf
    proved = [domain for status, domain, _ in findings.signatures if status == "pass"]
    if spf and spf.outcome == "pass":
        if _REWRITTEN_SENDER.search(spf.local_part):
            return "shown"
        proved.append(spf.domain)
    lists, forwarders = _domains(fields, _LIST_KEYS), _domains(fields, _FORWARDER_KEYS)
    if any(aligned(named, domain) for named in lists + forwarders for domain in proved):
        return "shown"
    sent_by = spf.domain if spf else ""
    # A list takes the bounces itself, and a plain forwarder leaves them to the author.
    if lists and (own or spf is None or any(aligned(named, sent_by) for named in lists)):
        return "claimed"
    return "claimed" if forwarders and (own or spf is None or aligned(sent_by, findings.from_domain)) else "no"


def _domains(fields: list[Field], keys: tuple[bytes, ...]) -> list[str]:
    domains: list[str] = []
    for key, _, value in [field for field in fields if field.key in keys][:MAX_FIELDS_READ]:
        value = value[:MAX_FIELD_BYTES]
        if key == b"list-id":
            domains += map(dns_name, read_message_ids(value)[-1:] or [value.strip().decode("latin-1")])
        else:
            domains += map(domain_of, read_addresses(value)[:1])
    return list(filter(None, domains))
