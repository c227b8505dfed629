"""Workers, reloading and stopping, in a real `spamd serve`."""

import os
import shutil
import signal
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from spamd.model.bundle import shipped_model
from tests.support.dovecot import private_dovecot
from tests.support.front_ends import idle_connections
from tests.support.mail import HAM, SPAM, make_message
from tests.support.milter import END, MAIL, content, milter_client, milter_verdict
from tests.support.processes import (
    HOST,
    SPAMD,
    Daemon,
    free_port,
    listening,
    run_spamd,
    running,
    spamd_daemon,
    wait_until,
)

LETTER = make_message("Shall we meet at noon on Thursday to go over the minutes?", sender="ann@blocked.example")


def children(daemon):
    pid = daemon.process.pid
    return {int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()}


def counted(daemon):
    return sum(sum(series["buckets"]) for series in daemon.status()["series"])


def test_dead_and_stuck_workers_are_replaced_and_their_counts_kept(port, milter):
    with spamd_daemon(milter=milter, deadline_seconds=0.5) as daemon:
        dead, stuck = daemon.status()["workers"]
        assert [milter_verdict(port, SPAM) for _ in range(6)] == ["spam"] * 6
        wait_until(lambda: counted(daemon) == 6)
        os.kill(dead, signal.SIGKILL)
        os.kill(stuck, signal.SIGSTOP)
        assert daemon.wait_for("worker_lost")["pid"] == dead
        assert milter_verdict(port, HAM) == "ham"
        assert daemon.wait_for("worker_stuck")["pid"] == stuck
        wait_until(lambda: len(set(daemon.status()["workers"]) - {dead, stuck}) == 2)
        assert (daemon.status()["workers_lost"], counted(daemon)) == (2, 7)


def test_reloads_under_load_drop_nothing(port, milter):
    done = threading.Event()

    def send():
        verdicts = []
        while not done.wait(0.005):
            verdicts.append(milter_verdict(port, SPAM))
        return verdicts

    with spamd_daemon(milter=milter) as daemon, ThreadPoolExecutor() as pool:
        senders = [pool.submit(send) for _ in range(3)]
        try:
            assert [daemon.reload()["event"] for _ in range(3)] == ["reloaded"] * 3
        finally:
            done.set()
        verdicts = [verdict for sender in senders for verdict in sender.result()]
        assert set(verdicts) == {"spam"}
        wait_until(lambda: counted(daemon) == len(verdicts) and len(children(daemon)) == 2)


def test_a_reload_applies_new_settings_and_serves_out_old_connections(port, milter):
    with spamd_daemon(milter=milter) as daemon, milter_client(port) as old:
        old.send(MAIL + content(LETTER))
        moved = free_port()
        daemon.configure(milter={"listen": f"{HOST}:{moved}"}, block=["blocked.example"], workers=1)
        assert len(daemon.reload()["workers"]) == 1
        assert milter_verdict(moved, LETTER) == "spam"
        wait_until(lambda: not listening(port))
        old.send(END)
        assert "BLOCK_LIST" not in old.added()["X-Spam-Status"]
        assert old.verdict(SPAM) == "spam"


def test_a_bad_reload_leaves_the_old_in_place(port, milter, tmp_path):
    model = shutil.copytree(shipped_model(), tmp_path / "model")
    good = {"milter": milter, "model": str(model), "block": ["blocked.example"]}
    with spamd_daemon(**good) as daemon, socket.create_server((HOST, 0)) as taken:
        workers = children(daemon)

        def refused(**settings):
            daemon.configure(**settings)
            event = daemon.reload()
            assert (event["event"], event["level"]) == ("reload_failed", "error")
            assert daemon.status()["reload_problem"] == event["problem"]
            assert milter_verdict(port, LETTER) == "spam"
            assert children(daemon) == workers
            return event["problem"]

        assert "did you mean `workers`" in refused(milter=milter, wokers=3)
        assert "nothing to serve" in refused()
        assert "already in use" in refused(milter=milter, spamc={"listen": f"{HOST}:{taken.getsockname()[1]}"})
        assert "both listen on" in refused(milter=milter, spamc=milter)
        assert "missing.pem" in refused(milter=milter, proxy={"listen": "0", "certificate_file": "missing.pem"})
        os.truncate(next(model.glob("ngrams-*")), 1000)
        assert "the model is damaged" in refused(**good)
        command = run_spamd("serve", "--reload", "--config", daemon.config)
        assert (command.returncode, b"the model is damaged" in command.stderr) == (78, True)
        daemon.configure(milter=milter)
        assert run_spamd("serve", "--reload", "--config", daemon.config).returncode == 0
        assert daemon.status()["reload_problem"] == ""


def test_a_failure_that_only_a_new_worker_meets(tmp_path, port, milter):
    program = "import spamd.auth.checker as c, spamd.cli; c.Checker = None; raise SystemExit(spamd.cli.main())"
    command = [sys.executable, "-c", program, "serve", "--config", tmp_path / "config.yaml"]
    daemon = Daemon(tmp_path, None)
    daemon.configure(milter=milter)
    with running(command, tmp_path / "log") as daemon.process:
        workers = set(daemon.wait_for("ready")["workers"])
        daemon.configure(milter=milter, dns={})
        assert "TypeError" in daemon.reload()["problem"]
        wait_until(lambda: children(daemon) == workers)
        assert milter_verdict(port, SPAM) == "spam"
    with running(command, tmp_path / "log") as process:
        assert process.wait(60) == 70
    assert daemon.log().splitlines()[-1].startswith("spamd: internal error: TypeError")


def test_the_log_is_readable_on_a_terminal(tmp_path, milter):
    Daemon(tmp_path, None).configure(milter=milter, workers=1)
    screen, terminal = os.openpty()
    with running([*SPAMD, "serve", "--config", tmp_path / "config.yaml"], tmp_path / "log", stderr=terminal):
        os.close(terminal)
        with open(screen, "rb") as lines:
            line = lines.readline()
    assert b"ready" in line
    assert not line.startswith(b"{")


def test_a_unix_socket_outlives_the_workers_that_had_it(tmp_path):
    with spamd_daemon(milter={"listen": f"unix:{tmp_path}/milter"}) as daemon:
        workers = set(daemon.reload()["workers"])
        wait_until(lambda: children(daemon) == workers)
        assert b"scored the test message" in run_spamd("doctor", "--config", daemon.config).stdout


def test_sigterm_finishes_the_message_in_flight(port, milter):
    with spamd_daemon(milter=milter) as daemon, milter_client(port) as busy, milter_client(port) as idle:
        busy.send(MAIL + content(SPAM))
        daemon.process.terminate()
        assert list(idle.packets) == []
        wait_until(lambda: not listening(port))
        busy.send(END)
        assert busy.added()["X-Spam-Verdict"] == "spam"
        assert daemon.process.wait(20) == 0
        assert daemon.wait_for("stopped")["tag"] == 1


def test_workers_do_not_outlive_the_main_process(port, milter):
    with spamd_daemon(milter=milter) as daemon:
        daemon.process.kill()
        daemon.process.wait()
        wait_until(lambda: not listening(port))
        assert run_spamd("status", "--config", daemon.config).returncode == 69


def test_a_thousand_idle_connections_hold_up_nothing_and_are_closed(port, milter):
    with spamd_daemon(milter=milter | {"idle_seconds": 2}) as daemon, idle_connections(port, 1000) as idle:
        assert milter_verdict(port, SPAM) == "spam"
        wait_until(lambda: daemon.status()["listeners"][0]["connections"] == 1000)
        assert {connection.recv(1) for connection in idle} == {b""}
        assert milter_verdict(port, HAM) == "ham"


def test_one_process_watches_mailboxes_also_across_reloads(tmp_path):
    with private_dovecot() as dovecot:
        mailbox = dovecot.new_mailbox()
        with spamd_daemon(imap=[mailbox.account()]) as daemon:
            for number in (1, 2):
                wait_until(lambda: [box["state"] for box in daemon.status()["mailboxes"]] == ["watching"])
                mailbox.deliver(SPAM + b"%d\r\n" % number)
                wait_until(lambda number=number: mailbox.count("Junk") == number == counted(daemon))
                (old,) = children(daemon)
                daemon.reload()

                def replaced(old=old):
                    now = children(daemon)
                    assert len(now) <= 1
                    return now - {old}

                wait_until(replaced)


@pytest.mark.parametrize(("settings", "code", "text"), [({}, 78, "nothing to serve"), (None, 69, "already in use")])
def test_a_failure_to_start_is_one_line(tmp_path, port, milter, settings, code, text):
    (tmp_path / "config.yaml").write_text(yaml.safe_dump({"milter": milter} if settings is None else settings))
    with socket.create_server((HOST, port)):
        done = run_spamd("serve", "--config", tmp_path / "config.yaml", "--state-dir", tmp_path)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == code
    assert text in line
