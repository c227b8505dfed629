"""The page among the daemon's processes, and served alone."""

import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import yaml

from tests.support.dovecot import private_dovecot
from tests.support.mail import GTUBE_MESSAGE, HAM, SPAM, make_message
from tests.support.processes import HOST, SPAMD, free_port, listening, run_spamd, running, wait_until
from tests.web.helpers import Client, web_daemon


def page_processes(daemon):
    pids = [daemon.process.pid, *daemon.status()["workers"]]
    return [pid for pid in pids if "/aiohttp/" in Path(f"/proc/{pid}/maps").read_text()]


def test_one_process_loads_the_framework_and_the_state_is_private(daemon):
    assert (len(page_processes(daemon)), len(daemon.status()["workers"])) == (1, 3)
    modes = {path.name: path.stat().st_mode & 0o777 for path in daemon.state_dir.glob("[!.]*")}
    assert {"history.sqlite", "web-token"} <= modes.keys()
    assert set(modes.values()) == {0o600}


def test_doctor_and_link(daemon):
    doctor = run_spamd("doctor", "--config", daemon.config)
    assert (doctor.returncode, b"ok    web " in doctor.stdout) == (0, True), doctor.stdout
    link = run_spamd("web", "--link", "--config", daemon.config).stdout.decode()
    assert link == f"{daemon.client.url}/login#{daemon.client.token}\n"
    second = run_spamd("web", "--config", daemon.config)
    assert (second.returncode, b"--link" in second.stderr) == (69, True)


def test_faults_of_the_page_never_stop_mail_and_the_history_goes_with_its_section():
    with web_daemon(workers=1) as daemon:
        with closing(sqlite3.connect(daemon.state_dir / "history.sqlite")) as locker:
            locker.execute("BEGIN IMMEDIATE")
            os.kill(page_processes(daemon)[0], signal.SIGKILL)
            assert b"Spam: True" in daemon.scan(GTUBE_MESSAGE)
        assert daemon.client.find("a test")["score"] == 1000
        assert daemon.reload()["event"] == "reloaded"
        assert daemon.client.history()
        (daemon.state_dir / "web-token").write_text("")
        assert daemon.reload()["event"] == "reloaded"
        assert daemon.client.ask("GET", "/api/history", authorised=False, Authorization="Bearer ").status == 503
        assert b"web-token does not hold a token" in run_spamd("doctor", "--config", daemon.config).stdout
        (daemon.state_dir / "web-token").unlink()
        assert daemon.client.ask("GET", "/api/history").status == 401
        daemon.configure(spamc=daemon.sections["spamc"], web={"listen": "0.0.0.0:1"})
        assert "trusted_peers" in daemon.reload()["problem"]
        daemon.configure(spamc=daemon.sections["spamc"], workers=1)
        daemon.reload()
        daemon.scan(HAM)
        wait_until(lambda: not listening(daemon.client.port))
        daemon.process.terminate()
        assert daemon.process.wait(30) == 0
        assert not list(daemon.state_dir.glob("history*"))


def test_served_alone_with_no_section_it_keeps_nothing(tmp_path):
    log, port = tmp_path / "log", free_port()
    with running([*SPAMD, "web", "--state-dir", tmp_path / "state", "--listen", f"{HOST}:{port}"], log) as process:
        wait_until(lambda: f"http://{HOST}:{port}/" in log.read_text(), explain=log.read_text)
        client = Client(port, tmp_path / "state")
        assert client.ask("POST", "/api/classify", SPAM).json["verdict"] == "spam"
        assert len(client.history()) == 1
        assert 'front_end="api",verdict="spam"} 1.0' in client.ask("GET", "/metrics").text
        assert "No daemon is running" in client.ask("GET", "/overview").text
    assert (process.returncode, os.listdir(tmp_path / "state")) == (0, ["web-token"])
    assert client.token not in log.read_text()


def test_correcting_imap_mail_moves_it_and_undo_moves_it_back(tmp_path):
    with private_dovecot() as dovecot:
        mailbox = dovecot.new_mailbox()
        account = mailbox.account(name="Home", poll_seconds=0.2, state_dir=str(tmp_path / "own"))
        with web_daemon(workers=1, imap=[account], block=["blocked.example"], allow=["example.org"]) as daemon:
            client = daemon.client

            def caught_up():
                return daemon.status()["mailboxes"][0]["last_success"]

            wait_until(caught_up)
            assert "Watching" in client.ask("GET", "/overview").text
            for subject, sender, label, home, other in [
                ("Rescued", "a@blocked.example", "ham", "Junk", "INBOX"),
                ("Missed", "a@example.org", "spam", "INBOX", "Junk"),
            ]:
                mailbox.deliver(raw := make_message(subject, subject, sender, Message_ID=f"<{subject}@example.org>"))
                entry = client.find(subject)
                assert entry["action"] == ("move" if home == "Junk" else "tag")
                assert f"Moved to {other}" in client.click(entry["id"], label)
                assert (raw in mailbox.messages(other), client.find(subject)["label"]) == (True, label)
                client.click(entry["id"], "undo")
                for _ in range(2):  # the watcher must not take the move back for a person's
                    wait_until(lambda seen=caught_up(): caught_up() != seen)  # noqa: B008
                assert (raw in mailbox.messages(home), raw in mailbox.messages(other)) == (True, False)
                assert [each["label"] for each in client.history(q=subject)] == [None]
            mailbox.move(raw, "INBOX", "Trash")
            assert "Not moved: that message is no longer in the mailbox" in client.click(entry["id"], "spam")
            assert client.find("Missed")["label"] == "spam"
            assert not (daemon.state_dir / "corrections.sqlite").exists()

        config = tmp_path / "config.yaml"
        config.write_text(yaml.safe_dump({"state_dir": "alone", "imap": [account], "web": None}))
        mailbox.deliver(make_message(subject="Watched alone"))
        assert run_spamd("imap", "--once", "--config", config).returncode == 0
        with closing(sqlite3.connect(tmp_path / "alone/history.sqlite")) as history:
            assert "watched alone" in history.execute("SELECT searched FROM entries").fetchone()[0]
