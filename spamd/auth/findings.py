"""What DKIM, SPF and DMARC came to for one message, by our own checks or by a trusted host's."""

import re
from collections.abc import Collection
from typing import NamedTuple

from spamd.auth.dmarc import Policy
from spamd.auth.fields import Field
from spamd.auth.names import aligned, domain_of
from spamd.auth.results import Result, read_results
from spamd.auth.sender_policy import Spf
from spamd.auth.signatures import Verified
from spamd.mail.authserv_id import read_id

_DKIM_OUTCOMES = {
    "pass": ("pass", ""),
    "altered": ("fail", "changed after signing"),
    "fail": ("fail", ""),
    "invalid": ("permerror", "malformed or expired"),
    "no key": ("permerror", "no usable key"),
    "unknown": ("temperror", ""),
}
_STATED_POLICY = re.compile(r"(?<![\w.])p=(none|quarantine|reject)\b")


class Findings(NamedTuple):
    from_domain: str
    signatures: list[Verified]
    spf: Spf | None  # None without a real client
    dmarc: str  # pass, fail, none or temperror; empty if there is no saying
    action: str  # what the domain asks for mail that fails


class Report(NamedTuple):
    """The topmost Authentication-Results field, from a trusted host."""

    findings: Findings
    fields_below: list[Field]  # the header as that host received it


def own_findings(
    from_domain: str, signatures: list[Verified], spf: Spf | None, policy: Policy | None, whole: bool
) -> Findings:
    if policy is None:
        return Findings(from_domain, signatures, spf, "temperror", "")
    own = {status for status, domain, _ in signatures if aligned(domain, from_domain, policy.strict_dkim)}
    own_spf = spf if spf and aligned(spf.domain, from_domain, policy.strict_spf) else None
    if not policy.action:
        dmarc = "none" if spf else ""
    elif "pass" in own or (own_spf and own_spf.outcome == "pass"):
        dmarc = "pass"
    elif spf is None or not whole:
        dmarc = ""
    # Only trouble at the domain in From leaves the question open: a forger can make trouble at any other.
    elif own & {"no key", "unknown"} or (own_spf and own_spf.undecided):
        dmarc = "temperror"
    else:
        dmarc = "fail"
    return Findings(from_domain, signatures, spf, dmarc, policy.action)


def trusted_report(fields: list[Field], trusted_ids: Collection[str], from_domain: str) -> Report | None:
    """None unless the topmost field has a trusted id and a DMARC result for this From."""
    index = next((index for index, field in enumerate(fields) if field.key == b"authentication-results"), None)
    if index is None or read_id(fields[index].value) not in trusted_ids:
        return None
    signatures, spf, verdicts = [], None, {}
    for method, outcome, properties, comment in read_results(fields[index].value):
        if method == "dkim" and outcome in ("pass", "fail"):
            domain = domain_of(properties.get("header.d") or properties.get("header.i", ""))
            signatures.append(Verified("pass" if outcome == "pass" else "fail", domain))
        elif method == "spf" and (spf is None or "smtp.mailfrom" in properties):
            sender = properties.get("smtp.mailfrom") or properties.get("smtp.helo", "")
            spf = Spf(outcome, domain_of(sender), sender.rpartition("@")[0])
        elif method == "dmarc" and aligned(domain_of(properties.get("header.from", from_domain)), from_domain):
            stated = _STATED_POLICY.search(comment)
            verdicts[outcome] = stated[1] if stated else ""
    dmarc = next((outcome for outcome in ("fail", "pass", "none") if outcome in verdicts), None)
    if dmarc is None:
        return None
    return Report(Findings(from_domain, signatures, spf, dmarc, verdicts[dmarc]), fields[index + 1 :])


def as_results(findings: Findings) -> list[Result]:
    results = []
    for status, domain, selector in findings.signatures:
        outcome, comment = _DKIM_OUTCOMES[status]
        results.append(Result("dkim", outcome, {"header.d": domain, "header.s": selector}, comment))
    if spf := findings.spf:
        results.append(Result("spf", spf.outcome, {"smtp.mailfrom" if spf.local_part else "smtp.helo": spf.domain}))
    if findings.dmarc:
        policy = f"p={findings.action}" if findings.action else ""
        results.append(Result("dmarc", findings.dmarc, {"header.from": findings.from_domain}, policy))
    return results
