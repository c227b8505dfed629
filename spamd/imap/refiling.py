"""Moving mail because a person asks: `spamd imap undo`, and one message at a time from another process."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from spamd.config import Config
from spamd.config.imap import Account
from spamd.errors import MissingInputError, UnavailableError
from spamd.imap.connection import Connection, connect
from spamd.imap.download import download
from spamd.imap.folders import INBOX, Folders
from spamd.imap.journal import Journal, account_id
from spamd.imap.moving import Mover
from spamd.imap.summaries import summarise
from spamd.imap.teaching import Teacher
from spamd.imap.tracking import NOTED_MESSAGES
from spamd.learning.fingerprints import fingerprint
from spamd.mail.message import Message
from spamd.verdict import Label


class Refiled(NamedTuple):
    home: str  # the folder that the message was in
    folder: str  # the one that it is in now


def reference(account: Account, key: bytes) -> str:
    """Names a message in whichever folder it is, across restarts. It is the `queue_id` of the message's Envelope."""
    return f"{account_id(account)}/{key.hex()}"


def account_of(config: Config, message_reference: str) -> Account | None:
    named = message_reference.partition("/")[0]
    return next((account for account in config.imap if account_id(account) == named), None)


def refile(config: Config, message_reference: str, label: Label) -> Refiled:
    """Move a judged message to Junk (spam) or from Junk to the Inbox (ham), and teach its account that label.

    Blocks, and is safe beside a running watcher. Raises SpamdError.
    """
    account, key = _resolve(config, message_reference)
    with _refiling(config, account, dry_run=False) as refiler:
        folders = refiler.folders
        target = folders.junk if label == "spam" else INBOX
        if target is None:
            raise UnavailableError(f"{account.title} has no Junk folder")
        junk, others = folders.having("junk"), folders.having("inbox", "archive", "other", "all")
        for folder in junk + others if label == "spam" else others + junk:  # first where it need not move from
            stays = (folder in junk) == (label == "spam")
            if messages := refiler.bring({key}, folder, None if stays else target):
                refiler.journal.set_status(key, "junk" if label == "spam" else "kept")
                Teacher(config, account).label(messages[:1], label)
                return Refiled(folder, folder if stays else target)
    raise MissingInputError("that message is no longer in the mailbox")


def put_back(config: Config, message_reference: str, refiled: Refiled) -> None:
    """Reverse the move that `refile` made, unless the message has gone elsewhere since. That teaches nothing."""
    account, key = _resolve(config, message_reference)
    with _refiling(config, account, dry_run=False) as refiler:
        if all(folder in refiler.folders.roles for folder in refiled):
            refiler.bring({key}, refiled.folder, refiled.home)


def undo(config: Config, account: Account, since: float, until: float, dry_run: bool = False) -> list[Message]:
    """Put back what spamd moved in a period and is still where spamd put it. That teaches nothing."""
    with _refiling(config, account, dry_run) as refiler:
        routes: dict[tuple[str, str], set[bytes]] = defaultdict(set)
        for move in refiler.journal.own_moves(since, until):
            if move.route.target in refiler.folders.roles:
                routes[move.route.target, move.route.source].add(move.key)
        return [
            message
            for (folder, home), keys in routes.items()
            for message in refiler.bring(keys, folder, None if dry_run else home)
        ]


def _resolve(config: Config, message_reference: str) -> tuple[Account, bytes]:
    account, hex_key = account_of(config, message_reference), message_reference.partition("/")[2]
    if account is None or not re.fullmatch("[0-9a-f]{32}", hex_key):
        raise MissingInputError("that message belongs to none of the configured IMAP accounts")
    return account, bytes.fromhex(hex_key)


class _Refiler:
    def __init__(self, connection: Connection, journal: Journal, folders: Folders) -> None:
        self._connection, self.journal, self.folders = connection, journal, folders
        self.mover = Mover(connection, journal, folders)

    def bring(self, keys: set[bytes], folder: str, target: str | None) -> list[Message]:
        """Those of the messages that were in `folder`, and are now in `target` if there is one."""
        mark, cursor = self._connection.open(folder), self.journal.cursors().get(folder)
        if cursor and cursor.mark.validity == mark.validity:
            noted = self.journal.places(keys).get(folder, {})
            uids = sorted({*noted, *self._connection.search_between(cursor.mark.next_uid, mark)})
        else:
            uids = self._connection.search(newest=NOTED_MESSAGES)
        headings = self.journal.headings(keys)
        candidates = [summary for summary in summarise(self._connection, uids) if summary.heading in headings]
        found, messages = {}, {}
        for summary, _, _, message in download(self._connection, candidates):
            if (known := self.journal.recognise(summary, fingerprint(message))) and known.key in keys:
                found[summary.uid], messages[summary.uid] = known.key, message
        done = self.mover.move(found, folder, mark.validity, target, "request") if target else set(found)
        if target and found.keys() - done and self.mover.problem:
            raise UnavailableError(self.mover.problem)
        return [messages[uid] for uid in sorted(done)]


@contextmanager
def _refiling(config: Config, account: Account, dry_run: bool) -> Iterator[_Refiler]:
    with closing(Journal(config, account, scratch=dry_run)) as journal, connect(account) as connection, journal.turn():
        refiler = _Refiler(connection, journal, connection.folders(account))
        if not dry_run:
            refiler.mover.resume()
        yield refiler
