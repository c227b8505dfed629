"""Reading and writing Authentication-Results (RFC 8601). Reading accepts any bytes and takes linear time."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spamd.mail.headers import field_end, header_end, header_start

FIELD_NAME = "Authentication-Results"
MAX_VALUE_BYTES = 16 * 1024  # read of one field; a provider writes a few hundred

_FIELD = re.compile(rb"\nauthentication-results[ \t]*:", re.I)
_TOKEN = re.compile(r'\\.|[()";]|[^\\()";]+', re.S)
_PAIR = re.compile(r"(?<![\w./-])([\w.-]+)(?: ?/ ?\d+)? ?= ?(\S*)")
_ID = re.compile(r"\s*([\w.-]+)(?![\w.-]|\s*=)", re.A)
_NOT_IN_WORD = re.compile(r"[\s;]")


class Result(NamedTuple):
    method: str
    outcome: str
    properties: dict[str, str]
    comment: str = ""


def bears_id(value: bytes, own_id: str) -> bool:
    """Whether a field's value claims to come from `own_id`, however it is spelt, quoted or commented."""
    if len(value) > MAX_VALUE_BYTES:
        return own_id.lower().rstrip(".").encode() in value.lower()  # a long comment must not hide it
    return read_id(value) == own_id.lower().rstrip(".")


def topmost_id(raw: bytes) -> str | None:
    """The id in a message's first Authentication-Results field, in lower case."""
    start = header_start(raw)
    head = b"\n" + raw[start : header_end(raw, start)]
    found = _FIELD.search(head)
    return read_id(head[found.end() : field_end(head, found.end())]) if found else None


def read_id(value: bytes) -> str | None:
    found = _ID.match(next(_statements(value))[0])
    return found[1].rstrip(".") or None if found else None


def read_results(value: bytes) -> list[Result]:
    """Each method's result, in lower case."""
    results = []
    for text, comment in _statements(value):
        if pairs := _PAIR.findall(" ".join(text.split())):
            (method, outcome), *properties = pairs
            results.append(Result(method, outcome, dict(reversed(properties)), comment))
    return results


def write_results(own_id: str, results: Iterable[Result]) -> str:
    """A field's value, folded with bare line feeds. Properties must be checked host names or the like."""
    lines = []
    for method, outcome, properties, comment in results:
        words = [f"{method}={outcome}", *([f"({comment})"] if comment else [])]
        lines.append(" ".join(words + [f"{name}={value}" for name, value in properties.items() if value]))
    return ";\n\t".join([own_id, *lines]) if lines else f"{own_id}; none"


def _statements(value: bytes) -> Iterator[tuple[str, str]]:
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
