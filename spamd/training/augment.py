"""Altered copies of training mail, which keep the text models from learning accidents of the corpora."""

import re
from collections import Counter
from random import Random

from msgspec.structs import replace

from spamd.features.domains import Sites, url_host
from spamd.features.mailing_lists import own_subject, own_text
from spamd.mail.headers import Address
from spamd.mail.message import Message

_QUOTED_LINE = re.compile(r"^>.*\n?", re.M)
_REPLY_PREFIX = re.compile(r"^(?:(?:re|fwd?|aw): *|\[[^\]]*\] *)+", re.I)
_LEET = str.maketrans("oeial", "0314I")
_SENDER_NAMES = ("info", "news", "no-reply", "hello", "support")


def with_plausible_headers(message: Message, sites: Sites, random: Random) -> Message:
    """A bare body with a subject from its text and a sender from its links. A missing header is no sign of ham."""
    if message.sender.address or message.subject:
        return message
    lines = [line for line in message.text.split("\n")[:8] if 10 < len(line) < 90]
    linked = (sites.site(host) for link in message.links if (host := url_host(link.url)))
    sender = Address()
    for site, _ in Counter(site for site in linked if site.kind == "own").most_common(1):
        sender = Address(site.label.title(), f"{random.choice(_SENDER_NAMES)}@{site.domain}")
    return replace(message, subject=random.choice(lines) if lines else "", sender=sender)


def altered(message: Message, is_spam: bool, random: Random) -> Message:
    """The same message as another sender might have put it: shorter, unquoted, as a reply, or obfuscated."""
    subject, text = _REPLY_PREFIX.sub("", own_subject(message)), _QUOTED_LINE.sub("", own_text(message))
    chance = random.random()
    subject = "" if chance < 0.15 else f"Re: {subject}" if chance < 0.35 else subject
    length = int(random.triangular(150, 1200, 150))
    if len(text) > length:
        # Spam makes its pitch early; any stretch of wanted mail is wanted.
        start = random.randrange(min(len(text) - length, 300 if is_spam else len(text))) * (random.random() < 0.6)
        text = text[start : start + length]
    if is_spam and random.random() < 0.2:
        subject, text = _obfuscated(subject, random), _obfuscated(text, random)
    return replace(message, subject=subject, text=text)


def _obfuscated(text: str, random: Random) -> str:
    def disguise(word: str) -> str:
        if len(word) < 4 or random.random() > 0.25:
            return word
        cut = random.randrange(1, len(word))
        return random.choice((word.translate(_LEET), ".".join(word), f"{word[:cut]} {word[cut:]}"))

    return " ".join(map(disguise, text.split(" ")))
