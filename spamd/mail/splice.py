"""Header edits on the message's own bytes. Nothing else is touched, so signatures survive."""

import re
from collections.abc import Sequence

from spamd.mail.authserv_id import bears_id
from spamd.mail.headers import field_end, header_end, header_start

Header = tuple[str, str]  # name and ASCII value; a folded value uses bare line feeds

_SUBJECT = re.compile(rb"\nsubject[ \t]*:[ \t]*", re.I)
_SUSPECT_FIELD = re.compile(rb"\n(x-spam[!-9;-~]*|authentication-results)[ \t]*:", re.I)
_BLANK_LINE = re.compile(rb"\n\r?\n")


def is_verdict_field(name: bytes) -> bool:
    """Whether a field claims a filter's verdict. Anyone can write one, so all that arrive are removed."""
    return name[:7].lower() in (b"x-spam-", b"x-spam")


def is_forged(name: bytes, value: bytes, own_id: str) -> bool:
    """Whether an incoming field must go: a verdict, or results under our own id if we have one."""
    if own_id and name.lower() == b"authentication-results":
        return bears_id(value, own_id)
    return is_verdict_field(name)


def tag_subject(subject: bytes, tag: str) -> bytes:
    return subject if subject.startswith(tag.encode()) else b"%b %b" % (tag.encode(), subject)


def splice(raw: bytes, added: Sequence[Header], subject_tag: str = "", own_id: str = "") -> bytes:
    """`raw` with `added` on top, in its own line endings, and without the forged fields it came with."""
    start = header_start(raw)
    end = header_end(raw, start)
    if end > start and (blank := _BLANK_LINE.search(raw, end - 1)):
        end = blank.start() + 1  # Sieve and procmail read fields past a stray line
    first_line_end = raw.find(b"\n", start)
    newline = "\r\n" if first_line_end > 0 and raw[first_line_end - 1] == ord("\r") else "\n"
    head = _without_forgeries(b"\n" + raw[start:end], own_id)
    if subject_tag:
        if subject := _SUBJECT.search(head):
            head = head[: subject.end()] + tag_subject(head[subject.end() :], subject_tag)
        else:
            added = [*added, ("Subject", subject_tag)]
    top = "".join(f"{name}: {value}\n" for name, value in added)
    if added and end == start and raw[start : start + 1] not in b"\r\n":
        top += "\n"  # there was no header block, and the text must not become one
    return b"".join((raw[:start], top.replace("\n", newline).encode(), head[1:], memoryview(raw)[end:]))


def _without_forgeries(head: bytes, own_id: str) -> bytes:
    kept, position = [], 0
    for field in _SUSPECT_FIELD.finditer(head):
        end = field_end(head, field.end())
        if is_forged(field[1], head[field.end() : end], own_id):
            kept.append(head[position : field.start()])
            position = end
    return b"".join(kept) + (head[position:] or b"\n") if kept else head
