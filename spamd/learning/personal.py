"""The personal layer: what the corrections and contacts in a store add to the model's reasons."""

import numpy as np

from spamd.features.domains import is_free_mailbox, registrable_domain, url_host
from spamd.features.signs import Evidence
from spamd.features.words import Words
from spamd.learning.contacts import contact_reason
from spamd.learning.fingerprints import SKETCH_SIZE, bands, fingerprint, sketch
from spamd.learning.store import Neighbour, Store
from spamd.learning.word_counts import WordCounts
from spamd.mail.message import Message
from spamd.verdict import SPAM_SCORE, Label, Reason

NEAR_COPY_SIMILARITY = 0.6
# A near copy is moved to here: clear of the thresholds for tagging and for moving to Junk.
NEAR_COPY_SCORE = {"spam": SPAM_SCORE + 4, "ham": 0.0}
IMPORTED_COPY_POINTS = {"spam": 2.0, "ham": -2.0}
SENDER_POINTS = {"spam": 3.0, "ham": -4.0}
IMPORTED_SHARE = 0.5
MAX_ORIGIN_CREDIT = -3.0

_LINK_DECEPTIONS = ("BRAND_LINKS_AWAY", "LINK_TEXT_MISLEADS")


class PersonalLayer:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._data_version: object = None
        self._revision = 0
        self._counts: WordCounts | None = None
        self._has_contacts = False

    def refresh(self) -> None:
        """Catch up with whatever any process has learnt. Call this before each message."""
        if (version := self.store.data_version()) == self._data_version:
            return
        if (revision := self.store.counts_revision()) != self._revision:
            self._counts, self._revision = WordCounts(self.store.counts()), revision
        self._has_contacts = self.store.has_contacts()
        self._data_version = version

    def label(self, message: Message) -> Label | None:
        return self.store.label(fingerprint(message)) if self._counts else None

    def reasons(self, message: Message, words: Words, evidence: Evidence, sender: str, score: float) -> list[Reason]:
        """Additions to a message's `score`. `sender` is empty when From cannot be believed."""
        with self.store.snapshot():
            found = [contact_reason(self.store, message, sender)] if self._has_contacts else []
            if self._counts:
                text, origin = self._counts.points(message, words)
                # Anyone can claim an origin, so it earns less than it costs, and nothing when From is false.
                origin = max(origin, MAX_ORIGIN_CREDIT if sender else 0.0)
                found += [
                    _likeness("LEARNT_WORDS", text, "words"),
                    _likeness("LEARNT_ORIGIN", origin, "addresses and links"),
                    self._sender_reason(sender),
                ]
                score += sum([reason.points for reason in found if reason])
                found.append(self._near_copy_reason(message, words, evidence, sender, score))
        return [reason for reason in found if reason]

    def _sender_reason(self, sender: str) -> Reason | None:
        labels = self.store.sender_labels(sender) if sender else []
        if not labels:
            return None
        chosen = [label for label, imported in labels if not imported]
        counted = chosen or [label for label, _ in labels]
        points = sum(map(SENDER_POINTS.__getitem__, counted)) / len(counted) * (1 if chosen else IMPORTED_SHARE)
        kind = "spam" if points > 0 else "wanted"
        return Reason("LEARNT_SENDER", round(points, 2), f"earlier mail from {sender} was {kind}")

    def _near_copy_reason(
        self, message: Message, words: Words, evidence: Evidence, sender: str, score: float
    ) -> Reason | None:
        minima = sketch(words)
        neighbours = [] if minima is None else self.store.neighbours(bands(minima))
        if not neighbours:
            return None
        sketches = np.frombuffer(b"".join(other.sketch for other in neighbours), np.uint32).reshape(-1, SKETCH_SIZE)
        similarities = ((sketches == minima).sum(axis=1) / SKETCH_SIZE).tolist()
        close = [pair for pair in zip(similarities, neighbours, strict=True) if pair[0] >= NEAR_COPY_SIMILARITY]
        close.sort(key=lambda pair: (pair[1].imported, -pair[0]))
        best = next((other for _, other in close if self._speaks_for(other, message, evidence, sender)), None)
        if best is None:
            return None
        label, imported = best.label, best.imported
        if imported:
            points = IMPORTED_COPY_POINTS[label]
        else:
            points = (max if label == "spam" else min)(NEAR_COPY_SCORE[label] - score, IMPORTED_COPY_POINTS[label])
        kind = "spam" if label == "spam" else "wanted"
        return Reason(f"NEAR_COPY_OF_{label.upper()}", round(points, 2), f"it is much like a message marked as {kind}")

    def _speaks_for(self, neighbour: Neighbour, message: Message, evidence: Evidence, sender: str) -> bool:
        """Phishing copies real mail word for word, so a label passes between the two only if their senders agree."""
        same_owner = _owner(neighbour.sender) == _owner(sender)
        if neighbour.label == "spam":
            quotes_it = bool(message.references) and "\n>" in message.text
            return same_owner or not (quotes_it or evidence.keys() >= {"SENDER_ESTABLISHED", "SENDER_NAMED"})
        # From can be forged, so a link that looks wrong must have been in the wanted message too.
        suspects = [evidence[sign] for sign in _LINK_DECEPTIONS if sign in evidence]
        wanted = self.store.get(neighbour.fingerprint) if same_owner and suspects else None
        hosts = [url_host(link.url) for link in wanted.message.links] if wanted else []
        return same_owner and all(any(f".{host}".endswith(f".{domain}") for host in hosts) for domain in suspects)


def _likeness(name: str, points: float, what: str) -> Reason | None:
    points = round(points, 2)
    kind = "spam" if points > 0 else "wanted mail"
    return Reason(name, points, f"the {what} are like those of your {kind}") if points else None


def _owner(address: str) -> str:
    domain = "" if " via " in address else registrable_domain(address.rpartition("@")[2])
    return domain if domain and not is_free_mailbox(domain) else address
