"""Which words of a message mattered, and where they stand in its text."""

import heapq
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spamd.features.words import fold
from spamd.mail.message import URL

MARKED_WORDS = 10  # in each direction
MIN_SHARE = 0.15  # of the weightiest word's points, below which a word is not worth a mark

# An address, which the model does not read, or a word with its combining marks.
_TOKEN = re.compile(rf"{URL.pattern}|([\w\u0300-\u036f\u0900-\u0dff]+)", re.I)


class Span(NamedTuple):
    text: str
    points: float = 0.0  # none unless it is marked


def telling_words(word_points: Mapping[str, float]) -> dict[str, float]:
    points = {word: value for word, value in word_points.items() if word[0].isalpha() and word != "http"}
    least = MIN_SHARE * max(map(abs, points.values()), default=0)
    chosen = (
        word
        for sign in (1, -1)
        for weight, word in heapq.nlargest(MARKED_WORDS, ((sign * value, word) for word, value in points.items()))
        if weight > least
    )
    return {word: points[word] for word in chosen}


def mark(text: str, telling: Mapping[str, float]) -> list[Span]:
    """Spans that add up to `text`. `telling` is by folded word."""
    spans, position = [], 0
    for start, end in _words(text):
        folded = fold(text[start:end])[0]
        if folded and (points := telling.get(folded[0].decode())):
            spans += [Span(text[position:start]), Span(text[start:end], points)]
            position = end
    return [*spans, Span(text[position:])]


def _words(text: str) -> Iterator[tuple[int, int]]:
    for token in _TOKEN.finditer(text):
        if not token[1]:
            continue
        if len(fold(token[1])[0]) == 1:
            yield token.span()
        elif not token[1].isascii():  # a script without spaces, where each character is a word
            yield from ((at, at + 1) for at in range(*token.span()))
