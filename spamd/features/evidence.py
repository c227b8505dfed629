"""Evidence beyond wording: who sent a message, where its links go, and how it is built.

Each sign has a role that fixes the direction of its fitted weight:
- standing speaks for a message, and always needs the links to agree with From, which anyone can write;
- a deception speaks against it;
- a hint speaks against it too, but honest people do the same, so hints alone never make spam.
"""

import re
from typing import Literal, NamedTuple

from spamd.features import brands
from spamd.features.domains import CHEAP_SUFFIXES, Site, Sites, url_host
from spamd.features.mailing_lists import author, own_subject, own_text
from spamd.features.words import Words, fold
from spamd.mail.headers import Address
from spamd.mail.message import Message

Role = Literal["standing", "deception", "hint"]
Evidence = dict[str, str]  # the name of each sign that was found, and the detail that its sentence shows


class Sign(NamedTuple):
    role: Role
    sentence: str


SIGNS = {
    "SENDER_ESTABLISHED": Sign("standing", "the sender, {}, is an established site and the links lead there"),
    "SENDER_WELL_KNOWN": Sign("standing", "{} is among the best-known sites"),
    "SENDER_COHERENT": Sign("standing", "the sender's name, the text and the links all agree with {}"),
    "SENDER_NAMED": Sign("standing", "{} is established, matches the sender's name, and no link is doubtful"),
    "BRAND_CLAIMED": Sign("deception", "the sender's name claims to be {}, but the address is not theirs"),
    "NAME_OTHER_DOMAIN": Sign("deception", "the sender's name shows {}, but the address is elsewhere"),
    "LOOKALIKE_DOMAIN": Sign("deception", "{} imitates another name"),
    "BRAND_LINKS_AWAY": Sign("deception", "the sender is a much-copied brand, but the links lead to {}"),
    "LINK_TEXT_MISLEADS": Sign("deception", "a link shows one site and leads to {}"),
    "LINK_TO_IP_ADDRESS": Sign("deception", "a link leads to the bare address {}"),
    "RISKY_ATTACHMENT": Sign("deception", "the attachment {} can run code or show a login page"),
    "HIDDEN_TEXT": Sign("deception", "most of the text is hidden from the reader"),
    "DISGUISED_SPELLING": Sign("deception", "words are spelt with look-alike, styled or invisible characters"),
    "SENDER_FREE_MAILBOX": Sign("hint", "the sender has a free mailbox at {}"),
    "SENDER_UNKNOWN": Sign("hint", "the sender's domain, {}, is not an established site"),
    "SENDER_MALFORMED": Sign("hint", "the sender's address, {}, cannot exist"),
    "SENDER_SHARED_HOST": Sign("hint", "the sender uses a hosting service's domain, {}"),
    "SENDER_CHEAP_SUFFIX": Sign("hint", "the sender's domain, {}, has an ending that is often abused"),
    "SENDER_RANDOM": Sign("hint", "the sender's address, {}, looks machine-made"),
    "NAME_UNRELATED": Sign("hint", "the sender's name, {}, has nothing in common with the address"),
    "NAME_DECORATED": Sign("hint", "the sender's name, {}, is dressed up with symbols"),
    "SUBJECT_BRAND": Sign("hint", "the subject names {}, but the sender is not theirs"),
    "SUBJECT_SHOUTS": Sign("hint", "the subject is in capitals"),
    "REPLY_TO_FREE_MAILBOX": Sign("hint", "replies go to another, free mailbox: {}"),
    "REPLY_TO_ELSEWHERE": Sign("hint", "replies go to another domain: {}"),
    "LINKS_UNKNOWN": Sign("hint", "the links lead to {}, which is neither the sender nor an established site"),
    "LINKS_SHARED_HOST": Sign("hint", "links lead to a shortener or shared hosting: {}"),
    "LINK_CHEAP_SUFFIX": Sign("hint", "a link leads to {}, with an ending that is often abused"),
    "LINKS_MASKED_AWAY": Sign("hint", "the buttons lead to {} and none to the sender"),
    "IMAGE_ONLY": Sign("hint", "the message is a linked picture with hardly any text"),
    "ARCHIVE_ATTACHED": Sign("hint", "the attachment {} is an archive"),
    "DAMAGED": Sign("hint", "the MIME structure or an encoding is damaged"),
}

MAX_NAME_CHARS = 200
MIN_HIDDEN_CHARS = 400  # newsletters hide a preview line or two
MAX_IMAGE_ONLY_CHARS = 150

_RISKY_FILE = re.compile(
    r"\.(?:exe|scr|com|pif|bat|cmd|msi|jar|jse?|vb[se]|wsf|hta|lnk|iso|img|vhdx?|cab|ace|arj|r\d\d|xll|one|chm"
    r"|docm|xlsm|xlam|pptm|apk|s?html?|svg|url)[\s.]*$",
    re.I,
)
_ARCHIVE = re.compile(r"\.(?:zip|rar|7z|z|lzh|uue)$", re.I)
_SHOWN_HOST = re.compile(r"(?:https?://|(?=www\.))([\w.-]+)\S*$", re.I)
_HOST_IN_NAME = re.compile(
    r"(?<![\w.-])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|gov|edu)\b(?:\.[a-z]{2}\b)?|(?<=\w@)[\w.-]+"
)
_RANDOM = re.compile(r"[bcdfghjklmnpqrstvwxz]{7}|(?:[a-z]+\d+){3}|q[bcdfghjkpvwxz].*[jxzq]|[a-z\d]{28}")
_DECORATION = re.compile(r"^[-_#*.~]|[_*#!]|[\u2600-\u27bf\U0001f300-\U0001faff]")
_PRIVATE_ADDRESS = re.compile(r"(?:0|10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.|\[(?:::1|f[cde])")
_GENERIC_WORDS = frozenset(
    b"the com net org www mail email info team news service support admin online shop store and von der des les".split()
)


class _Link(NamedTuple):
    site: Site
    text: str


def find_evidence(message: Message, words: Words, sites: Sites) -> Evidence:
    found: Evidence = {}
    name, address = sender = author(message)
    sender = Address(name[:MAX_NAME_CHARS], address[-MAX_NAME_CHARS:])
    # A list's footer and the links in it are not the sender's.
    footer = message.text[len(own_text(message)) :]
    links = [
        _Link(sites.site(host), text)
        for url, text in message.links
        if (host := url_host(url)) and not (footer and url in footer)
    ]
    origin = sites.site(sender.host)
    away = [link for link in links if not _is_related(link.site, origin)]
    if sender.address:
        _judge_sender(found, message, sender, origin, sites)
    _judge_links(found, away, len(links) - len(away), sites)
    _judge_form(found, message, words, bool(links))
    if origin.kind == "own":
        _judge_standing(found, sender, origin, words, away, len(links) - len(away))
    return found


def _is_related(site: Site, origin: Site) -> bool:
    """The same domain, or the same name under another suffix where both are established."""
    if origin.kind != "own" or site.kind != "own":
        return False
    return site.domain == origin.domain or (site.label == origin.label and site.standing > 0 and origin.standing > 0)


def _is_doubtful(site: Site) -> bool:
    return site.kind == "shared" or site.kind == "address" or (site.kind == "own" and not site.standing)


def _has_cheap_suffix(site: Site) -> bool:
    return site.kind == "own" and not site.standing and site.domain.partition(".")[2] in CHEAP_SUFFIXES


def _name_matches(name: str, spelling: str) -> bool:
    """Whether a display name, one of its words or its initials can be found in part of an address."""
    words = fold(name)[0]
    letters = b"".join(fold(spelling)[0])
    if len(letters) >= 2 and (letters in words or letters == bytes(word[0] for word in words)):
        return True
    if len(letters) >= 4 and letters in b"".join(words):
        return True
    return any(len(word) >= 3 and word[:6] in letters and word not in _GENERIC_WORDS for word in words)


def _judge_sender(found: Evidence, message: Message, sender: Address, origin: Site, sites: Sites) -> None:
    local_part = sender.address.rpartition("@")[0]
    if origin.kind == "mailbox":
        found["SENDER_FREE_MAILBOX"] = origin.domain
    elif origin.kind == "shared":
        found["SENDER_SHARED_HOST"] = origin.domain
    elif origin.kind in ("invalid", "address"):
        found["SENDER_MALFORMED"] = sender.address
    elif origin.kind == "own" and not origin.standing:
        found["SENDER_UNKNOWN"] = origin.domain
    if _has_cheap_suffix(origin):
        found["SENDER_CHEAP_SUFFIX"] = origin.domain
    if _RANDOM.search(local_part if origin.standing or origin.kind == "service" else sender.address):
        found["SENDER_RANDOM"] = sender.address
    if _imitates(origin):
        found["LOOKALIKE_DOMAIN"] = origin.host
    if name := sender.name:
        in_domain = _name_matches(name, origin.label)
        if (brand := brands.claimed_brand(name)) and not brand.owns(origin) and not (in_domain and origin.standing):
            found["BRAND_CLAIMED"] = brand.name
        elif shown := _HOST_IN_NAME.search(name.lower()):
            if sites.site(shown[0]).label != origin.label and origin.kind != "service" and not in_domain:
                found["NAME_OTHER_DOMAIN"] = shown[0]
        elif not in_domain and name.isascii() and not _name_matches(name, sender.address.removesuffix(origin.domain)):
            found["NAME_UNRELATED"] = name
        if _DECORATION.search(name) and "@" not in name:
            found["NAME_DECORATED"] = name
        if fold(name)[1]:
            found["DISGUISED_SPELLING"] = ""
    if "BRAND_CLAIMED" not in found and not message.references:
        brand = brands.named_brand(message.subject)
        if brand and not brand.owns(origin):
            found["SUBJECT_BRAND"] = brand.name
    reply_to = message.reply_to
    if reply_to.address and reply_to.address != sender.address:
        target = sites.site(reply_to.host[-MAX_NAME_CHARS:])
        if target.kind == "mailbox":
            found["REPLY_TO_FREE_MAILBOX"] = reply_to.address
        elif reply_to.address != message.list_address and target.label != origin.label and _is_doubtful(target):
            found["REPLY_TO_ELSEWHERE"] = target.domain


def _imitates(site: Site) -> bool:
    if site.standing:
        return False
    mixes_scripts = "xn--" in site.label and fold(brands.unicode_label(site.label))[1] > 0
    return mixes_scripts or brands.imitated_brand(site) is not None


def _judge_links(found: Evidence, away: list[_Link], own_links: int, sites: Sites) -> None:
    doubtful = [link for link in away if _is_doubtful(link.site)]
    for site in dict.fromkeys(link.site for link in doubtful):
        if site.kind == "address":
            if not _PRIVATE_ADDRESS.match(site.host):
                found["LINK_TO_IP_ADDRESS"] = site.host
        elif not own_links:
            found.setdefault("LINKS_SHARED_HOST" if site.kind == "shared" else "LINKS_UNKNOWN", site.domain)
        if _has_cheap_suffix(site):
            found["LINK_CHEAP_SUFFIX"] = site.domain
        if site.kind == "own" and _imitates(site):
            found["LOOKALIKE_DOMAIN"] = site.host
    for site, text in doubtful:
        if shown := _SHOWN_HOST.match(text):
            claimed = sites.site(shown[1].lower())
            if claimed.label != site.label and claimed.standing:
                found["LINK_TEXT_MISLEADS"] = site.domain
        elif text and not own_links and site.label not in text.lower():
            found.setdefault("LINKS_MASKED_AWAY", site.domain)


def _judge_form(found: Evidence, message: Message, words: Words, has_links: bool) -> None:
    for filename in message.attachments:
        if _RISKY_FILE.search(filename):
            found["RISKY_ATTACHMENT"] = filename
        elif _ARCHIVE.search(filename):
            found["ARCHIVE_ATTACHED"] = filename
    if message.hidden_chars > max(MIN_HIDDEN_CHARS, len(message.text)):
        found["HIDDEN_TEXT"] = ""
    if words.disguised >= 3 or message.split_words >= 10:
        found["DISGUISED_SPELLING"] = ""
    if message.images and has_links and len(message.text) < MAX_IMAGE_ONLY_CHARS:
        found["IMAGE_ONLY"] = ""
    if message.damaged:
        found["DAMAGED"] = ""
    subject = own_subject(message)
    if len(subject) > 12 and subject.isupper() and subject.isascii():
        found["SUBJECT_SHOUTS"] = ""


def _judge_standing(
    found: Evidence, sender: Address, origin: Site, words: Words, away: list[_Link], own_links: int
) -> None:
    doubtful = [link.site for link in away if _is_doubtful(link.site)]
    if doubtful and own_links <= len(doubtful):
        brand = brands.named_brand(origin.label)
        if brand and brand.owns(origin) and not own_links and "LINKS_MASKED_AWAY" in found:
            found["BRAND_LINKS_AWAY"] = doubtful[0].domain
        return
    if any(SIGNS[name].role == "deception" for name in found) or "REPLY_TO_FREE_MAILBOX" in found:
        return
    named = not sender.name or _name_matches(sender.name, origin.label)
    mentioned = b"".join(fold(origin.label)[0]) in b"".join(words.words)
    if origin.standing and own_links:
        found["SENDER_ESTABLISHED"] = origin.domain
        if origin.standing >= 2 and named:
            found["SENDER_WELL_KNOWN"] = origin.domain
    if own_links and named and mentioned and not _has_cheap_suffix(origin):
        found["SENDER_COHERENT"] = origin.domain
    if origin.standing and named and mentioned:
        found["SENDER_NAMED"] = origin.domain
