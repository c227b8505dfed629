"""Bytes to text, by the labels and guesses that browsers and mail clients use (WHATWG Encoding Standard)."""

import codecs
import re
from functools import cache, lru_cache

import chardetng_py
import webencodings

# Mail clients still read these; the WHATWG table drops them.
MAIL_ONLY_CHARSETS = frozenset({"utf-7", "iso-2022-kr", "hz-gb-2312"})
# Senders write these by default, whatever the bytes are.
MEANINGLESS_LABELS = frozenset({"", "us-ascii", "ascii"})
DETECTION_BYTES = 512  # a guess costs a hundred times what decoding does

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SINGLE_BYTE_CODECS = ("cp125", "cp874", "iso8859")
# From the first word that is not ASCII to a word's end: half a character would rule the right charset out.
_SAMPLE = re.compile(rb"[\x1b\x80-\xff](?:.{,%d}(?:[\0-/]|\Z)|.{,%d})" % (DETECTION_BYTES, DETECTION_BYTES - 1), re.S)
_SAMPLE_LEAD_BYTES = 16
_ESCAPE = 0x1B


def decode(data: bytes, charset: str = "") -> str:
    """Never raises, and never returns a lone surrogate."""
    if codec := _declared_codec(charset) if charset else None:
        if data.startswith(_BYTE_ORDER_MARKS):
            return str(webencodings.decode(data, "utf-8")[0])
        return _decode_with(codec, data)
    if _ESCAPE not in data:
        try:
            return data.decode()
        except UnicodeDecodeError:
            pass
    start, end = found.span() if (found := _SAMPLE.search(data)) else (0, 0)
    guess = chardetng_py.detect(data[max(0, start - _SAMPLE_LEAD_BYTES) : end], allow_utf8=True)
    return _decode_with(codecs.lookup(guess), data)


@lru_cache(maxsize=64)
def _declared_codec(charset: str) -> codecs.CodecInfo | None:
    if (label := charset.lower()) in MAIL_ONLY_CHARSETS:
        return codecs.lookup(label)
    encoding = None if label in MEANINGLESS_LABELS else webencodings.lookup(label)
    return encoding.codec_info if encoding and encoding.name != "replacement" else None


def _decode_with(codec: codecs.CodecInfo, data: bytes) -> str:
    if codec.name.startswith(_SINGLE_BYTE_CODECS):
        return data.decode() if data.isascii() else codecs.charmap_decode(data, "strict", _full_table(codec.name))[0]
    text = codec.decode(data, "replace")[0]
    return text.encode(errors="replace").decode() if codec.name == "utf-7" else text  # it can spell half a pair


@cache
def _full_table(codec_name: str) -> str:
    """Python's own tables have gaps, and each byte that falls in one costs an exception."""
    return bytes(range(256)).decode(codec_name, "replace")
