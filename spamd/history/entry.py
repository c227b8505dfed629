"""What the history holds of one message, and how to ask for it."""

from typing import Annotated, Literal

import msgspec

from spamd.mail.message import Message
from spamd.verdict import Label, Verdict

CHECKED = "web"  # the front end of what a person pastes or uploads, which is not counted as mail
MAX_ID = 2**63 - 1  # SQLite's

EntryId = Annotated[int, msgspec.Meta(ge=0, le=MAX_ID)]


class Undo(msgspec.Struct, frozen=True):
    """How things stood before a message was first corrected on the page."""

    label: Label | None = None
    imported: bool = False
    origin: str = ""
    home: str = ""  # the IMAP folder that it was in
    folder: str = ""  # the one that it is in now
    problem: str = ""  # why it could not be moved


class Entry(msgspec.Struct, frozen=True):
    id: int
    time: float
    front_end: str
    queue_id: str  # or the name of an uploaded file
    action: str
    seconds: float
    verdict: Verdict | None  # None when it was not scanned
    message: Message | None
    undo: Undo | None

    @property
    def kind(self) -> str:
        return self.verdict.verdict if self.verdict else "unscanned"


class Query(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    q: Annotated[str, msgspec.Meta(max_length=300)] = ""  # each word is in the sender, the subject or the queue id
    verdict: Literal["", "ham", "unsure", "spam", "unscanned"] = ""
    after: EntryId = 0
    before: EntryId = MAX_ID
    limit: Annotated[int, msgspec.Meta(ge=1, le=500)] = 50
