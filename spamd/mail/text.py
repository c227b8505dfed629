"""Text without its padding, so that a limit on length counts only what a reader would read."""

import re

CHUNK_CHARS = 4_800  # tidied at a time, so that little is done past the limit
MIN_RULE_CHARS = 160  # a longer run with no letter or digit is padding
KEPT_RULE_CHARS = 80  # one line of it: a list's footer is known by its rule
MAX_SPLITS_COUNTED = 200  # in one chunk

# Soft hyphens, joiners, direction marks, fillers and the like.
_INVISIBLE = (
    "\x00\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef"
)
_INVISIBLE_RUN = re.compile(f"[{_INVISIBLE}][{_INVISIBLE}]*+")  # `re` searches faster for this than for `[...]+`
# Every blank but the space and those that end a line.
_ASCII_BLANKS = "\t\x1f"
_BLANKS = _ASCII_BLANKS + "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_SPACES = re.compile("   *+")
_RULE = re.compile(rf"(?<![\W_])[\W_]{{{MIN_RULE_CHARS},}}+")
_PADDING = re.compile(rf"[\W_\u115f\u1160\u3164\uffa0]{{{MIN_RULE_CHARS},}}+")
_PLAIN_ASCII = bytes(range(1, 128))
_RULE_STEP = 8  # a rule shows even in a sample of the characters
_SAMPLED_RULE = b"." * (MIN_RULE_CHARS // _RULE_STEP)
_SIGNS_AS_DOTS = bytes(code if bytes([code]).isalnum() else ord(".") for code in range(256))


def tidy(text: str, limit: int) -> tuple[str, int]:
    """Up to `limit` characters, and the number of places where invisible ones stood between two letters."""
    kept, split_words, position = "", 0, 0
    while position < len(text) and len(kept) <= limit + MIN_RULE_CHARS:
        if position and (padding := _PADDING.match(text, position)):
            position = padding.end() - KEPT_RULE_CHARS
        chunk = kept + text[position : position + CHUNK_CHARS]
        position += CHUNK_CHARS
        if _has_invisible(chunk):
            pieces = _INVISIBLE_RUN.split(chunk)
            split_words += sum(map(_joins_latin_letters, pieces, pieces[1:MAX_SPLITS_COUNTED]))
            chunk = "".join(pieces)
        kept = _squeezed(chunk)
        if len(kept) >= MIN_RULE_CHARS and _may_have_rule(kept):
            kept = _RULE.sub(lambda rule: rule[0][-KEPT_RULE_CHARS:], kept)
        if kept and (blanks := chunk[len(chunk.rstrip()) :]):
            kept += "\n" if "\n" in blanks else " "
    return kept[:limit].strip(), split_words


def _has_invisible(text: str) -> bool:
    if text.isascii():
        return "\x00" in text
    # Dropping the ASCII costs a quarter of searching it.
    return bool(_INVISIBLE_RUN.search(text.encode(errors="ignore").translate(None, _PLAIN_ASCII).decode()))


def _squeezed(text: str) -> str:
    """Without blank lines, and with one space between words."""
    text = "\n".join(filter(None, map(str.strip, text.splitlines())))
    for blank in _ASCII_BLANKS if text.isascii() else _BLANKS:
        if blank in text:
            text = text.replace(blank, " ")
    return _SPACES.sub(" ", text)


def _may_have_rule(text: str) -> bool:
    return text[::_RULE_STEP].encode("ascii", "replace").translate(_SIGNS_AS_DOTS).find(_SAMPLED_RULE) >= 0


def _joins_latin_letters(before: str, after: str) -> bool:
    pair = before[-1:] + after[:1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()
