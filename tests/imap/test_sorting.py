import time

import pytest

from spamd.imap.checks import check_account
from spamd.imap.connection import Connection
from tests.imap.helpers import assert_harmless, days_ago, ham, on_every_server, scoring, spam
from tests.support.dovecot import private_dovecot


@on_every_server
def test_spam_moves_and_nothing_else_changes(watched, mailbox):
    junk, wanted, doomed = spam(), ham(), ham()
    mailbox.deliver(doomed, flags=[r"\Deleted"])
    mailbox.deliver(junk)
    mailbox.deliver(wanted)
    watched.once()
    assert list(mailbox.fetch("Junk").values()) == [(junk, {"SpamdMoved"})]
    assert mailbox.messages() == [wanted]
    assert (mailbox.flags(wanted), mailbox.flags(doomed)) == (set(), {r"\Deleted"})
    offers = mailbox.client.has_capability
    expected = ["MOVE"] if offers("MOVE") else ["COPY", "EXPUNGE"] if offers("UIDPLUS") else ["COPY"]
    verbs = [command.split()[1] for command in mailbox.commands() if command.startswith("UID ")]
    assert [verb for verb in verbs if verb in ("MOVE", "COPY", "EXPUNGE")] == expected


def test_moving_has_its_own_threshold(watched, mailbox):
    mails = {score: scoring(score) for score in (2.9, 3, 6.9, 7)}
    for raw in mails.values():
        mailbox.deliver(raw)
    watched.once()
    assert mailbox.messages("Junk") == [mails[7]]
    assert [flags for _, flags in mailbox.fetch().values()] == [set(), {"SpamdUnsure"}, {"SpamdUnsure"}]


@pytest.mark.parametrize("flag", [r"\Answered", r"\Flagged"])
def test_mail_that_the_user_cares_for_stays(watched, mailbox, flag):
    mailbox.deliver(raw := spam(), flags=[flag])
    watched.once()
    assert list(mailbox.fetch().values()) == [(raw, {flag})]


def test_mail_that_is_flagged_while_it_is_judged_stays(watched, mailbox):
    mailbox.deliver(raw := spam())
    judge = watched.model.judge

    def flag_and_judge(*arguments):
        mailbox.client.add_flags([mailbox.uid(raw)], [r"\Flagged"])
        return judge(*arguments)

    watched.model.judge = flag_and_judge
    watched.once()
    assert list(mailbox.fetch().values()) == [(raw, {r"\Flagged"})]


def test_earlier_mail_is_left_alone_until_since_asks_for_it(home, mailbox):
    there, dated, ancient = spam(), spam(), spam()
    mailbox.deliver(there)
    mailbox.deliver(ancient, when=days_ago(3.1))
    home.configure(mailbox.account()).once()
    mailbox.deliver(dated, when=days_ago(0.01))
    home.once()
    assert mailbox.messages() == [there, ancient, dated]
    home.once(since=time.time() - 3 * 86_400)
    assert (mailbox.messages(), mailbox.messages("Junk")) == ([ancient], [there, dated])
    home.once()
    assert home.labels() == []


def test_identical_messages_in_a_backlog_all_move(watched, mailbox):
    mailbox.client.multiappend("INBOX", [spam()] * 60)
    watched.once()
    watched.once()
    assert (mailbox.count("Junk"), mailbox.messages(), watched.labels()) == (60, [], [])


def test_with_moving_off_spam_gets_a_keyword(watched, mailbox):
    watched.configure(mailbox.account(move=False))
    mailbox.deliver(raw := spam())
    watched.once()
    assert mailbox.flags(raw) == {"$Junk"}


def test_without_a_junk_folder_spam_gets_a_keyword_and_spamd_says_so(home):
    with private_dovecot(folders={}) as server:
        mailbox = server.new_mailbox()
        with home.configure(mailbox.account()).watching() as watchers:
            assert "no Junk folder" in watchers.states()[0].detail
        assert "no Junk folder" in check_account(home.config.imap[0])
        mailbox.deliver(raw := spam())
        home.once()
        assert mailbox.flags(raw) == {"$Junk"}
        assert [name for _, _, name in mailbox.client.list_folders()] == ["INBOX"]


def test_a_non_ascii_junk_folder_under_a_prefix(home):
    with private_dovecot(folders={"Курьёзы & Müll": r"\Junk"}, prefix="INBOX.") as server:
        mailbox, junk = server.new_mailbox(), "INBOX.Курьёзы & Müll"
        home.configure(mailbox.account()).once()
        mailbox.deliver(raw := spam())
        home.once()
        assert mailbox.messages(junk) == [raw]
        mailbox.move(raw, junk, "INBOX")
        home.once()
        assert (mailbox.messages(), home.labels()) == ([raw], ["ham"])
        assert_harmless(mailbox)


@on_every_server
def test_wanted_mail_is_filed_by_category_once(watched, mailbox):
    mailbox.client.create_folder("Bills")
    watched.configure(mailbox.account(categories={"bill": "Bills"}))
    bill, other, unsure, junk = ham(category="bill"), ham(), scoring(4, "bill"), spam(category="bill")
    mailbox.client.multiappend("INBOX", [bill, other, unsure, junk])
    watched.once()
    assert [mailbox.messages(name) for name in ("INBOX", "Bills", "Junk")] == [[other, unsure], [bill], [junk]]
    mailbox.move(bill, "Bills", "INBOX")
    watched.once()
    assert (mailbox.messages("Bills"), watched.labels()) == ([], [])


def test_a_failed_scan_leaves_that_message_and_goes_on(watched, mailbox):
    mailbox.client.multiappend("INBOX", [unscannable := scoring("nothing"), junk := spam()])
    watched.once()
    assert (mailbox.messages(), mailbox.messages("Junk")) == ([unscannable], [junk])
    assert sorted(outcome.decision.action for outcome in watched.outcomes) == ["move", "unscanned"]


def test_a_folder_too_large_for_one_search_is_read_in_windows(watched, mailbox, monkeypatch):
    monkeypatch.setattr("spamd.imap.connection.SEARCH_WINDOW_MESSAGES", 3)
    mailbox.client.multiappend("INBOX", mails := [spam() for _ in range(10)])
    watched.once()
    assert mailbox.messages("Junk") == mails


@pytest.mark.parametrize("step", range(6))
def test_a_message_may_vanish_at_any_step(watched, mailbox, monkeypatch, step):
    mailbox.client.multiappend("INBOX", [fleeting := spam(), lasting := spam()])
    call, calls = Connection._call, []

    def vanish_first(connection, method, *arguments, **keywords):
        if method in ("search", "fetch", "add_flags", "move"):
            if len(calls) == step:
                mailbox.move(fleeting, "INBOX", "Trash")
            calls.append(method)
        return call(connection, method, *arguments, **keywords)

    monkeypatch.setattr(Connection, "_call", vanish_first)
    watched.try_once()
    watched.once()
    assert len(calls) > step
    assert [mailbox.messages(name) for name in ("INBOX", "Junk", "Trash")] == [[], [lasting], [fleeting]]
    assert watched.labels() == []
