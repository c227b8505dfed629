"""Passing what an account teaches on to its corrections store."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from spamd.config import Config
from spamd.config.imap import Account
from spamd.errors import StoreError
from spamd.imap.journal import state_dir
from spamd.learning.contacts import learn_sent, read_sent
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.log import log
from spamd.mail.message import Message
from spamd.verdict import Label


def origin(account: Account) -> str:
    return f"imap {account.title}"


class Teacher:
    """A store that cannot be written costs the lesson, never the filtering."""

    def __init__(self, config: Config, account: Account, dry_run: bool = False) -> None:
        self._config, self._account, self._dry_run = config, account, dry_run

    def label(self, messages: Sequence[Message], label: Label) -> None:
        if messages and self._write(lambda store: learn(store, messages, label, origin(self._account))):
            log.info("imap_learnt", account=self._account.title, label=label, messages=len(messages))

    def sent(self, heads: Iterable[bytes]) -> None:
        if sent := list(map(read_sent, heads)):
            self._write(lambda store: learn_sent(store, sent))

    def _write(self, change: Callable[[Store], object]) -> bool:
        if self._dry_run:
            return False
        try:
            with closing(Store.for_writing(state_dir(self._config, self._account))) as store:
                change(store)
        except StoreError as error:
            log.error("imap_not_learnt", account=self._account.title, problem=str(error))
            return False
        return True
