"""Where a message's links really lead, and the evidence in that."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from spamd.features import brands
from spamd.features.domains import Site, Sites, url_host
from spamd.features.mailing_lists import own_text
from spamd.features.senders import Sender
from spamd.features.signs import Evidence
from spamd.mail.message import Message

# A redirector names its target in the query.
_EMBEDDED_URL = re.compile(r"=(https?(?::|%3[aA])[^&]{,120})")
_SHOWN_HOST = re.compile(r"(?:https?://|(?=www\.))([\w.-]+)\S*$", re.I)
_PRIVATE_ADDRESS = re.compile(r"(?:0|10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.|\[(?:::1|f[cde])")


class Links(NamedTuple):
    own: int  # to the sender's site
    tracked: int  # through a mailing service, or to another domain with the sender's name
    doubtful: list[tuple[Site, str]]  # to no established site, with the text that each shows

    @property
    def masked_throwaway(self) -> Site | None:
        """The first throwaway site behind a button."""
        return next((site for site, text in self.doubtful if text and site.is_throwaway), None)


def sort_links(message: Message, sender: Sender, sites: Sites) -> Links:
    if not message.links:
        return Links(0, 0, [])
    origin = sender.site
    footer = message.text[len(own_text(message)) :]  # a list's, with the list's links
    own = tracked = 0
    doubtful = []
    for url, text in message.links:
        if not (host := url_host(url)):
            # A button that writes to a free mailbox leads as far from the sender as a link can.
            if url.startswith("mailto:") and text and "@" not in text:
                site = sites.site(url.partition("?")[0].rpartition("@")[2].lower())
                if site.kind == "mailbox" and site.domain != origin.domain:
                    doubtful.append((site, text))
            continue
        if footer and url in footer:
            continue
        site = sites.site(host)
        if site.kind != "service" and "=http" in url and (embedded := _EMBEDDED_URL.search(url)):
            target = sites.site(url_host(unquote(embedded[1])))
            site = target if site.standing and target.kind != "invalid" else site
        if site.kind == "service":
            tracked += 1
        elif site.domain == origin.domain or (site.label == origin.label and site.standing and origin.standing):
            own += site.kind == origin.kind == "own"
        elif site.is_doubtful and sender.goes_by(site) and not brands.imitates(site):
            tracked += not site.has_cheap_suffix
        elif site.is_doubtful:
            doubtful.append((site, text))
    return Links(own, tracked, doubtful)


def link_evidence(links: Links, sender: Sender, sites: Sites) -> Evidence:
    found: Evidence = {}
    for site, text in dict.fromkeys(links.doubtful):
        if site.kind == "address":
            if _PRIVATE_ADDRESS.match(site.host):
                continue
            found["LINK_TO_IP_ADDRESS"] = site.host
        if text and (shown := _SHOWN_HOST.match(text)):
            claimed = sites.site(shown[1].lower())
            # A click counter carries every link, so it explains the mismatch.
            if claimed.label != site.label and claimed.standing and len(links.doubtful) < 5:
                found["LINK_TEXT_MISLEADS"] = site.domain
            text = ""
        if links.own:
            continue
        if site.kind == "shared":
            found.setdefault("LINKS_SHARED_HOST", site.domain)
        elif sender.address:
            found.setdefault("LINKS_UNKNOWN", site.domain)
        if sender.address and text and site.label not in text.lower():
            found.setdefault("LINKS_MASKED_AWAY", site.domain)
        if site.has_cheap_suffix:
            found["LINK_CHEAP_SUFFIX"] = site.domain
        if brands.imitates(site):
            found["LOOKALIKE_DOMAIN"] = site.host
    if sender.is_brand and not links.own and (throwaway := links.masked_throwaway):
        found["BRAND_LINKS_AWAY"] = throwaway.domain
    return found
