import itertools
import multiprocessing
import os
import select
import signal
import socket
import socketserver
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from spamd.imap.connection import Connection
from spamd.imap.journal import Journal
from spamd.imap.refiling import undo
from spamd.imap.watcher import Watcher
from spamd.imap.watching import Watchers
from tests.imap.helpers import Home, ham, on_every_server, spam
from tests.support.dovecot import FOLDERS, private_dovecot
from tests.support.processes import HOST, free_port, wait_until

CHANGES = ("add_flags", "move", "copy", "delete_messages", "uid_expunge")


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("spamd.imap.watcher.RETRY_SECONDS", (0.05, 0.2))


def killed(work, should_die):
    """Whether `work`, in a process of its own, got SIGKILL just before or after a command that changes mail."""

    def run():
        call = Connection._call

        def deadly_call(connection, method, *arguments, **keywords):
            if method in CHANGES and should_die(f"before {method}"):
                os.kill(os.getpid(), signal.SIGKILL)
            result = call(connection, method, *arguments, **keywords)
            if method in CHANGES and should_die(f"after {method}"):
                os.kill(os.getpid(), signal.SIGKILL)
            return result

        Connection._call = deadly_call
        work()

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    process.join(60)
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def at_step(step):
    steps = itertools.count()
    return lambda _: next(steps) == step


def assert_sorted(mailbox, inbox, junk):
    assert (sorted(mailbox.messages()), sorted(mailbox.messages("Junk"))) == (sorted(inbox), sorted(junk))


@on_every_server
def test_kill_at_every_step_of_a_move_and_of_its_undoing(watched, mailbox):
    wanted, junk = [], []
    for step in itertools.count():
        wanted.append(ham())
        junk += [spam(), *[spam()] * 2]
        mailbox.client.multiappend("INBOX", [wanted[-1], *junk[-3:]])
        died = killed(watched.once, at_step(step))
        watched.once()
        assert_sorted(mailbox, wanted, junk)
        killed(lambda: undo(watched.config, watched.config.imap[0], 0, float("inf")), at_step(step))
        watched.once()
        wanted, junk = wanted + junk, []
        assert_sorted(mailbox, wanted, junk)
        if not died:
            break
    assert step >= 4
    assert watched.labels() == []
    if mailbox.client.has_capability("UIDPLUS"):
        assert mailbox.count("INBOX") == len(wanted)


@pytest.mark.parametrize("mailbox", ["dovecot_without_move"], indirect=True)
def test_a_half_moved_message_that_the_user_then_flags_stays_and_is_not_doubled(watched, mailbox):
    mailbox.deliver(raw := spam())
    assert killed(watched.once, "after copy".__eq__)
    mailbox.client.add_flags([mailbox.uid(raw)], [r"\Flagged"])
    watched.once()
    assert_sorted(mailbox, [raw], [])


@pytest.mark.parametrize("mailbox", ["dovecot_without_move"], indirect=True)
def test_a_look_alike_in_junk_is_not_taken_for_the_copy(watched, mailbox):
    mailbox.deliver(raw := spam(body="One text."))
    assert killed(watched.once, "before copy".__eq__)
    mailbox.deliver(look_alike := raw.replace(b"One text.", b"Two text."), "Junk")
    watched.once()
    assert_sorted(mailbox, [], [raw, look_alike])


@on_every_server
def test_two_watchers_share_the_work(watched, mailbox):
    mailbox.client.multiappend("INBOX", junk := [spam() for _ in range(120)])
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: watched.once(), range(2)))
    assert_sorted(mailbox, [], junk)
    assert (len(watched.outcomes), watched.labels()) == (120, [])


def test_a_watcher_with_other_state_does_not_learn_from_this_one(watched, mailbox, tmp_path_factory):
    other = Home(tmp_path_factory.mktemp("other")).configure(mailbox.account(move_at=50))
    other.once()
    mailbox.deliver(raw := spam())
    for home in (other, watched, other):
        home.once()
    assert (mailbox.messages("Junk"), other.labels()) == ([raw], [])


def set_uidvalidity(mailbox, folder):
    update = ["mailbox", "update", "-u", mailbox.user, "--uid-validity", "7", folder]
    subprocess.run(["doveadm", "-c", mailbox.server.folder / "dovecot.conf", *update], check=True)


def test_a_new_uidvalidity_is_a_new_baseline(watched, mailbox):
    mailbox.client.multiappend("INBOX", [wanted := ham(), moved := spam()])
    watched.once()
    mailbox.deliver(unjudged := spam())
    mailbox.deliver(foreign := ham(), "Junk")
    for folder in ("INBOX", "Junk"):
        set_uidvalidity(mailbox, folder)
    mailbox.log_in()
    watched.once()
    mailbox.deliver(later := spam())
    watched.once()
    assert_sorted(mailbox, [wanted, unjudged], [moved, foreign, later])
    assert watched.labels() == []
    assert len(undo(watched.config, watched.config.imap[0], 0, float("inf"))) == 2


def test_a_new_uidvalidity_under_a_running_watcher(home, mailbox):
    mailbox.deliver(earlier := spam())
    with home.configure(mailbox.account(poll_seconds=0.05)).watching():
        set_uidvalidity(mailbox, "INBOX")
        mailbox.log_in()
        with closing(Journal(home.config, home.config.imap[0])) as journal:
            wait_until(lambda: journal.cursors()["INBOX"].mark.validity == 7, 20)
        deliver_and_await(mailbox)
    assert mailbox.messages() == [earlier]


def test_a_refused_move_is_tried_again_and_an_unreadable_folder_is_passed_over(home):
    with private_dovecot("mail_plugins = acl\nplugin {\n  acl = vfile\n  acl_cache_secs = 0\n}", FOLDERS) as server:
        mailbox = server.new_mailbox()
        mailbox.client.select_folder("Junk")
        home.configure(mailbox.account()).once()
        rights = mailbox.maildir / ".Junk/dovecot-acl"
        rights.write_text("owner lr\n")
        mailbox.deliver(raw := spam())
        assert "refused a move to Junk" in str(home.try_once()[0])
        assert mailbox.messages() == [raw]
        rights.unlink()
        mailbox.client.create_folder("Locked")
        (mailbox.maildir / ".Locked/dovecot-acl").write_text("owner l\n")
        home.once()
        assert_sorted(mailbox, [], [raw])


def deliver_and_await(mailbox):
    before = mailbox.count("Junk")
    mailbox.deliver(spam())
    wait_until(lambda: mailbox.count("Junk") > before, 20)


def test_idle_brings_each_message_without_polling(home, mailbox):
    with home.configure(mailbox.account(poll_seconds=600)).watching() as watchers:
        for _ in range(4):
            deliver_and_await(mailbox)
    assert "IDLE" in mailbox.commands()
    assert watchers.states()[0].state == "stopped"


def test_mail_that_comes_just_before_idle_is_not_missed(home, mailbox, monkeypatch):
    idle, waiting = Connection.idle, [spam()]

    def deliver_first(connection, seconds):
        if waiting:
            sender.deliver(waiting.pop())
        idle(connection, seconds)

    sender = type(mailbox)(mailbox.server, mailbox.user)
    monkeypatch.setattr(Connection, "idle", deliver_first)
    with home.configure(mailbox.account(poll_seconds=600)).watching():
        wait_until(lambda: mailbox.count("Junk"), 20)


def test_idle_is_renewed_without_opening_the_inbox_again(watched, mailbox):
    before = mailbox.commands().count('EXAMINE "INBOX"')
    with watched.configure(mailbox.account(poll_seconds=0.05)).watching():
        wait_until(lambda: mailbox.commands().count("IDLE") >= 3, 20)
    assert mailbox.commands().count('EXAMINE "INBOX"') == before + 1


@pytest.mark.parametrize("mailbox", ["bare_dovecot"], indirect=True)
def test_a_server_without_idle_is_polled(home, mailbox):
    with home.configure(mailbox.account(poll_seconds=0.05)).watching():
        deliver_and_await(mailbox)
    assert "IDLE" not in mailbox.commands()


def test_a_server_restart(home):
    with private_dovecot() as server:
        mailbox = server.new_mailbox()
        with home.configure(mailbox.account()).watching() as watchers:
            server.stop()
            wait_until(lambda: watchers.states()[0].state == "retrying")
            server.start()
            mailbox.log_in()
            deliver_and_await(mailbox)


class Relay(socketserver.ThreadingTCPServer):
    """A link whose open connections can be dropped, or go silent as they do across a sleep."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__((HOST, 0), None)
        self.port, self._target, self.links = self.server_address[1], port, []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, near, _):
        self.links.append(link := {"fault": None})
        with socket.create_connection((HOST, self._target)) as far, suppress(OSError):
            while link["fault"] != "dropped":
                for ready in select.select([near, far], [], [], 0.02)[0]:
                    if not (data := ready.recv(65536)):
                        return
                    if link["fault"] != "silent":
                        (far if ready is near else near).sendall(data)


@pytest.mark.parametrize("fault", ["dropped", "silent"])
def test_a_broken_link(home, mailbox, fault):
    with Relay(mailbox.server.port) as relay:
        with home.configure(mailbox.account(port=relay.port, poll_seconds=0.2, timeout_seconds=1)).watching():
            relay.links[-1]["fault"] = fault
            deliver_and_await(mailbox)
        assert len(relay.links) > 1


def test_stopping_does_not_wait_for_a_silent_server(home, mailbox):
    with Relay(mailbox.server.port) as relay:
        with home.configure(mailbox.account(port=relay.port, timeout_seconds=600)).watching() as watchers:
            relay.links[-1]["fault"] = "silent"
        assert watchers.states()[0].state == "stopped"


@pytest.mark.parametrize("mailbox", ["dovecot_without_move"], indirect=True)
def test_stopping_lets_a_move_finish(watched, mailbox, monkeypatch):
    mailbox.deliver(raw := spam())
    watcher = Watcher(watched.config, watched.config.imap[0], watched.model)
    stopper, remove = threading.Thread(target=watcher.stop), Connection.remove_copied

    def stop_first(connection, uids):
        stopper.start()
        stopper.join(0.2)
        remove(connection, uids)

    monkeypatch.setattr(Connection, "remove_copied", stop_first)
    watcher.run()
    stopper.join()
    assert_sorted(mailbox, [], [raw])


def test_failing_accounts_do_not_stop_the_others(home, mailbox, tmp_path):
    (tmp_path / "wrong").write_text("wrong")
    refused = mailbox.account(user="refused", password_file="wrong")
    with home.configure(mailbox.account(), refused, mailbox.account(port=free_port())).watching() as watchers:
        deliver_and_await(mailbox)
        wait_until(lambda: [state.state for state in watchers.states()] == ["watching", "login_failed", "retrying"])
    assert mailbox.server.log().count("user=<refused>") <= 1


def test_stop_before_start_is_harmless(watched):
    watchers = Watchers(watched.config, watched.model)
    watchers.stop()
    watchers.start()
    assert watchers.wait() == [None]
