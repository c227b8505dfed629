"""Who an Authentication-Results field claims to come from (RFC 8601). Accepts any bytes, in linear time."""

import re
from collections.abc import Iterator

MAX_VALUE_BYTES = 16 * 1024  # read of one field; a provider writes a few hundred

_TOKEN = re.compile(r'\\.|[()";]|[^\\()";]+', re.S)
_ID = re.compile(r"\s*([\w.-]+)(?![\w.-]|\s*=)", re.A)
_NOT_IN_WORD = re.compile(r"[\s;]")


def bears_id(value: bytes, own_id: str) -> bool:
    """Whether a field's value claims to come from `own_id`, however it is spelt, quoted or commented."""
    if len(value) > MAX_VALUE_BYTES:
        return own_id.lower().rstrip(".").encode() in value.lower()  # a long comment must not hide it
    return read_id(value) == own_id.lower().rstrip(".")


def read_id(value: bytes) -> str | None:
    found = _ID.match(next(statements(value))[0])
    return found[1].rstrip(".") or None if found else None


def statements(value: bytes) -> Iterator[tuple[str, str]]:
    """The text and the comments between semicolons. The sender chooses what is quoted, so that stays one word."""
    text: list[str] = []
    comment: list[str] = []
    depth, quoted = 0, False
    for found in _TOKEN.finditer(value[:MAX_VALUE_BYTES].lower().decode("latin-1")):
        token = found[0]
        if depth:
            depth += (token == "(") - (token == ")")
            comment.append(token if depth else " ")
        elif token == '"':
            quoted = not quoted
        elif quoted:
            text.append(_NOT_IN_WORD.sub("", token.removeprefix("\\")))
        elif token == "(":
            depth = 1
            text.append(" ")
        elif token == ";":
            yield "".join(text), "".join(comment).strip()
            text, comment = [], []
        else:
            text.append(token)
    yield "".join(text), "".join(comment).strip()
