"""From the text models' log-odds and the evidence to reasons whose points add up to the score."""

import math

import msgspec

from spamd.features.signs import DECEPTIONS, SIGNS, STANDING, Evidence
from spamd.features.words import Words
from spamd.verdict import SPAM_SCORE, Reason

# A text model far from its training data is confidently wrong, so its say levels off.
LOGIT_LIMIT = 20.0
MUTE_WORDS, SENTENCE_WORDS, FULL_SAY_WORDS = 3, 7, 40  # counting the mark between subject and body
DOUBT_SCORE = SPAM_SCORE - 0.5  # the most that hints can bring a message to
# Hints say little about text that is plainly wanted, so they fade out between these points for the text.
HINTS_FADE_POINTS, HINTS_GONE_POINTS = -2.0, -6.0
STANDING_FLOOR = 1.0  # standing that would take a score below this is spare
SPARE_STANDING_SHARE = 0.15


def level_off(logit: float) -> float:
    return LOGIT_LIMIT * math.tanh(logit / LOGIT_LIMIT)


def text_share(words: Words) -> float:
    """How much of its say a text gets. "Hi" or "Did you get my mail?" is as likely a friend's as a spammer's."""
    if (count := len(words.words)) >= FULL_SAY_WORDS:
        return 1.0
    return min(max((count - MUTE_WORDS) / (SENTENCE_WORDS - MUTE_WORDS), 0.0), 1.0) * math.sqrt(count / FULL_SAY_WORDS)


class Fusion(msgspec.Struct):
    """A logistic regression. Points are its log-odds, shifted so that the chosen threshold falls on 5.0."""

    lstm: float
    ngrams: float
    signs: dict[str, float]
    bias: float
    threshold: float  # log-odds
    origin: float = 0.0  # only in a model of one site's mail

    @property
    def even_score(self) -> float:
        return SPAM_SCORE - self.threshold

    def reasons(self, lstm: float, ngrams: float, evidence: Evidence, origin: float = 0.0) -> list[Reason]:
        lstm_points, ngram_points = self.lstm * level_off(lstm), self.ngrams * level_off(ngrams)
        reasons = [
            Reason("BASE", round(self.even_score + self.bias, 2), "every message starts here"),
            Reason("LSTM", round(lstm_points, 2), f"the LSTM reads the text as {_leaning(lstm)}"),
            Reason("NGRAMS", round(ngram_points, 2), f"the words and phrases are typical of {_leaning(ngrams)}"),
        ]
        if self.origin:
            points = round(self.origin * level_off(origin), 2)
            reasons.append(Reason("ORIGIN", points, f"the addresses and links are like this site's {_leaning(origin)}"))
        text_points = lstm_points + ngram_points
        deceives = not DECEPTIONS.isdisjoint(evidence)
        # Phishing copies wanted text, so beside a deception the wording excuses nothing.
        fading = (text_points - HINTS_GONE_POINTS) / (HINTS_FADE_POINTS - HINTS_GONE_POINTS)
        hint_share = 1.0 if deceives else min(max(fading, 0.0), 1.0)
        for name, detail in evidence.items():
            if points := round(self.signs.get(name, 0.0) * (hint_share if SIGNS[name].role == "hint" else 1), 2):
                reasons.append(Reason(name, points, SIGNS[name].sentence.format(detail)))
        if not deceives and text_points <= 0:
            excess = sum(reason.points for reason in reasons) - DOUBT_SCORE
            if excess > 0:
                reasons.append(
                    Reason("BENEFIT_OF_DOUBT", -round(excess, 2), "the text is harmless and nothing deceives")
                )
        return reasons


def with_spare_standing_reduced(reasons: list[Reason]) -> list[Reason]:
    """Standing defends a message in full against all that speaks against it. What is left over counts little, since a
    forger or a spammer with a tidy domain can have it too. No verdict changes by this, only the order within ham.
    """
    standing = sum(reason.points for reason in reasons if reason.name in STANDING)
    if not standing:
        return reasons
    score = sum(reason.points for reason in reasons)
    spare = max(min(score - standing, STANDING_FLOOR) - score, 0.0)
    share = 1 + (1 - SPARE_STANDING_SHARE) * spare / standing
    return [
        Reason(reason.name, round(reason.points * share, 2), reason.text) if reason.name in STANDING else reason
        for reason in reasons
    ]


def _leaning(logit: float) -> str:
    return "spam" if logit > 0 else "wanted mail"
