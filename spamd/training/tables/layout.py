"""Which row of a table is its header, and which columns hold the text and the label."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from spamd.errors import DataError
from spamd.training.labels import ham_or_spam
from spamd.training.tables.cells import Row, usual_width

MAX_TITLE_ROWS = 20  # above the header
MAX_LABEL_CHARS = 80

# Best first, in lower case and without punctuation.
TEXT_NAMES = ("text", "body", "message", "emailtext", "messagebody", "content", "sms", "v2")
LABEL_NAMES = ("label", "labels", "class", "category", "spam", "isspam", "spamham", "target", "topic", "v1")
SUBJECT_NAMES = ("subject",)
SENDER_NAMES = ("from", "sender")


class Columns(NamedTuple):
    """What the user said. A column is given by its name, or its number from 1."""

    text: str | None = None
    label: str | None = None
    spam_label: str | None = None  # the label that means spam; any other then means ham
    flags_mean_spam: bool = True  # else 0 and 1 are categories


class Layout(NamedTuple):
    header: list[str]  # empty if the table has none
    rows: Sequence[Row]  # those below the header
    width: int  # without the unnamed columns at the end
    text: int
    label: int
    subject: int | None
    sender: int | None

    def name(self, column: int) -> str:
        return _name(self.header, column)


def find_layout(rows: Sequence[Row], given: Columns) -> Layout:
    filled = [sum(map(bool, map(str.strip, row.cells))) for row in rows[:MAX_TITLE_ROWS]]
    candidates = [at for at, count in enumerate(filled) if count > 1]
    if not candidates:
        raise DataError("not a table with a text and a label column, separated by commas, semicolons or tabs")
    known = {*TEXT_NAMES, *LABEL_NAMES, *(_plain(name) for name in given[:2] if name and not name.isdigit())}
    first = candidates[0]
    if any(ham_or_spam(cell.strip()) for row in rows[MAX_TITLE_ROWS:] or rows[-1:] for cell in row.cells):
        known.discard("spam")  # it is a label here, not the name of a column
    named = [at for at in candidates if {*map(_plain, rows[at].cells)} & known]
    if named and not any(ham_or_spam(cell.strip()) for row in rows[first : named[0]] for cell in row.cells):
        return _layout(rows[named[0]].cells, rows[named[0] + 1 :], given)
    layout = _layout([], rows[first:], given)
    label, *others = (row.cell(layout.label).casefold() for row in layout.rows)
    if label in others or ham_or_spam(label) or label.isdigit():
        return layout
    return _layout(rows[first].cells, rows[first + 1 :], given)


def _layout(header: list[str], rows: Sequence[Row], given: Columns) -> Layout:
    if not rows:
        raise DataError("the table has no rows below its header")
    width = len(header) or usual_width(rows)
    values = {column: [row.cell(column) for row in rows] for column in range(width)}
    subject, sender = _named(header, SUBJECT_NAMES), _named(header, SENDER_NAMES)
    label = _given(given.label, header, width) if given.label else None
    text = _given(given.text, header, width) if given.text else _named(header, TEXT_NAMES)
    if text is None:
        text = max(values, key=lambda column: (column != label, sum(map(len, values[column]))))
    if label is None:
        label = _label_column(header, {at: cells for at, cells in values.items() if at not in (text, subject, sender)})
    if label == text:
        raise DataError(f"column {_name(header, text)} cannot be both the text and the label")
    subject, sender = (None if column in (text, label) else column for column in (subject, sender))
    width = max((at + 1 for at, name in enumerate(header) if name.strip()), default=width)
    return Layout(header, rows, width, text, label, subject, sender)


def _label_column(header: list[str], values: dict[int, list[str]]) -> int:
    def is_mostly_ham_and_spam(cells: list[str]) -> bool:
        return 2 * sum(ham_or_spam(cell) is not None for cell in cells) > len(cells)

    def repeats(cells: list[str]) -> bool:
        short = [cell for cell in cells if 0 < len(cell) <= MAX_LABEL_CHARS]
        return 2 * len(short) > len(cells) and 3 * len(set(short)) <= max(2 * len(short), 6)

    if found := [column for column, cells in values.items() if is_mostly_ham_and_spam(cells)]:
        return found[0]
    found = [column for column in values if header and _plain(header[column]) in LABEL_NAMES]
    found = found or [column for column, cells in values.items() if repeats(cells)]
    if not found:
        raise DataError("no column looks like a label: name it with --label-column")
    # Columns that divide the rows alike, such as a name and its number, are one label.
    if len(set(zip(*(values[column] for column in found), strict=True))) > min(len(set(values[at])) for at in found):
        names = " or ".join(_name(header, column) for column in found[:5])
        raise DataError(f"the label could be column {names}: choose with --label-column")
    return min(found, key=lambda column: values[column][0].isdigit())


def _given(name: str, header: list[str], width: int) -> int:
    if (column := _named(header, [_plain(name)])) is not None:
        return column
    if name.isdecimal() and 1 <= int(name) <= width:
        return int(name) - 1
    names = ", ".join(filter(None, header)) or f"1 to {width}"
    raise DataError(f"no column `{name}`: the columns are {names:.200}")


def _named(header: list[str], names: Sequence[str]) -> int | None:
    plain = list(map(_plain, header))
    return next((plain.index(name) for name in names if name in plain), None)


def _name(header: list[str], column: int) -> str:
    return f"`{header[column].strip()}`" if header and header[column].strip() else str(column + 1)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
