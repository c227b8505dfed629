"""Bytes to text, by the labels and guesses that browsers and mail clients use (WHATWG Encoding Standard)."""

import chardetng_py
import webencodings

# Mail clients still read these; the WHATWG table drops them.
MAIL_ONLY_CHARSETS = frozenset({"utf-7", "iso-2022-kr", "hz-gb-2312"})
# Senders write these by default, whatever the bytes are.
MEANINGLESS_LABELS = frozenset({"", "us-ascii", "ascii"})
DETECTION_BYTES = 64 * 1024


def decode(data: bytes, charset: str = "") -> str:
    charset = charset.lower()
    if charset in MAIL_ONLY_CHARSETS:
        return data.decode(charset, "replace")
    encoding = None if charset in MEANINGLESS_LABELS else webencodings.lookup(charset)
    if encoding is not None and encoding.name != "replacement":
        return str(webencodings.decode(data, encoding)[0])
    if data.isascii() and b"\x1b" not in data:
        return data.decode()
    # Cut at a line end: half a character would rule the right charset out.
    sample = data[: data.find(b"\n", DETECTION_BYTES) + 1 or None]
    return data.decode(chardetng_py.detect(sample, allow_utf8=True), "replace")
