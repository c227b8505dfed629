"""Writing to a terminal. Text from mail must not move the cursor or start a new line there."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def complain(problem: object) -> None:
    print(f"spamd: {printable(str(problem))}", file=sys.stderr)


def progress(items: Iterable[Item], doing: str, unit: str = " messages") -> Iterable[Item]:
    """Show a bar on standard error once the loop has run for a second, if a person is watching."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=doing, unit=unit, delay=1, leave=False)
