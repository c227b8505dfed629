"""A domain's DMARC policy (RFC 7489 section 6.6.3)."""

import re
from functools import lru_cache
from typing import NamedTuple

from spamd.auth.names import organisation
from spamd.auth.resolver import Lookups

ACTIONS = ("none", "quarantine", "reject")

_VERSION = re.compile(rb"\s*v\s*=\s*DMARC1\s*(?:;|\Z)", re.I)


class Policy(NamedTuple):
    action: str = ""  # one of ACTIONS; empty if the domain has no policy
    strict_dkim: bool = False
    strict_spf: bool = False


async def find_policy(domain: str, lookups: Lookups) -> Policy | None:
    """None if DNS did not say."""
    for owner in dict.fromkeys([domain, organisation(domain)] if domain else []):
        records = await lookups.records(f"_dmarc.{owner}", "TXT")
        if records is None:
            return None
        if policies := list(filter(_VERSION.match, records)):
            return read_policy(policies[0], owner != domain) if len(policies) == 1 else Policy()
    return Policy()


@lru_cache(maxsize=1024)
def read_policy(record: bytes, for_subdomain: bool) -> Policy:
    pairs = (part.partition("=") for part in record.lower().decode("latin-1").split(";"))
    tags = {name.strip(): value.strip() for name, _, value in pairs}
    action = (for_subdomain and tags.get("sp")) or tags.get("p")
    if action not in ACTIONS:
        return Policy("none" if "rua" in tags else "")
    if tags.get("t") == "y" or re.fullmatch(r"[0-9]{1,2}", tags.get("pct", "")):
        # The domain is still trying its policy out, and asks for the next milder one for some or all mail.
        action = ACTIONS[max(ACTIONS.index(action) - 1, 0)]
    return Policy(action, tags.get("adkim") == "s", tags.get("aspf") == "s")
