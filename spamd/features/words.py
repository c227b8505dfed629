"""A message as a list of folded words.

Folding drops case, accents and styled alphabets, makes every digit 0, and turns look-alike letters inside Latin
words into the letters they imitate. In scripts without spaces each character is a word.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from spamd.features.forwards import unwrapped
from spamd.features.mailing_lists import own_subject, own_text
from spamd.mail.message import Message, find_urls

MAX_WORDS = 250  # more adds footers and padding, and no accuracy
MAX_CHARS = 2_000
MAX_CACHED_WORD_BYTES = 48
BODY_MARK = b"|"  # stands between subject and body, so there is always one word

_SIGNS = {sign: (b"%c" % sign, b" %c " % sign) for sign in b"$!%@?"}  # each is a word
_ASCII_FOLD = bytes(
    48 if chr(code).isdigit() and code < 128 else
    code if code >= 128 or code in _SIGNS else
    ord(chr(code).lower()) if chr(code).isalpha() else
    32
    for code in range(256)
)  # fmt: skip
_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХԚԜҮаеѕіјорсухԁһԛԝӏкпгтмвнΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεικνορτυχωϲϳηօսոհցզᎪᏴᏟᎠᎬᏀᎻᎫᏦᏞᎷᏢᏚᎢᏙᎳıɑɡɩøłđ",
    "abesijkmhopctyxqwyaesijopcyxdhqwlknrtmbhabezhikmnoptyxabeikvoptuxwcjnounhgqabcdeghjklmpstvwiagiold",
)
_TWINS = frozenset("АВЕЅІЈКМНОРСТУХаеѕіјорсухԁһԛԝӏ")  # cannot be told from Latin letters even with none beside them
_STYLED_LETTER = re.compile(r"LATIN (?:LETTER SMALL CAPITAL|CAPITAL LETTER|SMALL LETTER) (\w)(?: WITH .*)?$")
_UNSPACED = re.compile(r"([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af])")
_FOREIGN_MARK = re.compile(r"(?<=[a-zA-Z])\W+")  # only marks are left by now, and none belongs on a Latin letter
_LATIN = re.compile(r"[a-zA-Z]")


class Words(NamedTuple):
    words: list[bytes]  # UTF-8
    hashes: NDArray[np.uint32]
    disguised: int  # words spelt with look-alike or styled letters


def read_words(message: Message) -> Words:
    message = unwrapped(message)
    subject, disguised_in_subject = fold(own_subject(message))
    body, disguised = fold(_opening(own_text(message)))
    return hash_words([*subject, BODY_MARK, *body][:MAX_WORDS], disguised + disguised_in_subject)


def _opening(text: str) -> str:
    """The characters that are read, with one word for each URL."""
    kept, position = "", 0
    for url in find_urls(text):
        kept, position = f"{kept}{text[position : url.start()]} http ", url.end()
        if len(kept) >= MAX_CHARS:
            break
    return (kept + text[position : position + MAX_CHARS])[:MAX_CHARS]


def hash_words(words: list[bytes], disguised: int = 0) -> Words:
    return Words(words, np.fromiter(map(crc32, words), np.uint32, len(words)), disguised)


def fold(text: str) -> tuple[list[bytes], int]:
    """The folded words of `text`, and how many of them were disguised."""
    data = text.encode(errors="ignore").translate(_ASCII_FOLD)
    for sign in _SIGNS:
        if sign in data:
            data = data.replace(*_SIGNS[sign])
    if text.isascii():
        return data.split(), 0
    words: list[bytes] = []
    disguised = 0
    for word in data.split():
        if word.isascii():
            words.append(word)
        else:
            pieces, was_disguised = (_fold_cached if len(word) <= MAX_CACHED_WORD_BYTES else _fold_word)(word)
            words += pieces
            disguised += was_disguised
    return words, disguised


def _fold_word(word: bytes) -> tuple[list[bytes], bool]:
    pieces, disguised = [], False
    for piece in word.decode().translate(_PLAIN_CHARACTERS).split():
        if "\0" in piece:
            piece = piece.replace("\0", "")
            disguised |= len(piece) > 2
        if not piece.isascii() and (_LATIN.search(piece) or _TWINS.issuperset(piece)):
            latin = _FOREIGN_MARK.sub("", piece).translate(_LOOK_ALIKES)
            if latin.isascii():
                disguised |= len(piece) > 3 and bool(_LATIN.search(piece)) and max(piece) > "\u036f"
                piece = latin
        pieces.append(piece.casefold().encode())
    return pieces, disguised


_fold_cached = lru_cache(maxsize=16_384)(_fold_word)


class _PlainCharacters(dict[int, str]):
    """A translation table that fills itself. A styled letter leaves a NUL beside its plain form."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        plain = "".join(map(_plain_character, unicodedata.normalize("NFKD", char)))
        if _UNSPACED.match(char):
            plain = f" {char} "
        elif char.isascii():
            plain = char
        elif not plain.isascii() and (styled := _STYLED_LETTER.search(unicodedata.name(char, ""))):
            plain = styled[1].lower() + "\0" * (code > 0x24F)
        elif plain.isalpha() and plain.isascii() and (code >= 0x1D400 or 0x2460 <= code < 0x2500):
            plain += "\0"
        if len(self) < 0x10000:
            self[code] = plain
        return plain


def _plain_character(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Nd":
        return "0"
    if kind == "Cf" or "\u0300" <= char <= "\u036f":
        return ""
    if kind[0] in "LM":
        return char
    return " $ " if kind == "Sc" else f" {char} " if char in "!%@?" or (kind == "So" and char > "\u2600") else " "


_PLAIN_CHARACTERS = _PlainCharacters()
