"""Base64 and quoted-printable (RFC 2045 section 6), read as forgivingly as mail clients do and in linear time."""

import binascii
import re

MAX_FOOTER_BYTES = 2048  # of the plain text that a list appends to a base64 body
MIN_BYTES_PER_SPACE = 12  # with more spaces than this, it may be prose that was never encoded

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
_NOT_BASE64 = bytes(set(range(256)) - set(_ALPHABET))
_APPENDED_FOOTER = re.compile(rb"\n(?:-- ?\r?\n|_{10})")


def decode_content(content: bytes, encoding: bytes) -> tuple[bytes, bool]:
    """The bytes that were sent, and whether their encoding is damaged. `encoding` is in lower case."""
    if encoding.startswith(b"quoted-printable"):
        return binascii.a2b_qp(content), False
    if not encoding.startswith(b"base64"):
        return content, False
    try:
        return binascii.a2b_base64(content.translate(None, b" \t\r\n"), strict_mode=True), False
    except binascii.Error:
        footer = _APPENDED_FOOTER.search(content, max(0, len(content) - MAX_FOOTER_BYTES))
    encoded = content[: footer.start()] if footer else content
    decoded = decode_base64(encoded)
    is_prose = encoded.count(b" ") * MIN_BYTES_PER_SPACE > len(encoded) and not _is_utf8(decoded)
    # A list's footer is no fault of the sender's.
    return content if is_prose else decoded, not footer


def decode_base64(encoded: bytes) -> bytes:
    """Skips what is not base64, and reads on past padding."""
    letters = encoded.translate(None, _NOT_BASE64).strip(b"=")
    if len(letters) % 4 == 1:
        letters = letters[:-1]
    if b"=" not in letters:
        return binascii.a2b_base64(letters + b"==")
    return binascii.a2b_base64(letters.replace(b"=", b"A") + b"==").replace(b"\0", b"")


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
