"""The one path from a message to its verdict, whichever front end it came through.

Precedence: a person's label on this message, GTUBE, the block list, the allow list, then the model.
"""

import time
from collections.abc import Callable

import msgspec

from spamd.config import Config
from spamd.envelope import UNAUTHENTICATED, Authentication
from spamd.errors import StoreError
from spamd.features.mailing_lists import author
from spamd.features.signs import STANDING
from spamd.features.words import read_words
from spamd.learning.fingerprints import sender_key
from spamd.learning.personal import PersonalLayer
from spamd.learning.sender_lists import SenderList
from spamd.learning.store import Store
from spamd.mail.message import Message
from spamd.model.fusion import with_spare_standing_reduced
from spamd.model.loading import Model, load_model
from spamd.storage import reporting
from spamd.terminal import complain
from spamd.verdict import CERTAIN_POINTS, Label, Reason, Verdict

GTUBE_POINTS = 1000.0
STORE_RETRY_SECONDS = 2.0  # or every message would wait for a locked store
_LABEL_REASONS = {
    "spam": Reason("MARKED_SPAM", CERTAIN_POINTS, "this message was marked as spam"),
    "ham": Reason("MARKED_HAM", -CERTAIN_POINTS, "this message was marked as wanted"),
}


class Scanner:
    """For one thread at a time. Scanners may share a model, and the store is opened on first use, after any fork."""

    def __init__(
        self,
        config: Config,
        model: Model | None = None,
        store: Store | None = None,
        warn: Callable[[str], object] = complain,
    ) -> None:
        self.model = model or load_model(config.model)
        self._state_dir = config.state
        self._allowed, self._blocked = SenderList(config.allow), SenderList(config.block)
        self._personal = PersonalLayer(store) if store else None
        self._warn, self._last_warning = warn, ""
        self._retry_at = 0.0

    def scan(self, message: Message, authentication: Authentication = UNAUTHENTICATED) -> Verdict:
        try:
            with reporting(self._state_dir):
                return self._scan(message, authentication, self._personal_layer())
        except StoreError as error:
            # A damaged or locked store costs the corrections, not the scan.
            self._personal, self._retry_at = None, time.monotonic() + STORE_RETRY_SECONDS
            if str(error) != self._last_warning:
                self._last_warning = str(error)
                self._warn(f"scanning without corrections: {error}")
            return self._scan(message, authentication, None)

    def word_points(self, message: Message) -> dict[str, float]:
        return self.model.word_points(read_words(message))

    def _personal_layer(self) -> PersonalLayer | None:
        if (
            self._personal is None
            and time.monotonic() >= self._retry_at
            and (store := Store.for_reading(self._state_dir))
        ):
            self._personal = PersonalLayer(store)
        if self._personal:
            self._personal.refresh()
        return self._personal

    def _scan(self, message: Message, authentication: Authentication, personal: PersonalLayer | None) -> Verdict:
        model = self.model
        if ruling := self._ruling(message, authentication.forged, personal.label(message) if personal else None):
            return Verdict.of([ruling], model.even_score)
        words = read_words(message)
        evidence = model.evidence(message, words)
        if authentication.forged:
            evidence = {name: detail for name, detail in evidence.items() if name not in STANDING}
        reasons, category = model.judge(message, words, evidence)
        reasons += authentication.reasons
        if personal:
            sender = "" if authentication.forged else sender_key(message)
            reasons += personal.reasons(message, words, evidence, sender, sum(reason.points for reason in reasons))
        verdict = Verdict.of(with_spare_standing_reduced(reasons), model.even_score)
        return msgspec.structs.replace(verdict, category=category) if category else verdict

    def _ruling(self, message: Message, forged: bool, label: Label | None) -> Reason | None:
        if label:
            return _LABEL_REASONS[label]
        if message.gtube:
            return Reason("GTUBE", GTUBE_POINTS, "it holds the standard test string for spam filters")
        if entry := self._blocked.match(message.sender.address) or self._blocked.match(author(message).address):
            return Reason("BLOCK_LIST", CERTAIN_POINTS, f"{entry} is on the block list")
        # Only From itself: no check can vouch for the author that a list names.
        if not forged and (entry := self._allowed.match(message.sender.address)):
            return Reason("ALLOW_LIST", -CERTAIN_POINTS, f"{entry} is on the allow list")
        return None
