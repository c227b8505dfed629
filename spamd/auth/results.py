"""Reading and writing Authentication-Results (RFC 8601). Reading accepts any bytes and takes linear time."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from spamd.mail.authserv_id import read_id, statements
from spamd.mail.headers import field_end, header_end, header_start

_FIELD = re.compile(rb"\nauthentication-results[ \t]*:", re.I)
_PAIR = re.compile(r"(?<![\w./-])([\w.-]+)(?: ?/ ?\d+)? ?= ?(\S*)")


class Result(NamedTuple):
    method: str
    outcome: str
    properties: dict[str, str]
    comment: str = ""


def topmost_id(raw: bytes) -> str | None:
    """The id in a message's first Authentication-Results field, in lower case."""
    start = header_start(raw)
    head = b"\n" + raw[start : header_end(raw, start)]
    found = _FIELD.search(head)
    return read_id(head[found.end() : field_end(head, found.end())]) if found else None


def read_results(value: bytes) -> list[Result]:
    """Each method's result, in lower case."""
    results = []
    for text, comment in statements(value):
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
