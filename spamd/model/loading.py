"""Opening a bundle with the code that serves its kind."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from spamd.errors import DataError
from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model import categories, spam_model, text_spam
from spamd.model.bundle import Bundle, read_bundle, shipped_model
from spamd.verdict import Reason

PUBLISHED_KIND = "published"


class Model(Protocol):
    even_score: float  # the score at which spam and ham are equally likely

    def evidence(self, message: Message, words: Words) -> Evidence: ...

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        """The reasons for a score, and the category if the model knows more than ham and spam."""

    def word_points(self, words: Words) -> dict[str, float]:
        """Points for each folded word, for explanations."""


def load_model(folder: str | Path | None = None, open_published: Callable[[Bundle], Model] | None = None) -> Model:
    """Only a caller that may load the training libraries passes `open_published`."""
    folder = Path(folder) if folder else shipped_model()
    bundle = read_bundle(folder)
    try:
        return open_published(bundle) if open_published and bundle.kind == PUBLISHED_KIND else _serve(bundle)
    except (KeyError, ValueError) as error:
        raise DataError(f"{folder}: the model is damaged: {error!r}") from error
    except DataError as problem:
        raise DataError(f"{folder}: {problem}") from problem


def _serve(bundle: Bundle) -> Model:
    if bundle.kind == spam_model.KIND:
        return spam_model.SpamModel(bundle)
    if bundle.kind == text_spam.KIND:
        return text_spam.TextSpamModel(bundle)
    if bundle.kind == categories.KIND:
        spam_kind = bundle.settings["spam_kind"]
        return categories.CategoryModel(bundle, _serve(bundle._replace(kind=spam_kind)) if spam_kind else None)
    if bundle.kind == PUBLISHED_KIND:
        raise DataError("a published recipe works only in classify and evaluate: train without --recipe to serve")
    raise DataError(f"this release cannot serve a model of kind {bundle.kind!r}")
