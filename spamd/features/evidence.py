"""Evidence beyond wording: who sent a message, where its links go, and how it is built."""

import re

from spamd.features import brands
from spamd.features.domains import Site, Sites
from spamd.features.forwards import unwrapped
from spamd.features.links import Links, link_evidence, sort_links
from spamd.features.mailing_lists import author, own_subject
from spamd.features.signs import SIGNS, Evidence
from spamd.features.words import Words, fold
from spamd.mail.headers import Address
from spamd.mail.message import Message

MAX_NAME_CHARS = 200
MIN_HIDDEN_CHARS = 400  # newsletters hide a preview line or two
MAX_IMAGE_ONLY_CHARS = 150
OPENING_CHARS = 360
HEADING_CHARS = 30
MIN_RUN_LETTERS = 4  # a shorter name turns up inside other words by chance

_RISKY_FILE = re.compile(
    r"\.(?:exe|scr|com|pif|bat|cmd|msi|jar|jse?|vb[se]|wsf|hta|lnk|iso|img|vhdx?|cab|ace|arj|r\d\d|xll|one|chm"
    r"|docm|xlsm|xlam|pptm|apk|s?html?|svg|url)[\s.]*$",
    re.I,
)
# Mail programs split a body into such parts around an inline picture.
_BODY_FRAGMENT = re.compile(r"(?:ATT\d+|attachment|untitled attachment \d+)\.html?$", re.I)
_ARCHIVE = re.compile(r"\.(?:zip|rar|7z|z|lzh|uue)$", re.I)
_HOST_IN_NAME = re.compile(
    r"(?<![\w.-])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|gov|edu)\b(?:\.[a-z]{2}\b)?|(?<=\w@)[\w-]+\.[\w.-]+"
)
_RANDOM = re.compile(r"[bcdfghjklmnpqrstvwxz]{7}|(?:[a-z]+\d+){3}|q[bcdfghjkpvwxz].*[jxzq]|[a-z\d]{28}")
_DECORATION = re.compile(r"^[-_#*.~]|[_*#!]|[\u2600-\u27bf\U0001f300-\U0001faff]")
_GREETING = re.compile(
    r"^(?:hi|hello|dear|hey|attention|hallo|ol[aá]|hola|bonjour|prezado)\b.{,12}?(\S+@\S+)", re.I | re.M
)
_OFFICIAL = re.compile(
    r"\b(?:support|billing|security|department|bank|banco|rewards?|alerts?|notifications?|invoice|orders?|payments?"
    r"|accounts?|admin|customer|helpdesk|noreply|no-reply|delivery|federal|lottery|wallet)\b|\d{4}",
    re.I,
)
_COPYRIGHT = re.compile(r"©.{,50}")
_GENERIC_WORDS = frozenset(
    b"the com net org www mail email info team news service support admin online shop store and von der des les".split()
)


def find_evidence(message: Message, words: Words, sites: Sites) -> Evidence:
    message = unwrapped(message)
    name, address = author(message)
    sender = Address(name[:MAX_NAME_CHARS], address[-MAX_NAME_CHARS:])
    origin = sites.site(sender.host)
    links = sort_links(message, origin, sites)
    found = link_evidence(links, origin, sites)
    named = not sender.name or _name_matches(sender.name, origin.label)
    if sender.address:
        found |= _address_evidence(message, sender, origin, sites)
        found |= _name_evidence(sender, origin, named, sites)
        if "BRAND_CLAIMED" not in found:
            found |= _borrowed_brand(message, origin, links, "LINKS_MASKED_AWAY" in found)
    if origin.kind == "own":
        if not links.own and (site := links.masked_throwaway) and brands.is_brand(origin):
            found["BRAND_LINKS_AWAY"] = site.domain
        honest = "REPLY_TO_FREE_MAILBOX" not in found and all(SIGNS[sign].role != "deception" for sign in found)
        found |= _standing(message, origin, named, words, links) if honest else {}
        if origin.standing and "SENDER_ESTABLISHED" not in found:
            found["SENDER_UNSUPPORTED"] = origin.domain
    return found | _form_evidence(message, words, links, "SENDER_WELL_KNOWN" in found)


def _name_matches(name: str, spelling: str) -> bool:
    """Whether a display name, one of its words or its initials can be found in part of an address."""
    words = fold(name)[0]
    letters = b"".join(fold(spelling)[0])
    if len(letters) >= 2 and (letters in words or letters == bytes(word[0] for word in words)):
        return True
    if len(letters) >= MIN_RUN_LETTERS and letters in b"".join(words):
        return True
    return any(len(word) >= 3 and word[:6] in letters and word not in _GENERIC_WORDS for word in words)


def _address_evidence(message: Message, sender: Address, origin: Site, sites: Sites) -> Evidence:
    found: Evidence = {}
    if origin.kind == "mailbox" and "@" not in sender.name and _OFFICIAL.search(sender.name.replace("_", " ")):
        found["OFFICE_AT_FREE_MAILBOX"] = origin.domain
    elif origin.kind == "shared" and (origin.host != origin.domain or not origin.standing):
        found["SENDER_SHARED_HOST"] = origin.domain
    if origin.kind in ("invalid", "address") or message.odd_sender:
        found["SENDER_MALFORMED"] = sender.address
    if origin.has_cheap_suffix:
        found["SENDER_CHEAP_SUFFIX"] = origin.domain
    # Large senders and services number their own mailboxes and hosts.
    if origin.kind == "mailbox" or not (origin.standing or origin.kind == "service"):
        if _RANDOM.search(sender.address):
            found["SENDER_RANDOM"] = sender.address
    if brands.imitates(origin):
        found["LOOKALIKE_DOMAIN"] = origin.host
    reply_to = message.reply_to
    if reply_to.address and reply_to.address != sender.address:
        target = sites.site(reply_to.host[-MAX_NAME_CHARS:])
        if target.kind == "mailbox":
            found["REPLY_TO_FREE_MAILBOX"] = reply_to.address
        elif reply_to.address != message.list_address and target.label != origin.label and target.is_doubtful:
            found["REPLY_TO_ELSEWHERE"] = target.domain
    return found


def _name_evidence(sender: Address, origin: Site, named: bool, sites: Sites) -> Evidence:
    found: Evidence = {}
    if not (name := sender.name):
        return found
    if (
        (brand := brands.claimed_brand(name))
        and not brand.owns(origin)
        and not (named and (origin.standing or "via " in name))
    ):
        found["BRAND_CLAIMED"] = brand.name
    elif not named and "." in name and (shown := _HOST_IN_NAME.search(name.lower())):
        if sites.site(shown[0]).label != origin.label and origin.kind != "service":
            found["NAME_OTHER_DOMAIN"] = shown[0]
    elif not named and max(name) < "\u0250" and not _name_matches(name, sender.address.removesuffix(origin.domain)):
        found["NAME_UNRELATED"] = name
    if "@" not in name and _DECORATION.search(name):
        found["NAME_DECORATED"] = name
    if not name.isascii() and fold(name)[1]:
        found["DISGUISED_SPELLING"] = ""
    return found


def _borrowed_brand(message: Message, origin: Site, links: Links, masks_links: bool) -> Evidence:
    """People and shops mention brands all the time. Phishing wears one at the top or bottom, and links elsewhere."""
    if masks_links and origin.kind != "service":
        notice = _COPYRIGHT.search(message.text)
        heading = message.text[:HEADING_CHARS].partition("\n")[0]
        brand = brands.named_brand(f"{heading} {notice[0]}" if notice else heading)
        if brand and not brand.owns(origin):
            return {"BRAND_IN_TEXT": brand.name}
    brand = None if links.own else brands.named_brand(message.subject)
    return {"SUBJECT_BRAND": brand.name} if brand and not brand.owns(origin) else {}


def _standing(message: Message, origin: Site, named: bool, words: Words, links: Links) -> Evidence:
    label = b"".join(fold(origin.label)[0])
    if len(label) < MIN_RUN_LETTERS:
        mentioned = named and label in words.words
    else:
        # A firm that is not named in the opening is named in the footer.
        mentioned = named and (label in b"".join(words.words) or label in b"".join(fold(message.text[-800:])[0]))
    linked = links.own > len(links.doubtful)
    found = {
        "SENDER_NAMED": mentioned and (linked or not links.masked_throwaway),
        "SENDER_COHERENT": mentioned and links.own + links.tracked > len(links.doubtful),
        "SENDER_ESTABLISHED": origin.standing and (linked or (mentioned and not links.doubtful)),
        "SENDER_WELL_KNOWN": origin.standing >= 2 and named and linked and not links.doubtful,
    }
    return {sign: origin.domain for sign, holds in found.items() if holds}


def _form_evidence(message: Message, words: Words, links: Links, well_known: bool) -> Evidence:
    found: Evidence = {}
    for filename in message.attachments:
        if _RISKY_FILE.search(filename) and not _BODY_FRAGMENT.match(filename):
            found["RISKY_ATTACHMENT"] = filename
        elif _ARCHIVE.search(filename):
            found["ARCHIVE_ATTACHED"] = filename
    # Large senders ship a second, hidden layout for other screens.
    if message.hidden_chars > max(MIN_HIDDEN_CHARS, len(message.text)) and not well_known:
        found["HIDDEN_TEXT"] = ""
    if words.disguised >= 3 or message.split_words >= 10:
        found["DISGUISED_SPELLING"] = ""
    if (
        message.images
        and (links.doubtful or links.tracked)
        and not links.own
        and len(message.text) < MAX_IMAGE_ONLY_CHARS
    ):
        found["IMAGE_ONLY"] = ""
    if message.damaged:
        found["DAMAGED"] = ""
    if message.recipients_hidden:
        found["RECIPIENTS_HIDDEN"] = ""
    subject = own_subject(message)
    if len(subject) > 12 and subject.isupper() and subject.isascii():
        found["SUBJECT_SHOUTS"] = ""
    addresses = [word for word in subject.split() if "." in word.partition("@")[2]] if "@" in subject else []
    if addresses or (
        "@" in message.text[:OPENING_CHARS] and (addresses := _GREETING.findall(message.text[:OPENING_CHARS]))
    ):
        found["ADDRESSED_BY_MAILBOX"] = addresses[0]
    return found
