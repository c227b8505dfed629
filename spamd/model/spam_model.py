"""The model that the default recipe trains on ham and spam: LSTM, n-grams and evidence, fused."""

import msgspec

from spamd.features.domains import Sites
from spamd.features.evidence import find_evidence
from spamd.features.origin import origin_words
from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.mail.message import Message
from spamd.model.bundle import Bundle
from spamd.model.fusion import Fusion, text_share
from spamd.model.text import Lstm, Ngrams
from spamd.verdict import Reason

KIND = "spam"


class SpamModel:
    def __init__(self, bundle: Bundle) -> None:
        self.lstm = Lstm(bundle)
        self.ngrams = Ngrams(bundle)
        self.sites = Sites(bundle.array("sites.npy"))
        self.fusion = msgspec.convert(bundle.settings["fusion"], Fusion)
        self.origins = Ngrams(bundle, "origin") if self.fusion.origin else None
        self.even_score = self.fusion.even_score

    def evidence(self, message: Message, words: Words) -> Evidence:
        return find_evidence(message, words, self.sites)

    def judge(self, message: Message, words: Words, evidence: Evidence) -> tuple[list[Reason], str | None]:
        share = text_share(words)
        lstm, ngrams = share * self.lstm.logit(words), share * self.ngrams.logit(words)
        origin = self.origins.logit(origin_words(message)) if self.origins else 0.0
        return self.fusion.reasons(lstm, ngrams, evidence, origin), None

    def word_points(self, words: Words) -> dict[str, float]:
        return {word: logit * self.fusion.ngrams for word, logit in self.ngrams.word_logits(words).items()}
