"""Training a published recipe, and using the result. Keras and scikit-learn load only for a recipe that needs them."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model.bundle import Bundle
from spamd.model.loading import PUBLISHED_KIND
from spamd.terminal import progress
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.recipes.declarations import RECIPES, Network, Recipe
from spamd.training.recipes.vocabulary import Encoder, Vocabulary, learn_vocabulary
from spamd.training.samples import Sample
from spamd.training.splits import class_names, class_numbers, copy_key, hold_out
from spamd.verdict import SPAM_SCORE, Reason

VOCABULARY = "vocabulary.json"
VALIDATION_SHARE = 0.1  # of the training part, for early stopping
MAX_SEARCHED = 5_000  # messages; a grid search fits some forty models
BATCH_MESSAGES = 1_000  # bounds the memory of a dense batch, and of the distances to the neighbours
MIN_PROBABILITY = 1e-9  # keeps log-odds finite


def train_published(name: str, samples: Sequence[Sample], seed: int, say: Callable[[str], None]) -> Bundle:
    recipe, labels = RECIPES[name], class_numbers(samples)
    plan = recipe.learner
    texts = [_prepared(recipe, sample.message) for sample in progress(samples, "preparing")]
    stops_early = isinstance(plan, Network) and plan.stop_patience
    fitted, checked = hold_out(samples, VALIDATION_SHARE, seed) if stops_early else (list(range(len(samples))), [])
    vocabulary = learn_vocabulary(recipe.features, [texts[row] for row in fitted])
    encoder = Encoder(recipe.features, vocabulary)
    inputs = encoder.encode(texts)
    files = {VOCABULARY: msgspec.json.encode(vocabulary)}
    training: dict[str, Any] = {}
    if isinstance(plan, Network):
        from spamd.training.recipes import network

        validation = (inputs[checked], labels[checked]) if checked else None
        files[network.FILE], curves = network.fit_network(
            plan, encoder.tokens, (inputs[fitted], labels[fitted]), validation, seed, say
        )
        training["curves"] = [curves]
    else:
        from spamd.training.recipes import vote

        searched = hold_out(samples, MAX_SEARCHED / len(samples), seed)[1]
        copies = np.unique([copy_key(sample) for sample in samples], return_inverse=True)[1]
        say(f"grid search on {len(searched)} of {len(samples)} messages")
        files[vote.FILE], training["chosen"] = vote.fit_vote(plan, inputs, labels, searched, copies, seed, say)
    return Bundle(PUBLISHED_KIND, {"recipe": name, "classes": class_names(samples)}, files, training)


class PublishedModel:
    """Calls a message spam from even odds up, as the publications do."""

    even_score = SPAM_SCORE

    def __init__(self, bundle: Bundle) -> None:
        self.classes: list[str] = bundle.settings["classes"]
        self._name = bundle.settings["recipe"]
        self._recipe = RECIPES[self._name]
        self._encoder = Encoder(self._recipe.features, msgspec.json.decode(bundle.files[VOCABULARY], type=Vocabulary))
        if isinstance(self._recipe.learner, Network):
            from spamd.training.recipes import network

            self._predict = network.StoredNetwork(bundle.files[network.FILE]).probabilities
        else:
            from spamd.training.recipes import vote

            self._predict = vote.StoredVote(bundle.files[vote.FILE]).probabilities

    def class_probabilities(self, messages: Sequence[Message]) -> dict[str, NDArray[Any]]:
        inputs = self._encoder.encode([_prepared(self._recipe, message) for message in messages])
        batches = [self._predict(inputs[at : at + BATCH_MESSAGES]) for at in range(0, len(messages), BATCH_MESSAGES)]
        return {name: np.vstack([batch[name] for batch in batches]) for name in batches[0]}

    def score(self, probabilities: NDArray[Any]) -> float:
        if "spam" not in self.classes:
            return 0.0
        spam = probabilities[self.classes.index("spam")]
        return self.even_score + math.log(max(spam, MIN_PROBABILITY) / max(1 - spam, MIN_PROBABILITY))

    def evidence(self, message: Message, words: Words) -> Evidence:
        return {}

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        probabilities = self.class_probabilities([message])[""][0]
        best = self.classes[probabilities.argmax()]
        text = f"{self._name} gives {best} a probability of {probabilities.max():.0%}"
        reason = Reason("RECIPE", round(self.score(probabilities), 2), text)
        return [reason], None if self.classes == HAM_AND_SPAM or best == "spam" else best

    def word_points(self, words: Words) -> dict[str, float]:
        return {}


def _prepared(recipe: Recipe, message: Message) -> str:
    text = f"{message.sender if recipe.reads_sender else ''}\n{message.subject}\n{message.text}".lower()
    for step in recipe.steps:
        text = step(text)
    return text
