import io
import json
import subprocess

import pytest

from spamd.cli import main
from spamd.config import load_config
from spamd.model.bundle import read_bundle, shipped_model
from spamd.tuning.ledger import add_model, editing
from tests.imap.helpers import days_ago, ham
from tests.support.dns import private_dns
from tests.support.dovecot import PASSWORD
from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM
from tests.support.processes import HOST, SPAMD, run_spamd, running, spamd_daemon, wait_until


@pytest.fixture
def imap(home, capsys, monkeypatch, model):
    """Runs `spamd imap` here, and gives its exit code and output."""
    monkeypatch.setattr("spamd.model.loading.load_model", lambda _: model)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(*arguments, answers=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        capsys.readouterr()
        code = main(["imap", *map(str, arguments), "--config", str(home.path)])
        return code, "".join(capsys.readouterr())

    return run


def set_up(imap, mailbox, *answers, password=PASSWORD):
    questions = [mailbox.user, f"{HOST}:{mailbox.server.port}", password, *answers]
    return imap("setup", "--ca-file", mailbox.server.ca_file, answers=questions)


@pytest.mark.parametrize(("answer", "moves"), [("yes", True), ("", False)])
def test_setup_shows_asks_and_writes(imap, home, mailbox, answer, moves):
    mailbox.client.multiappend("INBOX", [HAM, SPAM])
    before = mailbox.fetch()
    code, output = set_up(imap, mailbox, answer)
    assert code == 0, output
    assert "Junk: Junk. Sent: Sent." in output
    assert "last 2 messages in the Inbox, 1 would have been moved" in output
    assert "your account has been suspended" in output
    assert mailbox.fetch() == before
    (account,) = load_config(home.path).imap
    assert (account.move, account.password_file.stat().st_mode & 0o777) == (moves, 0o600)
    assert PASSWORD not in home.path.read_text() + output
    assert imap("--once", "--since", "1h", "--state-dir", home.state)[0] == 0
    assert mailbox.messages("Junk") == [SPAM] * moves


@pytest.mark.parametrize(
    "text",
    ["# Mine\n", "\ufeff# Mine\r\nworkers: 3\r\nimap:\r\n", "imap:\n- {host: h, user: u, password_env: P} # Mine\n"],
)
def test_setup_keeps_the_rest_of_the_file_and_can_be_repeated(imap, home, mailbox, text):
    home.path.write_bytes(text.encode())
    home.path.chmod(0o640)
    before = load_config(home.path)
    assert [set_up(imap, mailbox, answer)[0] for answer in ("no", "yes")] == [0, 0]
    after = load_config(home.path)
    assert (after.workers, after.imap[:-1], after.imap[-1].move) == (before.workers, before.imap, True)
    assert "# Mine" in home.path.read_text()
    assert home.path.stat().st_mode & 0o777 == 0o640


def test_setup_previews_with_the_tuned_model(imap, home, mailbox, model, monkeypatch):
    home.path.write_text(f"state_dir: {home.state}\n")
    home.state.mkdir(exist_ok=True)
    with editing(home.state) as ledger:
        tuned = add_model(home.state, ledger, read_bundle(shipped_model()))
    loaded = []
    monkeypatch.setattr("spamd.model.loading.load_model", lambda folder: loaded.append(folder) or model)
    assert set_up(imap, mailbox, "no")[0] == 0
    assert loaded == [tuned]


def test_setup_gives_the_system_service_a_password_that_it_can_read(imap, home, mailbox, monkeypatch):
    credentials = home.path.with_name("credentials")
    credentials.mkdir()
    assert "systemctl restart" in set_up(imap, mailbox, "yes")[1]
    (secret,) = credentials.iterdir()
    assert load_config(home.path).imap[0].password_file == secret
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", "/run/copies")
    assert str(load_config(home.path).imap[0].password_file) == f"/run/copies/secret_{secret.name}"


def test_doctor_and_status_tell_of_a_mailbox_that_only_the_daemon_cannot_open(mailbox, monkeypatch):
    working = mailbox.account(name="working")
    broken = mailbox.account(name="broken", user="other", password_file=None, password_env="ONLY_HERE")
    with spamd_daemon(imap=[working, broken]) as daemon:
        wait_until(lambda: [each["state"] for each in daemon.status()["mailboxes"]] == ["watching", "retrying"])
        monkeypatch.setenv("ONLY_HERE", PASSWORD)
        doctor, status = (run_spamd(command, "--config", daemon.config) for command in ("doctor", "status"))
    (failure,) = [line for line in doctor.stdout.decode().splitlines() if not line.startswith("ok")]
    assert (doctor.returncode, "cannot watch broken: the variable ONLY_HERE" in failure) == (78, True)
    assert b"Mailbox working: watching; spam moves to Junk; caught up at 20" in status.stdout


def test_setup_writes_nothing_unless_it_ends_well(imap, mailbox, tmp_path):
    code, output = set_up(imap, mailbox, "yes", password="wrong")
    assert (code, "login was refused" in output) == (77, True)
    assert set_up(imap, mailbox)[0] == 64
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("stamped", "trusted_id"), [(6, "mx.provider.test"), (5, None)])
def test_setup_proposes_an_id_that_nearly_all_mail_carries(imap, home, mailbox, stamped, trusted_id):
    stamp = b"Authentication-Results: MX.provider.test; dmarc=pass header.from=example.org\r\n"
    mailbox.client.multiappend("INBOX", [stamp * (number < stamped) + ham() for number in range(6)])
    with private_dns() as dns:
        home.configure(dns=dns.settings())
        assert set_up(imap, mailbox, "yes", "yes")[0] == 0
    assert load_config(home.path).imap[0].trusted_id == trusted_id


def files(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.glob("*")}


def test_a_dry_run_changes_nothing(imap, home, mailbox):
    home.configure(mailbox.account())
    mailbox.deliver(GTUBE_MESSAGE.replace(b"A test", b"=?utf-8?q?Old=1B[2J?="), when=days_ago(1))
    mailbox.deliver(HAM)
    code, output = imap("--once", "--dry-run", "--since", "2d")
    assert (code, output.count("would move to Junk"), "Old [2J" in output) == (0, 1, True)
    assert not home.state.exists()
    imap("--once")
    mailbox.deliver(SPAM)
    mailbox.move(HAM, "INBOX", "Junk")
    state = files(home.state)
    assert "suspended" in imap("--once", "--dry-run")[1]
    assert files(home.state) == state
    assert not [command for command in mailbox.commands() if command.startswith(("SELECT", "UID STORE", "UID MOVE"))]
    imap("--once")
    assert (mailbox.messages("Junk"), home.labels()) == ([HAM, SPAM], ["spam"])


def test_undo_and_learn_say_what_they_did(imap, watched, mailbox):
    mailbox.deliver(SPAM)
    imap("--once")
    assert "would put back 1" in imap("--dry-run", "undo", "--since", "1h")[1]
    assert ": put back 1" in imap("undo", "--since", "1h")[1]
    assert mailbox.messages() == [SPAM]
    mailbox.client.multiappend("Archive", [HAM.replace(b"plot 12", b"plot %d" % number) for number in range(5)])
    code, output = imap("learn")
    assert (code, "learnt 5 ham, 0 spam" in output, "wanted mail moved: 0 of 1" in output) == (0, True, True)


@pytest.mark.parametrize(
    "arguments", [["undo"], ["--since", "soon"], ["learn", "--limit", "0"], ["--dry-run", "learn"], ["--account", "x"]]
)
def test_a_wrong_command_gets_one_line(imap, home, mailbox, arguments):
    home.configure(mailbox.account())
    code, output = imap(*arguments)
    assert (code, output.count("\n")) == (64, 1)


def test_once_reports_a_failed_login_and_serves_the_other_account(watched, mailbox):
    watched.configure(mailbox.account(user="other", password_file=None, password_command="echo no"), mailbox.account())
    mailbox.deliver(SPAM)
    done = run_spamd("imap", "--once", "--config", watched.path)
    errors = [line for line in map(json.loads, done.stderr.splitlines()) if line["level"] == "error"]
    assert (done.returncode, [line["event"] for line in errors]) == (77, ["imap_login_failed"])
    assert mailbox.messages("Junk") == [SPAM]
    assert b"suspended" not in done.stderr


def test_watching_until_told_to_stop(watched, mailbox, tmp_path):
    with running([*SPAMD, "imap", "--config", watched.path], tmp_path / "log") as process:
        mailbox.deliver(SPAM)
        wait_until(lambda: mailbox.count("Junk"), explain=(tmp_path / "log").read_text)
    assert process.returncode == 0


def test_serve_runs_the_same_watcher(mailbox):
    with spamd_daemon(imap=[mailbox.account()]) as daemon:
        wait_until(lambda: daemon.events("imap_watching"), explain=daemon.log)
        mailbox.deliver(SPAM)
        wait_until(lambda: daemon.events("message"), explain=daemon.log)
    assert mailbox.messages("Junk") == [SPAM]


def test_the_unit_is_valid(tmp_path):
    unit = tmp_path / "spamd-filter-imap.service"
    unit.write_text((REPOSITORY / "systemd" / unit.name).read_text().replace("%h/.local/bin/spamd", " ".join(SPAMD)))
    done = subprocess.run(["systemd-analyze", "verify", "--recursive-errors=no", unit], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_guides_examples_are_valid(home):
    examples = (REPOSITORY / "docs/imap.md").read_text().split("```yaml\n")[1:]
    assert examples
    for example in examples:
        home.path.write_text(example.partition("```")[0])
        assert load_config(home.path).imap
