"""The model that the default recipe trains on categories.

A category adds no points. If the data had a class named spam, a spam model of its own gives the score.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model.bundle import Bundle
from spamd.model.linear import Linear
from spamd.verdict import SPAM_SCORE, Reason

if TYPE_CHECKING:
    from spamd.model.loading import Model

KIND = "categories"
LINEAR = "category"


class CategoryModel:
    def __init__(self, bundle: Bundle, spam_model: "Model | None") -> None:
        self.categories: list[str] = bundle.settings["categories"]
        self.spam_model = spam_model
        self.even_score = spam_model.even_score if spam_model else SPAM_SCORE
        self._linear = Linear(bundle, LINEAR)

    def probabilities(self, message: Message) -> NDArray[np.float64]:
        """Of each category, for a message that is not spam."""
        logits = self._linear.logits(message).astype(np.float64)
        logits = np.r_[0.0, logits] if len(logits) == 1 else logits
        odds: NDArray[np.float64] = np.exp(logits - logits.max())
        return odds / float(odds.sum())

    def evidence(self, message: Message, words: Words) -> Evidence:
        return self.spam_model.evidence(message, words) if self.spam_model else {}

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        probabilities = self.probabilities(message)
        category = self.categories[probabilities.argmax()]
        reasons = self.spam_model.judge(message, words, evidence)[0] if self.spam_model else []
        reasons.append(Reason("CATEGORY", 0.0, f"the likeliest category is {category}, at {probabilities.max():.0%}"))
        return reasons, category

    def word_points(self, words: Words) -> dict[str, float]:
        return self.spam_model.word_points(words) if self.spam_model else {}
