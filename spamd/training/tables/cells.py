"""A CSV or TSV file as rows of cells, whatever its separator, encoding and line ends."""

import codecs
import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from spamd.errors import DataError
from spamd.mail.charsets import decode

SEPARATORS = "\t;|,"  # the rarer in prose, the earlier
SNIFFED_ROWS = 200
MAX_CELL_CHARS = 16 * 1024 * 1024  # beyond any message's text


class Row(NamedTuple):
    line: int  # where it starts, counted from 1
    cells: list[str]  # none if its quotes are broken

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


def read_rows(path: str) -> tuple[list[Row], str]:
    """The rows that are not blank, and the separator."""
    data = Path(path).read_bytes()
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = decode(data, "utf-8" if marked else "")  # a byte order mark overrides the label
    if text[:100].count("\0") > 1:
        raise DataError(f"{path}: not a text table: unpack it, or save it as CSV in UTF-8")
    lines = io.StringIO(text, newline=None).readlines()
    csv.field_size_limit(MAX_CELL_CHARS)
    separator = max(SEPARATORS, key=lambda separator: _regularity(lines, separator))
    rows = list(_quoted_rows(lines, separator))
    if separator == "\t":
        # Many TSV files know no quoting, and there a text that starts with a quote would swallow the next rows.
        literal = [Row(at, line.rstrip("\n").split("\t")) for at, line in enumerate(lines, 1) if line.strip()]
        quotes_fail = len(rows) != len(literal) or not all(row.cells for row in rows)
        width = usual_width(literal + rows)
        short_literal, short_quoted = (sum(len(row.cells) < width for row in each) for each in (literal, rows))
        if quotes_fail and short_literal <= short_quoted:
            rows = literal
    return rows, separator


def usual_width(rows: Sequence[Row]) -> int:
    return mode([len(row.cells) for row in rows] or [0])


def _regularity(lines: list[str], separator: str) -> float:
    """The share of rows that have the commonest number of cells, where that is more than one."""
    widths = [len(row.cells) for row in islice(_quoted_rows(lines, separator), SNIFFED_ROWS)]
    # A tab is hardly ever in a text, so any number of them counts as regular.
    counts = Counter(2 if separator == "\t" else width for width in widths if width > 1)
    return round(max(counts.values()) / len(widths), 1) if counts else 0.0


def _quoted_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """A row with broken quotes costs its first line only: reading resumes on the next."""
    start = 0
    while start < len(lines):
        offset = start
        reader = csv.reader(
            map(lines.__getitem__, range(offset, len(lines))),
            delimiter=separator,
            skipinitialspace=True,
            strict=True,
        )
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield Row(start + 1, cells)
                start = offset + reader.line_num
        except csv.Error:
            yield Row(start + 1, [])
            start += 1
