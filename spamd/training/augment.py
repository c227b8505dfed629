"""Altered copies of training mail, which keep the text models from learning accidents of the corpora."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from spamd.features.domains import Sites, url_host
from spamd.features.mailing_lists import own_subject, own_text
from spamd.features.words import Words, hash_words
from spamd.mail.headers import Address
from spamd.mail.message import Message

MAX_SPLICED_WORDS = 128  # as many as the LSTM reads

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


def without_mangled_sender(message: Message, sites: Sites) -> Message:
    """For ham. List archives garble addresses against harvesters, which would pass for a malformed sender."""
    is_mangled = message.sender.address and sites.site(message.sender.host).kind == "invalid"
    return replace(message, sender=Address(), odd_sender=False) if is_mangled else message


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


def spliced(texts: Sequence[Words], weights: NDArray[np.float64], count: int, random: Random) -> list[Words]:
    """Texts made of the opening of one message and short stretches of up to three others."""
    cumulative, made = weights.cumsum().tolist(), []
    for _ in range(count):
        words: list[bytes] = []
        for text in random.choices(texts, cum_weights=cumulative, k=random.randint(1, 4)):
            start = random.randrange(len(text.words)) if words else 0
            words += text.words[start : start + random.randint(8, 50)]
        made.append(hash_words(words[:MAX_SPLICED_WORDS]))
    return made


def _obfuscated(text: str, random: Random) -> str:
    def disguise(word: str) -> str:
        if len(word) < 4 or random.random() > 0.25:
            return word
        cut = random.randrange(1, len(word))
        return random.choice((word.translate(_LEET), ".".join(word), f"{word[:cut]} {word[cut:]}"))

    return " ".join(map(disguise, text.split(" ")))
