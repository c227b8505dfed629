"""What can be found in a message: key words, links, addresses, phone numbers and sums of money. For display only."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from stop_words import get_stop_words

from spamd.features.domains import registrable_domain, url_host
from spamd.mail.message import URL, Message

MAX_LISTED = 20  # of each kind but links
KEY_WORDS = 8
SUBJECT_WEIGHT = 2  # a word there counts as this many in the text
PHONE_DIGITS = range(9, 16)  # fewer would take in dates; E.164 allows no more
LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru", "pl", "sv", "tr")

_WORD = re.compile(r"\b[^\W\d_]{4,24}\b")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_PHONE = re.compile(
    r"(?<![\w.,/+#-])(?:(?:\+\d|\(\d|0)(?:[ ()./-]{0,2}\d){7,15}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4})(?![\w:])"
)
_DATE = re.compile(r"\d\d?([./-])\d\d?\1(?:19|20)\d\d\b")
_CURRENCY = r"(?:(?:US|[RAC])?\$|[€£¥₹₽₩₺₿円元]|(?<![a-z])(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|BRL|SEK|PLN|BTC)(?![a-z]))"
_CURRENCY_NAME = r"(?:dollars?|euros?|pounds|reais|bitcoins?|руб(?:лей|ля)?|zł|kr)\b"
_AMOUNT = r"\d{1,12}(?:[,.' ]\d{3}(?!\d)){0,4}(?:[.,]\d{1,8})?(?: ?(?:million|billion|[mk])\b|万)?"
_MONEY = re.compile(rf"{_CURRENCY} ?{_AMOUNT}|(?<![\d.,]){_AMOUNT} ?(?:{_CURRENCY}(?! ?\d)|{_CURRENCY_NAME})", re.I)
_SHOWN_HOST = re.compile(r"(?:https?://)?((?:[\w-]+\.)+[a-z]{2,})(?:/\S*)?", re.I)
_ONWARD = re.compile(r"=(https?://[^&]+)", re.I)


class Target(NamedTuple):
    url: str
    text: str
    host: str
    onward_host: str  # where a redirector says that it will send the reader
    misleads: bool  # the text names another site


class Contents(NamedTuple):
    key_words: list[str]
    links: list[Target]
    addresses: list[str]
    phone_numbers: list[str]
    money: list[str]
    attachments: list[str]


def find_contents(message: Message) -> Contents:
    subject = normalize("NFC", message.subject)  # an accent that stands apart would end its word
    text = URL.sub(" ", f"{subject}\n{normalize('NFC', message.text)}")
    written_to = " ".join(unquote(url) for url, _ in message.links if url.lower().startswith("mailto:"))
    addresses = [message.sender.address, message.reply_to.address, *_ADDRESS.findall(f"{text} {written_to}".lower())]
    phone_numbers = (
        number
        for number in _PHONE.findall(text)
        if sum(map(str.isdigit, number)) in PHONE_DIGITS and not _DATE.match(number)
    )
    return Contents(
        _key_words(subject, _ADDRESS.sub(" ", text)),
        [_target(*link) for link in dict.fromkeys(message.links)],
        _listed(addresses),
        _listed(phone_numbers),
        _listed(_MONEY.findall(text)),
        message.attachments,
    )


def _listed(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, items)))[:MAX_LISTED]


def _target(url: str, text: str) -> Target:
    host, shown, onward = url_host(url), _SHOWN_HOST.fullmatch(text), _ONWARD.search(unquote(url))
    claimed = registrable_domain(shown[1].lower()) if shown else ""
    misleads = bool(host and claimed) and claimed != registrable_domain(host)
    return Target(url, text, host, url_host(onward[1]) if onward else "", misleads)


def _key_words(subject: str, text: str) -> list[str]:
    """The most frequent words, less the common ones of the language that fits best. `text` includes the subject."""
    words = re.findall(r"\w+", text.lower())
    common = max(map(_common_words, LANGUAGES), key=lambda common: sum(word in common for word in words))
    counts = Counter(_WORD.findall(f"{subject} ".lower() * (SUBJECT_WEIGHT - 1) + text.lower()))
    return [word for word, _ in counts.most_common() if word not in common][:KEY_WORDS]


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(get_stop_words(language))
