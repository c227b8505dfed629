"""`spamd filter` under real delivery agents, with the rules of docs/commands.md."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY
from tests.support.processes import open_folder

RULES = dict(re.findall(r"^```(\w+)\n(.*?)^```", (REPOSITORY / "docs/commands.md").read_text(), re.M | re.S))


def write_rules(home, kind, before="", after=""):
    rules = re.sub("/usr/local/(bin|lib/sieve-filter)", f"{home}/bin", RULES[kind])
    path = home / f"rules.{kind}"
    path.write_text(before + rules + after)
    path.chmod(0o600 if kind == "maildrop" else 0o644)
    return path


def procmail(home):
    # procmail takes its folder from the password file, whatever HOME says.
    return ["procmail", "-m", write_rules(home, "procmail", f"MAILDIR={home}\n", ":0\nMaildir/\n")]


def maildrop(home):
    return ["maildrop", write_rules(home, "maildrop", after='to "Maildir/"\n')]


def sieve(home):
    settings = f"mail_location = maildir:{home}/Maildir\nmail_uid = nobody\nmail_gid = nogroup\n"
    for path in (home, *home.glob("Maildir/**")):
        shutil.chown(path, "nobody")
    script = write_rules(home, "sieve")
    return ["sieve-test", "-c", write_rules(home, "dovecot", settings), "-e", script, home / "message"]


@pytest.fixture
def home():
    with open_folder() as home:
        for folder in ("Maildir", "Maildir/.Junk"):
            for name in ("cur", "new", "tmp"):
                (home / folder / name).mkdir(parents=True)
        (home / "bin").mkdir()
        yield home


def deliver(agent, home, program, *messages):
    """What the Inbox and Junk hold afterwards."""
    (home / "bin/spamd-filter").write_text(f"#!/bin/sh\nexport HOME={home}\n{program}\n")
    (home / "bin/spamd-filter").chmod(0o755)
    command = agent(home)
    for raw in messages:
        (home / "message").write_bytes(as_stored(raw))
        environment = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
        subprocess.run(command, input=as_stored(raw), cwd=home, env=environment, timeout=60, check=True)
    return [[path.read_bytes() for path in home.glob(f"Maildir/{folder}new/*")] for folder in ("", ".Junk/")]


def as_stored(raw):
    return raw.replace(b"\r\n", b"\n")


@pytest.mark.parametrize("agent", [procmail, maildrop])
def test_spam_is_filed_and_wanted_mail_arrives_whole(agent, home):
    (home / "config.yaml").write_text("state_dir: state\n")
    program = f'exec {Path(sys.executable).with_name("spamd")} "$@" --config {home}/config.yaml'
    (wanted,), (junk,) = deliver(agent, home, program, b"X-Spam-Flag: YES\r\n" + HAM, GTUBE_MESSAGE)
    assert wanted.startswith(b"X-Spam-Status: No") and as_stored(HAM) in wanted
    assert junk.startswith(b"X-Spam-Flag: YES") and as_stored(GTUBE_MESSAGE) in junk


def test_sieve_files_by_what_the_filter_wrote(home):
    """Dovecot never runs a filter as root, and only root may be able to reach this Python, so sed stands in."""
    program = """[ "$*" = filter ] && sed '1i X-Spam-Flag: YES'"""
    assert deliver(sieve, home, program, HAM) == [[], [b"X-Spam-Flag: YES\n" + as_stored(HAM)]]


@pytest.mark.parametrize("agent", [procmail, maildrop, sieve])
def test_mail_arrives_whole_if_the_filter_dies(agent, home):
    (kept,), junk = deliver(agent, home, "head -n 1; exit 1", HAM)
    assert as_stored(HAM) in kept and not junk
