"""The model that the default recipe trains on ham and spam that name no senders, such as SMS or a table of bodies."""

from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model.bundle import Bundle
from spamd.model.fusion import level_off
from spamd.model.linear import Linear
from spamd.verdict import SPAM_SCORE, Reason

KIND = "text-spam"
LINEAR = "spam"


class TextSpamModel:
    def __init__(self, bundle: Bundle) -> None:
        self._linear = Linear(bundle, LINEAR)
        self.even_score: float = round(SPAM_SCORE - bundle.settings["threshold"], 2)

    def evidence(self, message: Message, words: Words) -> Evidence:
        return {}

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        points = level_off(self._linear.logits(message).item())
        return [
            Reason("BASE", self.even_score, "every message starts here"),
            Reason("TEXT", round(points, 2), f"the text is typical of {'spam' if points > 0 else 'wanted mail'}"),
        ], None

    def word_points(self, words: Words) -> dict[str, float]:
        return self._linear.word_logits(words)
