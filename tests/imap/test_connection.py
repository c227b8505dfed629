import socket
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.config.imap import Account
from spamd.errors import ConfigError, SpamdError
from spamd.imap.checks import check_account
from spamd.imap.folders import find_folders
from tests.imap.helpers import spam
from tests.support.dovecot import PASSWORD
from tests.support.processes import HOST, wait_until


def check(home, mailbox, **settings):
    return check_account(home.configure(mailbox.account(**settings)).config.imap[0])


def test_a_check_changes_nothing(home, mailbox):
    mailbox.deliver(spam())
    assert check(home, mailbox).endswith("spam moves to Junk")
    assert [command.split()[0] for command in mailbox.commands()] == ["LIST", "EXAMINE", "LOGOUT"]
    assert not home.state.exists()


@pytest.mark.parametrize(("tls", "logged"), [("starttls", "TLS"), ("none", "secured")])
def test_the_plain_port(home, mailbox, tls, logged):
    check(home, mailbox, tls=tls, port=mailbox.server.starttls_port)

    def logins():
        return [line for line in mailbox.server.log().splitlines() if f"Login: user=<{mailbox.user}>" in line]

    wait_until(lambda: len(logins()) == 2)
    assert f", {logged}," in logins()[1]


@pytest.mark.parametrize("settings", [{"ca_file": None}, {"host": "localhost"}])
@pytest.mark.parametrize("tls", ["implicit", "starttls"])
def test_a_certificate_must_be_trusted_and_name_the_host(home, mailbox, tls, settings):
    port = mailbox.server.port if tls == "implicit" else mailbox.server.starttls_port
    with pytest.raises(SpamdError, match="is not trusted"):
        check(home, mailbox, tls=tls, port=port, **settings)


def test_no_password_goes_to_a_server_without_starttls(home, mailbox):
    heard = []

    def serve():
        with server.accept()[0] as peer, peer.makefile("rb") as lines:
            peer.sendall(b"* OK ready\r\n")
            for line in lines:
                heard.append(line.split()[1])
                peer.sendall(b"* CAPABILITY IMAP4rev1 AUTH=PLAIN\r\n%b OK done\r\n" % line.split()[0])

    with socket.create_server((HOST, 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        with pytest.raises(SpamdError, match="STARTTLS"):
            check(home, mailbox, tls="starttls", port=server.getsockname()[1])
    assert heard == [b"CAPABILITY"]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"tls": "none", "host": "imap.example.org"}, "in the clear"),
        ({"password_file": None}, "exactly one of"),
        ({"password_env": "SECOND"}, "exactly one of"),
        ({"move_at": 4}, "move_at"),
        ({"poll_seconds": 1800}, "poll_seconds"),
    ],
)
def test_unsafe_settings_are_refused(home, mailbox, settings, problem):
    with pytest.raises(ConfigError, match=problem):
        home.configure(mailbox.account(**settings))


@pytest.mark.parametrize(
    "source",
    [
        {"password_file": "secret"},
        {"password_env": "TEST_PASSWORD"},
        {"password_command": f"echo {PASSWORD}; echo notes"},
        {"password_credential": "secret"},
    ],
)
def test_each_source_of_a_password(home, mailbox, monkeypatch, tmp_path, source):
    (tmp_path / "secret").write_bytes(f"\ufeff{PASSWORD}\r\n".encode())
    monkeypatch.setenv("TEST_PASSWORD", PASSWORD)
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert check(home, mailbox, **{"password_file": None} | source).startswith("logged in")


def test_the_token_command_runs_on_each_connection(home, mailbox, tmp_path):
    for _ in range(2):
        check(home, mailbox, password_file=None, token_command=f"echo run >> {tmp_path}/runs; echo {PASSWORD}")
    assert (tmp_path / "runs").read_text() == "run\nrun\n"
    wait_until(lambda: mailbox.server.log().count(f"user=<{mailbox.user}>, method=XOAUTH2") == 2)


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"password_file": "missing"}, "cannot read the password"),
        ({"password_file": None, "password_env": "NOT_SET_AT_ALL"}, "gives no secret"),
        ({"password_file": None, "password_command": "echo hunter2; exit 3"}, "code 3"),
        ({"password_file": None, "password_command": "echo hunter2ä"}, "login was refused"),
        ({"password_file": None, "token_command": "echo hunter2"}, "login was refused"),
        ({"ca_file": "missing"}, "ca_file"),
        ({"junk_folder": "Nowhere"}, "no folder `Nowhere`"),
        ({"categories": {"bill": "Trash"}}, "cannot file wanted mail"),
    ],
)
def test_a_mistake_is_explained_without_the_secret(home, mailbox, settings, problem):
    with pytest.raises(SpamdError, match=problem) as raised:
        check(home, mailbox, **settings)
    assert "hunter2" not in str(raised.value)


def folders_of(listing, is_gmail=False, **settings):
    account = Account("host", "user", password_env="PASSWORD", **settings)
    return find_folders([(uses, b"/", name) for name, *uses in listing], account, is_gmail)


def test_junk_is_found_by_setting_then_use_then_name():
    listing = [("Junk",), ("Ongewenst", rb"\Junk"), ("Mine",), ("Projects/Spam",)]
    assert folders_of(listing, junk_folder="Mine").junk == "Mine"
    assert folders_of(listing).junk == "Ongewenst"
    assert folders_of([("INBOX/spam",), ("Projects/Spam",)]).junk == "INBOX/spam"
    assert folders_of([("Projects/Spam",)]).junk is None


def test_a_view_of_all_mail_is_followed_only_on_gmail():
    listing = [("[Gmail]", rb"\Noselect"), ("[Gmail]/Alle Nachrichten", rb"\All")]
    assert folders_of(listing, is_gmail=True).having("all", "other") == ["[Gmail]/Alle Nachrichten"]
    assert folders_of(listing).having("all", "other") == []


@given(st.lists(st.lists(st.sampled_from(["Junk", "Trash", "inbox", "x", ""]), max_size=3).map("/".join)))
def test_any_listing_leaves_the_inbox_alone(names):
    folders = folders_of([(name,) for name in names])
    assert folders.having("inbox") == ["INBOX"]
    assert folders.junk is None or folders.junk in names
