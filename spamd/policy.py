"""What a verdict, or the lack of one, does to a message. Every front end asks here."""

from functools import lru_cache
from typing import Literal
from urllib.parse import quote

import msgspec

from spamd import __version__
from spamd.config import Actions, Config
from spamd.mail.splice import Header
from spamd.verdict import SPAM_SCORE, Verdict, one_decimal

MAX_STARS = 50  # as SpamAssassin
NAMES_PER_LINE = 3
MAX_CATEGORY_CHARS = 80  # even percent-encoded, it fits the 998 bytes of a header line
REMEMBERED_NAME_LISTS = 1_024
REFUSAL = "550 5.7.1 Message refused as spam"


class Decision(msgspec.Struct, frozen=True):
    """Whatever the action, verdict headers that came with the message are removed."""

    action: Literal["tag", "hold", "refuse", "move", "skip", "unscanned"]
    verdict: Verdict | None = None
    headers: list[Header] = []  # to go on top, in this order
    subject_tag: str = ""
    own_id: str = ""  # incoming Authentication-Results that bear this id are removed too


SKIPPED = Decision("skip")  # mail from a logged-in sender
UNSCANNED = Decision("unscanned")  # any failure of ours: the mail goes on


def possible_actions(config: Config, front_end: str) -> Actions:
    """The configured actions, less those that this front end cannot carry out."""
    if front_end == "milter":
        return config.actions
    # Behind the queue, a refusal would become a bounce to a sender that spam has forged.
    can_refuse = front_end == "proxy" and config.proxy is not None and config.proxy.layout != "after_queue"
    refuse_at = config.actions.refuse_at if can_refuse else None
    return msgspec.structs.replace(config.actions, hold_at=None, refuse_at=refuse_at)


def decide(verdict: Verdict, actions: Actions) -> Decision:
    score = verdict.score
    return Decision(
        "refuse" if _reaches(score, actions.refuse_at) else "hold" if _reaches(score, actions.hold_at) else "tag",
        verdict,
        verdict_headers(verdict),
        actions.subject_tag if _reaches(score, actions.tag_subject_at) else "",
    )


def reason_names(verdict: Verdict) -> list[str]:
    return [reason.name for reason in verdict.reasons if reason.name != "BASE"]


def verdict_headers(verdict: Verdict) -> list[Header]:
    """SpamAssassin's headers, which existing Sieve rules and mail clients know. They hold no text from the mail."""
    is_spam = verdict.verdict == "spam"
    tests = _folded(*reason_names(verdict))
    status = f"{'Yes' if is_spam else 'No'}, score={one_decimal(verdict.score)} required={SPAM_SCORE}\n\ttests={tests}"
    headers = [("X-Spam-Flag", "YES")] if is_spam else []
    headers += [
        ("X-Spam-Status", status),
        ("X-Spam-Level", "*" * min(int(verdict.score), MAX_STARS)),
        ("X-Spam-Verdict", verdict.verdict),
        ("X-Spam-Checker-Version", f"spamd {__version__}"),
    ]
    if verdict.category and not is_spam:
        headers.append(("X-Spam-Category", quote(verdict.category[:MAX_CATEGORY_CHARS], safe=" /&+:")))
    return headers


def _reaches(score: float, threshold: float | None) -> bool:
    return threshold is not None and score >= threshold


@lru_cache(REMEMBERED_NAME_LISTS)
def _folded(*names: str) -> str:
    return ",\n\t".join(",".join(names[at : at + NAMES_PER_LINE]) for at in range(0, len(names), NAMES_PER_LINE))
