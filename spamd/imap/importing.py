"""`spamd imap learn`: weak labels from the folders that mail already lies in, and a test of what they bring."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from spamd.config import Config
from spamd.config.imap import Account
from spamd.imap.connection import Connection, connect
from spamd.imap.download import download
from spamd.imap.folders import Folders
from spamd.imap.journal import Journal, state_dir
from spamd.imap.summaries import MOVED_KEYWORD, SPAM_KEYWORD, Summary, read_headers, summarise
from spamd.imap.teaching import origin
from spamd.learning.contacts import SentMail, learn_sent, read_sent
from spamd.learning.fingerprints import fingerprint
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.mail.message import Message
from spamd.model.loading import Model
from spamd.scanner import Scanner
from spamd.terminal import progress
from spamd.verdict import Label

HELD_OUT_SHARE = 0.2

Examples = dict[Label, list[tuple[float, Message]]]  # with their times, oldest first


class Trial(NamedTuple):
    """How many of the newest messages reach the score for moving, without and with what the older ones teach."""

    held_out: Counter[Label]
    moved_before: Counter[Label]
    moved_after: Counter[Label]


class Imported(NamedTuple):
    labels: Counter[Label]
    sent: int
    trial: Trial
    store: str


def import_account(config: Config, account: Account, model: Model, limit: int) -> Imported:
    """Learn the newest `limit` of each label, and keep no more than that of all imports together. Changes no mail."""
    with closing(Journal(config, account, scratch=True)) as journal, connect(account) as connection:
        folders = connection.folders(account)
        sent, sent_headings = _read_sent(connection, folders, limit)
        reader = _Reader(connection, folders, journal, sent_headings, limit)
        examples: Examples = {
            "spam": reader.read(folders.having("junk")),
            "ham": reader.read(folders.having("inbox", "archive", "all")),
        }
    trial = _try_out(config, account, model, examples, sent)
    with closing(Store.for_writing(state_dir(config, account))) as store:
        _teach(store, account, examples, [mail for _, mail in sent])
        _forget_surplus(store, account, examples, limit)
    return Imported(Counter({label: len(timed) for label, timed in examples.items()}), len(sent), trial, store.name)


class _Reader:
    def __init__(
        self, connection: Connection, folders: Folders, journal: Journal, sent_headings: set[bytes], limit: int
    ) -> None:
        self._connection, self._folders, self._journal = connection, folders, journal
        self._sent_headings, self._limit = sent_headings, limit
        self._own_moves = {move.key for move in journal.own_moves() if move.route.reason == "spam"}

    def read(self, names: Sequence[str]) -> list[tuple[float, Message]]:
        """The newest messages of these folders together, each once."""
        listed = [(name, summary) for name in names for summary in self._list(name)]
        newest = sorted(listed, key=lambda entry: entry[1].time)[-self._limit :]
        found = {}
        for name in names:
            if summaries := [summary for folder, summary in newest if folder == name]:
                self._connection.open(name)
                bar = progress(summaries, f"reading {name}")  # the list gives the bar its length
                for _, mail in zip(bar, download(self._connection, summaries), strict=False):
                    found[fingerprint(mail.message)] = mail.summary.time, mail.message
        return sorted(found.values(), key=lambda timed: timed[0])

    def _list(self, name: str) -> list[Summary]:
        role = self._folders.roles[name]
        self._connection.open(name)
        # Unread mail has had nobody's approval, and Gmail's All Mail includes the Inbox.
        uids = self._connection.search("SEEN UNDRAFT" if role in ("inbox", "all") else "ALL", self._limit)
        summaries = progress(summarise(self._connection, uids), f"listing {name}")
        if role == "junk":
            return [summary for summary in summaries if not self._is_own_move(summary)]
        return [
            summary
            for summary in summaries
            if not summary.has(SPAM_KEYWORD) and summary.heading not in self._sent_headings
        ]

    def _is_own_move(self, summary: Summary) -> bool:
        known = self._journal.recognise(summary)
        return summary.has(MOVED_KEYWORD) or (known is not None and known.key in self._own_moves)


def _read_sent(connection: Connection, folders: Folders, limit: int) -> tuple[list[tuple[float, SentMail]], set[bytes]]:
    sent, headings = [], set()
    for name in folders.having("sent"):
        connection.open(name)
        summaries = {summary.uid: summary for summary in summarise(connection, connection.search(newest=limit))}
        headings |= {summary.heading for summary in summaries.values()}
        for uid, head in progress(read_headers(connection, list(summaries)), f"reading {name}"):
            sent.append((summaries[uid].time, read_sent(head)))
    return sent, headings


def _teach(store: Store, account: Account, examples: Examples, sent: list[SentMail]) -> None:
    # Ham last: a message that lies both in Junk and outside it counts as wanted.
    for label in sorted(examples, reverse=True):
        learn(store, (message for _, message in examples[label]), label, origin(account), imported=True)
    learn_sent(store, sent)


def _forget_surplus(store: Store, account: Account, examples: Examples, limit: int) -> None:
    """Earlier imports fill whatever room this one leaves: the provider may have emptied Junk since."""
    imports = [old for old in store.corrections() if old.imported and old.origin == origin(account)]
    for label, timed in examples.items():
        current = {fingerprint(message) for _, message in timed}
        ranked = sorted((old for old in imports if old.label == label), key=lambda old: old.fingerprint in current)
        learn(store, [old.message for old in ranked[:-limit]], None, origin(account), imported=True)


def _try_out(
    config: Config, account: Account, model: Model, examples: Examples, sent: list[tuple[float, SentMail]]
) -> Trial:
    older: Examples = {}
    newer: Examples = {}
    for label, timed in examples.items():
        cut = len(timed) - int(len(timed) * HELD_OUT_SHARE)
        older[label], newer[label] = timed[:cut], timed[cut:]
    # An answer to a held-out message would give its label away.
    first_held_out = min((timed[0][0] for timed in newer.values() if timed), default=0.0)

    def moved(store: Store) -> Counter[Label]:
        scan = Scanner(config, model, store).scan
        return Counter(label for label in newer for _, mail in newer[label] if scan(mail).score >= account.move_at)

    with closing(Store.in_memory()) as store:
        before = moved(store)
        _teach(store, account, older, [mail for when, mail in sent if when < first_held_out])
        return Trial(Counter({label: len(timed) for label, timed in newer.items()}), before, moved(store))
