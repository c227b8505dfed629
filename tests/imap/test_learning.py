import shutil

import pytest

from spamd.imap.importing import import_account
from tests.imap.helpers import days_ago, ham, on_every_server, scoring, spam
from tests.support.mail import make_message
from tests.support.processes import wait_until

by_every_method = pytest.mark.parametrize("method", ["MOVE", "COPY", "APPEND"])


def arrive(home, mailbox, raw, folder="INBOX"):
    mailbox.deliver(raw, folder)
    home.once()
    return raw


@by_every_method
def test_a_move_into_junk_teaches_spam(watched, mailbox, method):
    mailbox.move(arrive(watched, mailbox, ham()), "INBOX", "Junk", method)
    watched.once()
    assert [(one.label, one.imported) for one in watched.corrections()] == [("spam", False)]


@by_every_method
@pytest.mark.parametrize("target", ["INBOX", "Archive", "Made just now"])
def test_a_move_out_of_junk_teaches_ham(watched, mailbox, method, target):
    raw = arrive(watched, mailbox, spam())
    if not mailbox.client.folder_exists(target):
        mailbox.client.create_folder(target)
    mailbox.move(raw, "Junk", target, method)
    watched.once()
    assert (watched.labels(), mailbox.messages("Junk"), len(mailbox.messages(target))) == (["ham"], [], 1)


@on_every_server
def test_a_rescued_message_is_never_moved_again_even_if_the_lesson_is_lost(watched, mailbox):
    mailbox.move(arrive(watched, mailbox, spam()), "Junk", "INBOX", "APPEND")
    watched.once()
    assert watched.labels() == ["ham"]
    for path in watched.state.glob("corrections*"):
        path.unlink()
    (rescued,) = mailbox.messages()
    mailbox.move(rescued, "INBOX", "Archive")
    mailbox.move(rescued, "Archive", "INBOX")
    watched.once(since=0)
    assert mailbox.messages() == [rescued]


def test_a_rescued_message_stays_even_if_all_state_is_lost(watched, mailbox):
    mailbox.move(raw := arrive(watched, mailbox, spam()), "Junk", "INBOX")
    shutil.rmtree(watched.state)
    watched.once(since=0)
    assert mailbox.messages() == [raw]


def test_half_a_rescue_is_neither_undone_nor_learnt(watched, mailbox):
    raw = arrive(watched, mailbox, spam())
    arrive(watched, mailbox, raw)
    assert (mailbox.messages(), watched.labels()) == ([raw], [])
    mailbox.client.delete_messages([mailbox.uid(raw, "Junk")])
    watched.once()
    assert (mailbox.messages(), watched.labels()) == ([raw], ["ham"])


@pytest.mark.parametrize("seen_together", [True, False])
def test_a_rules_second_copy_is_no_rescue(watched, mailbox, monkeypatch, seen_together):
    mailbox.deliver(raw := spam())
    if not seen_together:
        watched.once()
    arrive(watched, mailbox, raw, "Archive")
    assert mailbox.messages("Junk") == [raw]
    monkeypatch.setattr("spamd.imap.tracking.COPY_SECONDS", 0)
    mailbox.move(raw, "Junk", "Trash")
    watched.once()
    assert watched.labels() == []


def test_a_running_watcher_learns_from_both_directions(watched, mailbox):
    mailbox.deliver(raw := ham())
    with watched.configure(mailbox.account(poll_seconds=0.1)).watching():
        for source, target, label in [("INBOX", "Junk", "spam"), ("Junk", "Archive", "ham")]:
            mailbox.move(raw, source, target, "COPY")
            wait_until(lambda label=label: watched.labels() == [label], 20)


def test_the_last_move_wins(watched, mailbox):
    raw = arrive(watched, mailbox, spam())
    for source, target, label in [("Junk", "INBOX", "ham"), ("INBOX", "Junk", "spam"), ("Junk", "Archive", "ham")]:
        mailbox.move(raw, source, target)
        watched.once()
        assert watched.labels() == [label]


def test_moves_of_mail_from_before_the_first_run_teach_too(home, mailbox):
    mails = [(ham(), "INBOX", 0), (ham(), "Archive", 0), (ham(), "Archive", 30), (spam(), "Junk", 30)]
    for raw, folder, age in mails:
        mailbox.deliver(raw, folder, when=days_ago(age))
    home.configure(mailbox.account()).once()
    for raw, folder, _ in mails:
        mailbox.move(raw, folder, "INBOX" if folder == "Junk" else "Junk")
    home.once()
    assert home.labels() == ["spam", "spam", "spam", "ham"]


def test_what_is_not_the_users_verdict_teaches_nothing(watched, mailbox):
    for name in ("Junk.Old", "Trash.Old"):
        mailbox.client.create_folder(name)
    own = [arrive(watched, mailbox, spam()) for _ in range(4)]
    delivered = arrive(watched, mailbox, ham(), "Junk")
    for raw, target in zip(own, ["Trash", "Trash.Old", "Junk.Old"], strict=False):
        mailbox.move(raw, "Junk", target)
    watched.once()
    mailbox.client.delete_messages([mailbox.uid(own[3], "Junk"), mailbox.uid(delivered, "Junk")])
    mailbox.client.expunge()
    watched.once()
    mailbox.client.rename_folder("Junk.Old", "Specimens")
    watched.once()
    assert watched.labels() == []


def test_another_delivery_or_a_repeated_header_is_no_rescue(watched, mailbox):
    first = arrive(watched, mailbox, spam(body="First text.", Received="by mx id 1"))
    mailbox.move(first, "Junk", "Trash")
    again = arrive(watched, mailbox, first.replace(b"mx id 1", b"mx id 2"))
    forged = arrive(watched, mailbox, first.replace(b"First text.", b"Other text."))
    assert (mailbox.messages("Junk"), watched.labels()) == ([again, forged], [])


def test_sent_mail_teaches_correspondents(watched, mailbox):
    mailbox.deliver(make_message(sender="me@example.org", To="friend@example.net"), "Sent")
    raw = arrive(watched, mailbox, scoring(8, sender="friend@example.net"))
    assert mailbox.messages() == [raw]
    assert "KNOWN_CORRESPONDENT" in [reason.name for reason in watched.outcomes[0].decision.verdict.reasons]


def test_an_account_can_keep_its_own_corrections(home, mailbox, tmp_path):
    home.configure(mailbox.account(state_dir="own")).once()
    mailbox.move(arrive(home, mailbox, ham(sender="pest@example.net")), "INBOX", "Junk")
    raw = arrive(home, mailbox, scoring(5, sender="pest@example.net"))
    assert raw in mailbox.messages("Junk")
    assert (len(home.corrections(tmp_path / "own")), home.state.exists()) == (1, False)
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "own").iterdir()} == {0o600}


def test_a_damaged_store_costs_the_lesson_but_not_the_filtering(watched, mailbox):
    (watched.state / "corrections.sqlite").write_bytes(b"not a database" * 100)
    mailbox.move(rescued := arrive(watched, mailbox, spam()), "Junk", "INBOX")
    junk = arrive(watched, mailbox, spam())
    assert (mailbox.messages(), mailbox.messages("Junk")) == ([rescued], [junk])


def run_import(home, limit=100):
    return import_account(home.config, home.config.imap[0], home.model, limit)


def test_import_skips_unread_mail_and_own_moves(watched, mailbox):
    arrive(watched, mailbox, spam())
    mailbox.deliver(ham(body="unread"))
    mailbox.deliver(ham(body="read"), flags=[r"\Seen"])
    mailbox.deliver(ham(body="archived"), "Archive")
    mailbox.deliver(ham(body="junked"), "Junk")
    mailbox.deliver(ham(body="trashed"), "Trash")
    mailbox.deliver(make_message(), "Sent")
    assert run_import(watched).sent == 1
    learnt = {(one.message.text, one.label, one.imported) for one in watched.corrections()}
    assert learnt == {("read", "ham", True), ("archived", "ham", True), ("junked", "spam", True)}


def test_imports_are_capped_together_and_keep_the_newest(watched, mailbox):
    for age in (6, 5, 4, 3, 2, 1):
        mailbox.deliver(ham(body=f"age {age}"), "Archive", when=days_ago(age))
        if age in (3, 1):
            run_import(watched, limit=3)
    assert {one.message.text for one in watched.corrections()} == {"age 3", "age 2", "age 1"}


def test_the_trial_holds_out_the_newest_part(watched, mailbox):
    for age in range(10, 0, -1):
        mailbox.deliver(scoring(6, sender="pest@example.net"), "Junk", when=days_ago(age))
    for age in range(5, 0, -1):
        mailbox.deliver(scoring(30 if age == 1 else 0), "Archive", when=days_ago(age))
    trial = run_import(watched).trial
    assert trial == ({"spam": 2, "ham": 1}, {"ham": 1}, {"spam": 2, "ham": 1})
    assert len(watched.corrections()) == 15
