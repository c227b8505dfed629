"""Figures laid out as a table, for the terminal and the report."""

from collections.abc import Sequence
from typing import Any

from spamd.terminal import printable

_SHARES = {"accuracy": "accuracy", "precision": "precision", "recall": "recall", "f1": "F1"}
_SPAM_HEADINGS = ("ham", "spam", *_SHARES.values(), "AUC", "ham 5+", "spam 5+", "at 0.1% FP", "at 1% FP")
_CATEGORY_HEADINGS = ("messages", *_SHARES.values(), "AUC")


def figure_rows(models: Sequence[dict[str, Any]]) -> list[list[str]]:
    """The headings, then a row for each model. A model on its own is broken down by class or source."""
    rows: list[tuple[str, dict[str, Any]]] = []
    for figures in models:
        if len(models) == 1:
            parts = figures.get("classes") or figures["sources"]
            rows += parts.items() if len(parts) > 1 else []
        rows.append((figures["model"] if len(models) > 1 else "all", figures))
        if "unseen" in figures:
            rows.append(("  without copies of training texts", figures["unseen"]))
        rows += [(f"  {name} alone", member) for name, member in figures.get("members", {}).items()]
    are_spam = all("flagged" in figures for figures in models)
    headings, cells = (_SPAM_HEADINGS, _spam_cells) if are_spam else (_CATEGORY_HEADINGS, _category_cells)
    return [["", *headings], *([printable(name), *cells(row)] for name, row in rows)]


def figure_table(models: Sequence[dict[str, Any]]) -> str:
    rows = figure_rows(models)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def _spam_cells(row: dict[str, Any]) -> list[str]:
    caught = [f"{at['caught']} ({at['recall']:.1%})" if at else "-" for at in row["at_false_positive_rate"].values()]
    return [str(row["ham"]), str(row["spam"]), *_shares(row), *map(str, row["flagged"].values()), *caught]


def _category_cells(row: dict[str, Any]) -> list[str]:
    return [str(row.get("messages") or row["ham"] + row["spam"]), *_shares(row)]


def _shares(row: dict[str, Any]) -> list[str]:
    shares = ["-" if row.get(key) is None else f"{row[key]:.2%}" for key in _SHARES]
    return [*shares, "-" if row["auc"] is None else f"{row['auc']:.5f}"]
