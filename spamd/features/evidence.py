"""Evidence beyond wording: whether sender, text and links agree, and how the message is built."""

import re

from spamd.features import brands
from spamd.features.domains import Sites
from spamd.features.forwards import unwrapped
from spamd.features.links import Links, link_evidence, sort_links
from spamd.features.mailing_lists import author, own_subject
from spamd.features.senders import MIN_RUN_LETTERS, Sender, read_sender
from spamd.features.signs import DECEPTIONS, Evidence
from spamd.features.words import Words, fold
from spamd.mail.message import Message

MIN_HIDDEN_CHARS = 600  # newsletters hide a preview line or two
MAX_IMAGE_ONLY_CHARS = 150
MAX_CAPTION_CHARS = 12
MIN_DISGUISED_WORDS = 3
MIN_SPLIT_WORDS = 10
HEADING_CHARS = 30
OPENING_CHARS = 360
FOOTER_CHARS = 800

_FALSE_NAMES = frozenset({"NAME_UNRELATED", "NAME_OTHER_DOMAIN", "BRAND_CLAIMED"})
_RISKY_FILE = re.compile(
    r"\.(?:exe|scr|com|pif|bat|cmd|msi|jar|jse?|vb[se]|wsf|hta|lnk|iso|img|vhdx?|cab|ace|arj|r\d\d|xll|one|chm"
    r"|docm|xlsm|xlam|pptm|apk|s?html?|svg|url)[\s.]*$",
    re.I,
)
# Mail programs split a body into such parts around an inline picture.
_BODY_FRAGMENT = re.compile(r"(?:ATT\d+|attachment|untitled attachment \d+)\.html?$", re.I)
_ARCHIVE = re.compile(r"\.(?:zip|rar|7z|z|lzh|uue)$", re.I)
_GREETING = re.compile(
    r"\n(?:hi|hello|dear|hey|attention|hallo|ol[aá]|hola|bonjour|prezado)\b.{,12}?([^\s@]++@\S++)", re.I
)
_QUOTATION = re.compile(r"\n(?:>|From:)|wrote:")
_COPYRIGHT = re.compile(r"©.{,50}")


def find_evidence(message: Message, words: Words, sites: Sites) -> Evidence:
    message = unwrapped(message)
    sender = read_sender(author(message), sites)
    links = sort_links(message, sender, sites)
    found = sender.evidence | sender.reply_evidence(message, sites) | link_evidence(links, sender, sites)
    # Staff write under their own names, and then the text names the firm.
    if "NAME_UNRELATED" in found and sender.site.kind == "own" and _mentions(message, words, sender.letters):
        del found["NAME_UNRELATED"]
    if "LINKS_MASKED_AWAY" in found and sender.site.standing < 2 and not _FALSE_NAMES.isdisjoint(found):
        found["NOTHING_AGREES"] = ""
    if sender.address:
        if message.odd_sender:
            found["SENDER_MALFORMED"] = sender.address
        if "BRAND_CLAIMED" not in found:
            found |= _borrowed_brand(message, sender, links, "LINKS_MASKED_AWAY" in found)
    if sender.site.kind == "own":
        # Platforms pass replies on to their sellers, so that alone costs them no standing.
        diverts_replies = "REPLY_TO_FREE_MAILBOX" in found and not links.own
        if not diverts_replies and DECEPTIONS.isdisjoint(found):
            found |= _standing(message, sender, words, links)
        if sender.site.standing and "SENDER_ESTABLISHED" not in found:
            found["SENDER_UNSUPPORTED"] = sender.site.domain
    # Shops ship a second, hidden layout for other screens, and set headings in styled letters.
    if "SENDER_COHERENT" not in found:
        found |= _concealment(message, words)
    return found | _form_evidence(message, links)


def _borrowed_brand(message: Message, sender: Sender, links: Links, masks_links: bool) -> Evidence:
    """People and shops mention brands all the time. Phishing wears one at the top or bottom, and links elsewhere."""
    if masks_links and sender.site.kind != "service" and not (sender.named and sender.name):
        notice = _COPYRIGHT.search(message.text)
        heading = message.text[:HEADING_CHARS].partition("\n")[0]
        brand = brands.named_brand(heading) or (notice and brands.named_brand(notice[0]))
        if brand and not brand.owns(sender.site):
            return {"BRAND_IN_TEXT": brand.name}
    brand = None if links.own else brands.named_brand(message.subject)
    return {"SUBJECT_BRAND": brand.name} if brand and not brand.owns(sender.site) else {}


def _standing(message: Message, sender: Sender, words: Words, links: Links) -> Evidence:
    mentioned = sender.named and _mentions(message, words, sender.letters)
    linked = links.own > len(links.doubtful)
    if not mentioned and not linked:
        return {}
    # An unknown domain on every link is usually a click counter, except in the name of a much-copied brand.
    credible = linked or not links.doubtful or not (links.masked_throwaway or (sender.is_brand and not links.own))
    found = {
        "SENDER_NAMED": mentioned and credible,
        "SENDER_COHERENT": mentioned and links.own + links.tracked > len(links.doubtful),
        "SENDER_ESTABLISHED": sender.site.standing and credible,
        "SENDER_WELL_KNOWN": sender.site.standing >= 2 and sender.named and linked and not links.doubtful,
    }
    return {sign: sender.site.domain for sign, holds in found.items() if holds}


def _mentions(message: Message, words: Words, letters: bytes) -> bool:
    """A firm that is not named in the opening is named in the footer."""
    if len(letters) < MIN_RUN_LETTERS:
        return letters in words.words
    return letters in b"".join(words.words) or letters in b"".join(fold(message.text[-FOOTER_CHARS:])[0])


def _concealment(message: Message, words: Words) -> Evidence:
    found: Evidence = {}
    if message.hidden_chars > max(MIN_HIDDEN_CHARS, len(message.text)):
        found["HIDDEN_TEXT"] = ""
    if words.disguised >= MIN_DISGUISED_WORDS or message.split_words >= MIN_SPLIT_WORDS:
        found["DISGUISED_SPELLING"] = ""
    return found


def _form_evidence(message: Message, links: Links) -> Evidence:
    found: Evidence = {}
    for filename in message.attachments:
        if _RISKY_FILE.search(filename) and not _BODY_FRAGMENT.match(filename):
            found["RISKY_ATTACHMENT"] = filename
        elif _ARCHIVE.search(filename):
            found["ARCHIVE_ATTACHED"] = filename
    leads_away = (links.doubtful or links.tracked) and not links.own
    if message.images and leads_away and len(message.text) < MAX_IMAGE_ONLY_CHARS:
        found["IMAGE_ONLY"] = ""
        # A friend's shared file has a name to click on, and a signature with a logo has words.
        if len(message.text) < MAX_CAPTION_CHARS and not message.attachments:
            for site, text in links.doubtful:
                if not text and site.is_throwaway:
                    found["PICTURE_LURE"] = site.domain
    if message.damaged:
        found["DAMAGED"] = ""
    if message.recipients_hidden:
        found["RECIPIENTS_HIDDEN"] = ""
    subject, opening = own_subject(message), message.text[:OPENING_CHARS]
    if len(subject) > 12 and subject.isupper() and subject.isascii():
        found["SUBJECT_SHOUTS"] = ""
    if subject[:3].lower() == "re:" and not message.references and not _QUOTATION.search(message.text):
        found["FALSE_REPLY"] = ""
    addresses = [word for word in subject.split() if "." in word.partition("@")[2]] if "@" in subject else []
    if addresses or ("@" in opening and (addresses := _GREETING.findall("\n" + opening))):
        found["ADDRESSED_BY_MAILBOX"] = addresses[0]
    return found
