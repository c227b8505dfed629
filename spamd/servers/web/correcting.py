"""A person's word on an entry of the history, and taking it back. These block, and raise SpamdError."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from spamd.config import Config
from spamd.errors import SpamdError, StoreError
from spamd.history.entry import Entry, Undo
from spamd.learning.fingerprints import fingerprint
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.storage import reporting
from spamd.verdict import Label

ORIGIN = "web"


def correct(config: Config, entry: Entry, label: Label) -> Undo:
    """The label is learnt even if IMAP mail cannot be moved."""
    assert entry.message
    with closing(Store.for_writing(_state_dir(config, entry))) as store, reporting(store.name):
        earlier = store.get(fingerprint(entry.message))
        learn(store, [entry.message], label, ORIGIN)
    undo = Undo(earlier.label, earlier.imported, earlier.origin) if earlier else Undo()
    if entry.undo and earlier:
        undo = entry.undo
    if entry.front_end != "imap":
        return undo
    from spamd.imap.refiling import refile

    try:
        home, folder = refile(config, entry.queue_id, label)
    except SpamdError as error:
        return replace(undo, problem=str(error))
    return replace(undo, home=undo.home or home, folder=folder, problem="")


def take_back(config: Config, entry: Entry) -> None:
    """Restore the label and the folder. A label that was given elsewhere is only forgotten."""
    assert entry.message
    undo = entry.undo or Undo()
    if undo.folder != undo.home:
        from spamd.imap.refiling import Refiled, put_back

        put_back(config, entry.queue_id, Refiled(undo.home, undo.folder))
    with closing(Store.for_writing(_state_dir(config, entry))) as store:
        learn(store, [entry.message], None, ORIGIN)  # first, since an imported label never replaces a person's
        if undo.label:
            learn(store, [entry.message], undo.label, undo.origin, undo.imported)


def labels(config: Config, entries: Iterable[Entry]) -> dict[int, Label]:
    """By id, as the corrections have them now, wherever they were given. An unreadable store has none."""
    by_store: defaultdict[Path, dict[int, bytes]] = defaultdict(dict)
    for entry in entries:
        if entry.message:
            by_store[_state_dir(config, entry)][entry.id] = fingerprint(entry.message)
    found: dict[int, Label] = {}
    for folder, fingerprints in by_store.items():
        with suppress(StoreError), reporting(folder):
            if store := Store.for_reading(folder):
                with closing(store):
                    found |= {number: label for number, key in fingerprints.items() if (label := store.label(key))}
    return found


def _state_dir(config: Config, entry: Entry) -> Path:
    """An IMAP account may have corrections of its own."""
    if entry.front_end != "imap":
        return config.state
    from spamd.imap.refiling import account_of

    account = account_of(config, entry.queue_id)
    return (account and account.state_dir) or config.state
