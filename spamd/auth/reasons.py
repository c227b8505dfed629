"""What findings are worth. Every weight here is set by judgement: archived mail cannot be checked against DNS."""

from spamd.auth.findings import Findings
from spamd.auth.names import aligned
from spamd.auth.relaying import Relaying
from spamd.verdict import Reason

# By the domain's policy. A receipt's text can score -5 without its standing, and a forged one must reach 5.
FORGERY_POINTS = {"reject": 10.0, "quarantine": 6.0, "none": 0.5}
# The most that a failure costs if a list or forwarder may have caused it. `shown` cannot turn ham into spam.
RELAYED_POINTS = {"shown": 1.5, "claimed": 4.0}
SPF_POINTS = {"fail": 1.0, "softfail": 0.5}  # only when nothing else speaks for or against From

_DKIM = {
    "pass": ("DKIM_PASS", "it is signed by {}"),
    "altered": ("DKIM_ALTERED", "it was changed after {} signed it"),
    "fail": ("DKIM_FAIL", "the signature of {} does not verify"),
    "invalid": ("DKIM_INVALID", "a signature is malformed or has expired"),
    "no key": ("DKIM_NO_KEY", "{} publishes no usable key for its signature"),
    "unknown": ("DKIM_UNKNOWN", "the signature of {} could not be checked in time"),
}
_SPF = {
    "pass": ("SPF_PASS", "{} allows the client to send its mail"),
    "fail": ("SPF_FAIL", "{} does not allow the client to send its mail"),
    "softfail": ("SPF_SOFTFAIL", "{} does not expect mail from the client"),
    "neutral": ("SPF_NEUTRAL", "{} says nothing of the client"),
    "none": ("SPF_NONE", "{} has no SPF record"),
    "permerror": ("SPF_INVALID", "{} has a faulty SPF record"),
    "temperror": ("SPF_UNKNOWN", "DNS did not give the SPF record of {}"),
}
_DMARC = {
    "pass": ("DMARC_PASS", "it really comes from {}"),
    "none": ("DMARC_NONE", "{} has no DMARC policy"),
    "temperror": ("DMARC_UNKNOWN", "DNS did not give enough to tell whether it comes from {}"),
}
_RELAYED = {
    "shown": ("DMARC_FAIL_RELAYED", "it fails the checks of {}, having been through a list or forwarder"),
    "claimed": ("DMARC_FAIL_MAYBE_RELAYED", "it fails the checks of {}, and may have been through a list or forwarder"),
}


def weigh(findings: Findings, relayed: Relaying) -> list[Reason]:
    """A reason for each result. None is below zero, since spammers sign too."""
    signers: dict[str, dict[str, None]] = {}
    for status, domain, _ in findings.signatures:
        signers.setdefault(status, {})[domain or "an unnamed domain"] = None
    reasons = [_reason(_DKIM[status], 0.0, " and ".join(domains)) for status, domains in signers.items()]
    if (spf := findings.spf) and spf.outcome in _SPF:
        signed = any(aligned(domain, findings.from_domain) for domain in signers.get("pass", ()))
        counts = findings.dmarc == "none" and not signed and relayed == "no"
        points = SPF_POINTS.get(spf.outcome, 0.0) if counts else 0.0
        reasons.append(_reason(_SPF[spf.outcome], points, spf.domain or "the envelope sender"))
    if findings.dmarc == "fail":
        reasons.append(_failure(findings.from_domain, findings.action or "none", relayed))
    elif findings.dmarc:
        reasons.append(_reason(_DMARC[findings.dmarc], 0.0, findings.from_domain or "the sender"))
    return reasons


def _failure(domain: str, action: str, relayed: Relaying) -> Reason:
    points = FORGERY_POINTS[action]
    if relayed != "no":
        return _reason(_RELAYED[relayed], min(points, RELAYED_POINTS[relayed]), domain)
    return Reason(f"DMARC_FAIL_{action.upper()}", points, f"nothing shows that it comes from {domain} (p={action})")


def _reason(wording: tuple[str, str], points: float, detail: str) -> Reason:
    name, sentence = wording
    return Reason(name, points, sentence.format(detail))
