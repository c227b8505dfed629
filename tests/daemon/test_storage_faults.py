"""Whatever happens to the disk or the store, mail is scanned."""

import os
import shlex
import sqlite3
import subprocess
from contextlib import closing

import pytest

from spamd.servers.milter_protocol import packet
from tests.support.mail import HAM, SPAM
from tests.support.milter import END, MAIL, content, milter_client, milter_verdict
from tests.support.processes import SPAMD, Daemon, listening, run_spamd, running, spamd_daemon, wait_until


@pytest.fixture
def store(tmp_path):
    """A store in which HAM is marked as spam, which shows whether it is being read."""
    assert run_spamd("learn", "--spam", "--state-dir", tmp_path / "state", "-", stdin=HAM).returncode == 0
    return tmp_path / "state/corrections.sqlite"


def send_as_logged_in(port):
    with milter_client(port) as client:
        client.send(packet(b"D", b"M{auth_authen}\0me\0") + MAIL + content(HAM) + END)
        assert client.answer() == [b"c"]


def test_a_locked_store(port, milter, store):
    with spamd_daemon(milter=milter, workers=1, state_dir=str(store.parent)) as daemon:
        with closing(sqlite3.connect(store, isolation_level=None)) as other:
            other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            assert [milter_verdict(port, raw) for raw in (SPAM, HAM)] == ["spam", "ham"]
            assert "locked" in daemon.wait_for("store_unusable")["problem"]
        wait_until(lambda: milter_verdict(port, HAM) == "spam")
        with closing(sqlite3.connect(store, isolation_level=None)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            send_as_logged_in(port)
            assert milter_verdict(port, HAM) == "spam"


def test_a_store_that_is_truncated_while_in_use(port, milter, store):
    with spamd_daemon(milter=milter, workers=1, state_dir=str(store.parent)) as daemon:
        assert milter_verdict(port, HAM) == "spam"
        os.truncate(store, 5000)
        assert milter_verdict(port, SPAM) == "spam"
        daemon.reload()
        wait_until(lambda: milter_verdict(port, HAM) == "ham")
        assert "without corrections" in daemon.wait_for("store_unusable")["problem"]
        send_as_logged_in(port)
        daemon.wait_for("correspondents_not_learnt")
        doctor = run_spamd("doctor", "--config", daemon.config)
        assert doctor.returncode == 78
        assert b"move it away" in doctor.stdout


def test_a_full_disk_under_the_state_and_the_log(tmp_path, port, milter, store):
    disk = tmp_path / "disk"
    disk.mkdir()
    Daemon(tmp_path, None).configure(milter=milter, state_dir="disk")
    serve = shlex.join([*SPAMD, "serve", "--config", "config.yaml"])
    script = f"mount -t tmpfs -o size=8m tmpfs disk && cp {store} disk && : > disk/log"
    script += f" && ! cat /dev/zero > disk/filler && exec {serve} 2>> disk/log"
    with running(["unshare", "--mount", "sh", "-c", script], tmp_path / "log", cwd=tmp_path) as process:
        wait_until(lambda: listening(port), explain=(tmp_path / "log").read_text)
        send_as_logged_in(port)
        assert [milter_verdict(port, SPAM) for _ in range(4)] == ["spam"] * 4
        inside = ["nsenter", "--mount", f"--target={process.pid}"]
        doctor = subprocess.run([*inside, *SPAMD, "doctor", "--config", tmp_path / "config.yaml"], capture_output=True)
        assert b"is full" in doctor.stdout
        os.unlink(f"/proc/{process.pid}/root{disk}/filler")
        wait_until(lambda: milter_verdict(port, HAM) == "spam")
        wait_until(lambda: os.path.exists(f"/proc/{process.pid}/root{disk}/status.json"))
