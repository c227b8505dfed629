"""Opening a bundle with the code that serves its kind."""

from pathlib import Path
from typing import Protocol

from spamd.errors import DataError
from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model import spam_model
from spamd.model.bundle import read_bundle, shipped_model
from spamd.verdict import Reason


class Model(Protocol):
    even_score: float  # the score at which spam and ham are equally likely

    def evidence(self, message: Message, words: Words) -> Evidence: ...

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        """The reasons for a score, and the category if the model knows more than ham and spam."""

    def word_points(self, words: Words) -> dict[str, float]:
        """Points for each folded word, for explanations."""


def load_model(folder: str | Path | None = None) -> Model:
    folder = Path(folder) if folder else shipped_model()
    bundle = read_bundle(folder)
    try:
        if bundle.kind == spam_model.KIND:
            return spam_model.SpamModel(bundle)
    except (KeyError, ValueError) as error:
        raise DataError(f"{folder}: the model is damaged: {error!r}") from error
    raise DataError(f"{folder}: this release cannot serve a model of kind {bundle.kind!r}")
