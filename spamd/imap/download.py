"""Fetching what the scanner reads of a message, and no more.

A large message is put together again from its headers and its text parts, with the other parts left empty, so it
parses to the same `Message` as the whole would. One with a doubtful structure is fetched whole.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from spamd.imap.connection import Connection
from spamd.imap.summaries import Summary, batches, section_of
from spamd.mail.message import MAX_MESSAGE_BYTES, Message, parse
from spamd.mail.mime import Body

WHOLE_BYTES = 256 * 1024  # below this, three more round trips cost more than they save
MAX_PIECES = 600  # about 150 parts, which keeps the FETCH command within the 8 KB that servers accept


class Mail(NamedTuple):
    summary: Summary
    raw: bytes
    whole: bool
    message: Message


class _Leaf(NamedTuple):
    header: str  # section names
    body: str
    size: int


_Piece = bytes | str | _Leaf  # bytes as they stand, the name of a header section, or a body that may be left out


def download(connection: Connection, summaries: Sequence[Summary]) -> Iterator[Mail]:
    """From the open folder, without those that have vanished. Nothing is marked as read."""
    for batch in batches(summaries):
        small = connection.fetch([summary.uid for summary in batch if summary.size <= WHOLE_BYTES], ["BODY.PEEK[]"])
        for summary in batch:
            if summary.size > WHOLE_BYTES:
                yield from _download_large(connection, summary)
            elif raw := section_of(small.pop(summary.uid, {})):
                yield Mail(summary, raw, True, parse(raw))


def _download_large(connection: Connection, summary: Summary) -> Iterator[Mail]:
    if (raw := _without_attachments(connection, summary.uid)) and not (message := parse(raw)).damaged:
        yield Mail(summary, raw, False, message)
        return
    found = connection.fetch([summary.uid], [f"BODY.PEEK[]<0.{MAX_MESSAGE_BYTES}>"])
    if raw := section_of(found.get(summary.uid, {})):
        yield Mail(summary, raw, len(raw) < MAX_MESSAGE_BYTES, parse(raw))


def _without_attachments(connection: Connection, uid: int) -> bytes | None:
    """None if that cannot be done, or would save nothing."""
    try:
        structure = connection.fetch([uid], ["BODYSTRUCTURE"])[uid][b"BODYSTRUCTURE"]
        pieces = list(islice(_message_pieces(structure, ""), MAX_PIECES))
        if len(pieces) == MAX_PIECES:
            return None
        sections = _fetch_sections(connection, uid, [piece for piece in pieces if isinstance(piece, str)])
        leaves = [piece for piece in pieces if isinstance(piece, _Leaf)]
        texts = [leaf for leaf in leaves if _is_read(sections[leaf.header])]
        if len(texts) == len(leaves) or sum(leaf.size for leaf in texts) > MAX_MESSAGE_BYTES:
            return None
        sections |= _fetch_sections(connection, uid, [leaf.body for leaf in texts])
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):  # the sender chooses the structure
        return None
    return b"".join(
        piece if isinstance(piece, bytes) else sections.get(piece if isinstance(piece, str) else piece.body, b"")
        for piece in pieces
    )


def _fetch_sections(connection: Connection, uid: int, names: list[str]) -> dict[str, bytes]:
    data = connection.fetch([uid], [f"BODY.PEEK[{name}]" for name in names])[uid] if names else {}
    return {name: data[f"BODY[{name}]".encode()] or b"" for name in names}


def _is_read(header: bytes) -> bool:
    """The parser itself says whether it would read a part with this header."""
    body = Body(header + b"AAAA\r\n")
    return body.damaged or any(part.text is not None for part in body.parts)


def _message_pieces(structure: Any, prefix: str) -> Iterator[_Piece]:
    """`structure` is a BODYSTRUCTURE, and sections are named as in RFC 3501 section 6.4.5."""
    yield f"{prefix}HEADER"
    if _is_multipart(structure):
        yield from _multipart_pieces(structure, prefix)
    else:
        yield _Leaf(f"{prefix}HEADER", f"{prefix}TEXT", int(structure[6]))


def _multipart_pieces(structure: Any, prefix: str) -> Iterator[_Piece]:
    # IMAPClient gathers the children in a list, except inside an attached message.
    fields = (*structure[0], *structure[1:]) if isinstance(structure[0], list) else structure
    count = next(index for index, field in enumerate((*fields, b"")) if isinstance(field, bytes))
    parameters = fields[count + 1]
    delimiter = b"--" + dict(zip(map(bytes.lower, parameters[::2]), parameters[1::2], strict=False))[b"boundary"]
    for number, child in enumerate(fields[:count], 1):
        section = f"{prefix}{number}"
        yield from (delimiter + b"\r\n", f"{section}.MIME")
        if _is_multipart(child):
            yield from _multipart_pieces(child, f"{section}.")
        elif _is_attached_message(child):
            yield from _message_pieces(child[8], f"{section}.")
        else:
            yield _Leaf(f"{section}.MIME", section, int(child[6]))
        yield b"\r\n"
    yield delimiter + b"--\r\n"


def _is_multipart(structure: Any) -> bool:
    return not isinstance(structure[0], bytes)


def _is_attached_message(structure: Any) -> bool:
    kind, subtype, encoding = (structure[index].lower() for index in (0, 1, 5))
    return (kind, subtype) == (b"message", b"rfc822") and encoding not in (b"base64", b"quoted-printable")
