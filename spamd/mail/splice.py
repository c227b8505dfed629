"""Header edits on the message's own bytes. Nothing else is touched, so signatures survive."""

import re
from collections.abc import Iterator, Sequence

from spamd.mail.authserv_id import bears_id
from spamd.mail.headers import header_end, header_start

Header = tuple[str, str]  # name and ASCII value; a folded value uses bare line feeds

# A regular expression holds the interpreter's lock, so a huge header block is searched this much at a time.
STEP_BYTES = 128 * 1024
# Of Authentication-Results fields; real mail has under 5 KB. Later ones are removed unread (RFC 8601 section 5).
MAX_RESULTS_BYTES = 32 * 1024

_VALUE = rb"[ \t]*+:(.*+(?>\n[ \t].*+)*+)"
_VERDICT_FIELD = re.compile(rb"\nx-spam(?>-[!-9;-~]*+)?" + _VALUE, re.I)
_RESULTS_FIELD = re.compile(rb"\nauthentication-results" + _VALUE, re.I)
_SUBJECT = re.compile(rb"\nsubject[ \t]*+:[ \t]*+", re.I)
_NEXT_FIELD = re.compile(rb"\n[^ \t]")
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
    end = _head_end(raw, start)
    first_line_end = raw.find(b"\n", start)
    newline = "\r\n" if first_line_end > 0 and raw[first_line_end - 1] == ord("\r") else "\n"
    pieces = list(_without_forgeries(b"\n" + raw[start:end], own_id))
    if subject_tag:
        for number, piece in enumerate(pieces):
            if subject := _SUBJECT.search(piece):
                pieces[number] = piece[: subject.end()] + tag_subject(piece[subject.end() :], subject_tag)
                break
        else:
            added = [*added, ("Subject", subject_tag)]
    head = memoryview(b"".join(pieces))[1:]
    top = "".join(f"{name}: {value}\n" for name, value in added)
    if added and end == start and raw[start : start + 1] not in b"\r\n":
        top += "\n"  # there was no header block, and the text must not become one
    return b"".join((raw[:start], top.replace("\n", newline).encode(), head, memoryview(raw)[end:]))


def _head_end(raw: bytes, start: int) -> int:
    limit = min(len(raw), start + STEP_BYTES)
    end = header_end(raw, start, limit)
    if end == start:
        return end
    # Sieve and procmail read fields past a stray line.
    if (blank := _find(_BLANK_LINE, raw, end - 1)) < len(raw):
        return blank + 1
    return end if limit == len(raw) else len(raw)


def _without_forgeries(head: bytes, own_id: str) -> Iterator[bytes]:
    """In pieces of whole fields. Each field starts with the line feed before it."""
    start, allowance = 0, MAX_RESULTS_BYTES

    def unless_ours(field: re.Match[bytes]) -> bytes:
        nonlocal allowance
        is_read, allowance = allowance > 0, allowance - len(field[0])
        return field[0] if is_read and not bears_id(field[1], own_id) else b""

    while start < len(head):
        end = _find(_NEXT_FIELD, head, start + STEP_BYTES)
        piece = _VERDICT_FIELD.sub(b"", head[start:end])
        if own_id:
            piece = _RESULTS_FIELD.sub(unless_ours if allowance > 0 else b"", piece)
        yield piece
        start = end
    if not piece.endswith(head[head.rfind(b"\n") :]):
        yield b"\n"  # the last field had no line end, and took the one before it along


def _find(pattern: re.Pattern[bytes], data: bytes, start: int) -> int:
    """The offset of a match of up to three bytes, or else the end."""
    for position in range(start, len(data), STEP_BYTES):
        if found := pattern.search(data, position, position + STEP_BYTES + 2):
            return found.start()
    return len(data)
