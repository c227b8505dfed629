"""What spamd thinks of a message, and why."""

import math
from typing import Literal

import msgspec

SPAM_SCORE = 5.0
UNSURE_SCORE = 3.0
CERTAIN_POINTS = 100.0  # what a person's label or list entry is worth: beyond anything the model gives

Label = Literal["ham", "spam"]


class Reason(msgspec.Struct, frozen=True):
    name: str  # upper case, safe in a header
    points: float
    text: str  # for people; may quote the message


class Verdict(msgspec.Struct, frozen=True):
    verdict: Literal["ham", "unsure", "spam"]
    score: float  # the sum of the reasons' points
    probability: float
    reasons: list[Reason]
    category: str | None = None  # from a model with classes other than ham and spam

    @classmethod
    def of(cls, reasons: list[Reason], even_score: float) -> "Verdict":
        """A point is one unit of log-odds, and `even_score` is where spam and ham are equally likely."""
        score = round(sum(reason.points for reason in reasons), 2)
        verdict: Literal["ham", "unsure", "spam"]
        verdict = "spam" if score >= SPAM_SCORE else "unsure" if score >= UNSURE_SCORE else "ham"
        return cls(verdict, score, 0.5 + 0.5 * math.tanh((score - even_score) / 2), reasons)


def one_decimal(score: float) -> str:
    """Rounded down, so that ham never shows as 5.0."""
    return f"{math.floor(round(score * 10, 6)) / 10:.1f}"
