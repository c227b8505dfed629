"""What From and Reply-To say about a sender, before the message is read."""

import re
from functools import lru_cache

from spamd.features import brands
from spamd.features.domains import Site, Sites
from spamd.features.signs import Evidence
from spamd.features.words import fold
from spamd.mail.headers import Address
from spamd.mail.message import Message
from spamd.mail.text import tidy

MAX_FIELD_CHARS = 200
MIN_INITIALS = 3
MIN_NAME_SPLITS = 3  # invisible characters between letters; a soft hyphen or two can be honest
MIN_RUN_LETTERS = 4  # a shorter name turns up inside other words by chance

_HOST_IN_NAME = re.compile(
    r"(?<![\w.-])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|gov|edu)\b(?:\.[a-z]{2}\b)?|(?<=\w@)[\w-]+\.[\w.-]+"
)
_RANDOM = re.compile(r"[bcdfghjklmnpqrstvwxz]{7}|(?:[a-z]+\d+){3}|q[bcdfghjkpvwxz].*[jxzq]|[a-z\d]{28}")
_DECORATION = re.compile(r"^[-_#*.~]|[_*#!]|[\u2600-\u27bf\U0001f300-\U0001faff]")
_OFFICE = re.compile(
    r"\b(?:support|billing|security|department|bank|banco|rewards?|alerts?|notifications?|invoice|orders?|payments?"
    r"|accounts?|admin|customer|helpdesk|noreply|no-reply|federal|lottery|wallet)\b|\d{4}",
    re.I,
)
_GOVERNMENT = re.compile(r"\.(?:gov|(?:gov|gouv|gob)\.[a-z]{2})$")
_MAIL_SYSTEM = ("mailer-daemon@", "postmaster@", "microsoftexchange")
_MAIL_SYSTEM_NAMES = ("mail", "postmaster", "microsoft outlook")
_GENERIC_WORDS = frozenset(
    b"the com net org www mail email info team news service support admin online shop store and von der des les".split()
)


class Sender:
    """Everything that follows from one From field. Most mail comes from senders that have written before."""

    def __init__(self, mailbox: Address, sites: Sites) -> None:
        self.name, self.address = mailbox
        self.site = sites.site(mailbox.host)
        self._name_words, self._disguised = fold(self.name)
        self.letters = b"".join(fold(self.site.label)[0])
        self.named = not self.name or self._name_is_in(self.letters)  # the display name fits the domain
        self.is_brand = brands.is_brand(self.site)
        self.evidence = self._address_evidence() | self._name_evidence(sites) if self.address else {}

    def goes_by(self, site: Site) -> bool:
        """Whether another domain carries the sender's name, as a firm's second domain or its own shop's does."""
        if site.kind != "own" or self.is_brand or "BRAND_CLAIMED" in self.evidence:
            return False
        label = site.label
        if self.site.kind == "own" and len(label) > MIN_RUN_LETTERS and label[:5] == self.site.label[:5]:
            return True
        name = b"".join(self._name_words)
        return len(name) >= MIN_RUN_LETTERS and name in label.replace("-", "").encode(errors="ignore")

    def reply_evidence(self, message: Message, sites: Sites) -> Evidence:
        address = message.reply_to.address
        if not address or not self.address or address == self.address:
            return {}
        target = sites.site(message.reply_to.host[-MAX_FIELD_CHARS:])
        if target.kind == "mailbox":
            return {"REPLY_TO_FREE_MAILBOX": address}
        related = address == message.list_address or target.label == self.site.label or self.goes_by(target)
        return {"REPLY_TO_ELSEWHERE": target.domain} if target.is_doubtful and not related else {}

    def _name_is_in(self, letters: bytes) -> bool:
        """Whether the display name, one of its words or its initials can be found in part of an address."""
        words = self._name_words
        if len(letters) >= 2 and (letters in words or letters == bytes(word[0] for word in words)):
            return True
        if len(letters) >= MIN_RUN_LETTERS and letters in b"".join(words):
            return True
        return any(len(word) >= 3 and word[:6] in letters and word not in _GENERIC_WORDS for word in words)

    def _echoes_name(self) -> bool:
        """A looser test than `named`: the name is before the domain, or the domain starts with a short form of it."""
        if self._name_is_in(b"".join(fold(self.address.removesuffix(self.site.domain))[0])):
            return True
        capitals = "".join(word[0] for word in self.name.removeprefix("The ").split() if word[0].isupper())
        first_part = self.site.label.partition("-")[0]
        is_abbreviated = len(capitals) >= MIN_INITIALS and first_part.startswith(capitals[:MIN_INITIALS].lower())
        return is_abbreviated or first_part.encode(errors="ignore") in self._name_words

    def _address_evidence(self) -> Evidence:
        found: Evidence = {}
        site = self.site
        if site.kind == "shared" and (site.host != site.domain or not site.standing):
            found["SENDER_SHARED_HOST"] = site.domain
        elif site.kind in ("invalid", "address"):
            found["SENDER_MALFORMED"] = self.address
        if site.has_cheap_suffix:
            found["SENDER_CHEAP_SUFFIX"] = site.domain
        # Large senders and services number their own mailboxes and hosts.
        if (site.kind == "mailbox" or not (site.standing or site.kind == "service")) and _RANDOM.search(self.address):
            found["SENDER_RANDOM"] = self.address
        if brands.imitates(site):
            found["LOOKALIKE_DOMAIN"] = site.host
        return found

    def _name_evidence(self, sites: Sites) -> Evidence:
        found: Evidence = {}
        name, site = self.name, self.site
        if not name or (self.address.startswith(_MAIL_SYSTEM) and name.lower().startswith(_MAIL_SYSTEM_NAMES)):
            return found
        brand = brands.claimed_brand(name)
        if brand and not brand.owns(site) and not (self.named and (site.standing or "via " in name)):
            found["BRAND_CLAIMED"] = brand.name
        elif brand or self.named or site.kind == "service":
            pass
        elif "." in name and (shown := _HOST_IN_NAME.search(name.lower())):
            if sites.site(shown[0]).label != site.label:
                found["NAME_OTHER_DOMAIN"] = shown[0]
        elif site.kind == "mailbox" or _GOVERNMENT.search(site.host):
            pass  # people's free addresses are often nicknames, and a state's offices share its domain
        elif max(name) < "\u0250" and not self._echoes_name():
            found["NAME_UNRELATED"] = name
        if "@" not in name:
            if site.kind == "mailbox" and _OFFICE.search(name.replace("_", " ")):
                found["OFFICE_AT_FREE_MAILBOX"] = site.domain
            if _DECORATION.search(name):
                found["NAME_DECORATED"] = name
        if self._disguised or tidy(name, MAX_FIELD_CHARS)[1] >= MIN_NAME_SPLITS:
            found["DISGUISED_SPELLING"] = ""
        return found


_cached_sender = lru_cache(maxsize=4096)(Sender)


def read_sender(mailbox: Address, sites: Sites) -> Sender:
    return _cached_sender(Address(mailbox.name[:MAX_FIELD_CHARS], mailbox.address[-MAX_FIELD_CHARS:]), sites)
