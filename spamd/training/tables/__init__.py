"""Labelled texts from CSV and TSV files, as people download them. docs/recipes.md lists the forms."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spamd.errors import DataError
from spamd.mail.bare import as_mail
from spamd.training.labels import ham_or_spam
from spamd.training.tables.cells import Row, read_rows
from spamd.training.tables.layout import MAX_LABEL_CHARS, Columns, Layout, find_layout

SUFFIXES = (".csv", ".tsv", ".tab")
MIN_THIRD_LABEL_ROWS = 3  # beside ham and spam, a label in fewer rows is damage
_YES, _NO = re.compile(r"1(?:[.,]0+)?(?:e\+0+)?|true|yes", re.I), re.compile(r"0(?:[.,]0+)?(?:e\+0+)?|false|no", re.I)


class Entry(NamedTuple):
    line: int
    label: str
    raw: bytes
    words: int  # in the cell as it stands


def read_table(path: str, given: Columns, note: Callable[[str], None]) -> Iterator[Entry]:
    rows, separator = read_rows(path)
    try:
        layout = find_layout(rows, given)
        labels = _labels(layout, given)
    except DataError as problem:
        raise DataError(f"{path}: {problem}") from problem
    skipped: dict[str, list[Row]] = {}
    if above := rows[: len(rows) - len(layout.rows) - bool(layout.header)]:
        skipped["above the table"] = above
    kept = 0
    for row in layout.rows:
        text, subject = _text(row, layout, separator), row.cell(layout.subject)
        label = labels.get(_folded(row.cell(layout.label))) if row.cells != layout.header else None
        if label and (text or subject):
            kept += 1
            yield Entry(row.line, label, as_mail(text, subject, row.cell(layout.sender)), len(text.split()))
        else:
            reason = "without text" if label else "without a valid label" if row.cells else "with broken quotes"
            skipped.setdefault(reason, []).append(row)
    columns = f"text in column {layout.name(layout.text)}, label in column {layout.name(layout.label)}"
    if not kept:
        raise DataError(f"{path}: no row has both a text and a label ({columns})")
    renamed = [f"{value} is {label}" for value, label in labels.items() if label == "spam" and value != label]
    note(f"{path}: {kept} rows; " + ", ".join([columns, *renamed]))
    for reason, found in skipped.items():
        note(f"{path}: skipped {len(found)} row{'s' * (len(found) > 1)} {reason}, the first on line {found[0].line}")


def _text(row: Row, layout: Layout, separator: str) -> str:
    """A text with unquoted separators spills into the unnamed columns at the end of its row."""
    rest = layout.text + 1
    if layout.label > layout.text or rest < layout.width or not any(row.cells[rest:]):
        return row.cell(layout.text)
    return separator.join(filter(None, row.cells[layout.text :])).strip()


def _labels(layout: Layout, given: Columns) -> dict[str, str]:
    """The class that each valid value of the label column, folded, stands for."""
    cells = [row.cell(layout.label) for row in layout.rows if row.cells != layout.header]
    cells = [cell for cell in cells if 0 < len(cell) <= MAX_LABEL_CHARS]
    counts = Counter(map(_folded, cells))
    recurring = {value for value, count in counts.items() if count >= MIN_THIRD_LABEL_ROWS}
    if spam_label := given.spam_label:
        if (spam := _folded(spam_label)) not in counts:
            raise DataError(f"no row has the label `{spam_label}` in column {layout.name(layout.label)}")
        return dict.fromkeys(recurring or counts, "ham") | {spam: "spam"}
    known = {value: label for value in counts if (label := ham_or_spam(value))}
    yes, no = ("ham", "spam") if _names_ham(layout) else ("spam", "ham")
    flags = {value: yes for value in counts if _YES.fullmatch(value)}
    flags |= {value: no for value in counts if _NO.fullmatch(value)}
    two_classes = known | flags if given.flags_mean_spam else known
    if recurring <= two_classes.keys() and 2 * sum(counts[value] for value in two_classes) > len(cells):
        return two_classes
    return {_folded(cell): " ".join(cell.split()) for cell in reversed(cells)} | known


def _folded(label: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", label).casefold().split()).removesuffix(".")


def _names_ham(layout: Layout) -> bool:
    """Whether the label column is called `ham` or `is_ham`, so that 1 means ham."""
    return ham_or_spam(re.sub(r"(?i)^is[ _]?", "", layout.name(layout.label).strip("`"))) == "ham"
