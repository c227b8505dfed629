import time

import pytest

from spamd.errors import MissingInputError
from spamd.imap.refiling import refile, undo
from tests.imap.helpers import ham, on_every_server, spam


def run_undo(home, since=0, until=float("inf"), **options):
    return undo(home.config, home.config.imap[0], since, until, **options)


@on_every_server
def test_undo_puts_back_a_period_for_good(watched, mailbox):
    mails, times = [spam(), spam(), spam()], []
    for raw in mails:
        times.append(time.time())
        mailbox.deliver(raw)
        watched.once()
    mailbox.deliver(foreign := spam(), "Junk")
    assert len(run_undo(watched, times[1], times[2], dry_run=True)) == 1
    assert mailbox.messages() == []
    assert len(run_undo(watched, times[1], times[2])) == 1
    watched.once(since=0)
    assert (mailbox.messages(), watched.labels()) == ([mails[1]], [])
    assert len(run_undo(watched)) == 2
    assert run_undo(watched) == []
    watched.once(since=0)
    assert (sorted(mailbox.messages()), mailbox.messages("Junk"), watched.labels()) == (sorted(mails), [foreign], [])


def test_undo_respects_what_the_user_has_done_since(watched, mailbox):
    mailbox.client.multiappend("INBOX", [trashed := spam(), confirmed := spam()])
    watched.once()
    mailbox.move(trashed, "Junk", "Trash")
    for source, target in [("Junk", "INBOX"), ("INBOX", "Junk")]:
        mailbox.move(confirmed, source, target)
        watched.once()
    assert (run_undo(watched), mailbox.messages()) == ([], [])


@on_every_server
def test_a_reference_follows_its_message_to_and_from_junk(watched, mailbox):
    mailbox.deliver(raw := ham())
    watched.once()
    reference = watched.outcomes[0].envelope.queue_id
    for label, folder, other in [("spam", "Junk", "INBOX")] * 2 + [("ham", "INBOX", "Junk"), ("spam", "Junk", "INBOX")]:
        assert refile(watched.config, reference, label).folder == folder
        assert (mailbox.messages(folder), mailbox.messages(other), watched.labels()) == ([raw], [], [label])
    watched.once()
    assert (mailbox.messages("Junk"), watched.labels()) == ([raw], ["spam"])


def test_refiling_beside_a_running_watcher(watched, mailbox):
    mailbox.deliver(raw := spam())
    with watched.watching():
        refile(watched.config, watched.outcomes[0].envelope.queue_id, "ham")
    watched.once()
    assert (mailbox.messages(), watched.labels()) == ([raw], ["ham"])


def test_a_reference_to_nothing_is_refused(watched, mailbox):
    mailbox.deliver(raw := spam())
    watched.once()
    mailbox.move(raw, "Junk", "Trash")
    reference = watched.outcomes[0].envelope.queue_id
    for wrong in (reference, reference[:-1] + "x", "4Xk2"):
        with pytest.raises(MissingInputError):
            refile(watched.config, wrong, "ham")
