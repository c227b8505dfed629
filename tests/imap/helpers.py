"""Running the watcher in this process against a mailbox, with scores that the tests choose."""

import base64
import itertools
import re
from contextlib import contextmanager
from datetime import datetime, timedelta

import pytest
import yaml

from spamd.config import load_config
from spamd.imap.watching import Watchers
from spamd.learning.store import Store
from spamd.verdict import Reason
from tests.support.mail import crlf, make_message
from tests.support.processes import wait_until

_numbers = itertools.count()


class StatedScores:
    """A model that gives each message the score and category in its subject."""

    even_score = 4.0

    def evidence(self, message, words):
        return {}

    def judge(self, message, words, evidence):
        score, category = re.search(r"score (\S+) category (\S+)", message.subject).groups()
        return [Reason("STATED", float(score), "as stated")], category


def scoring(score, category="none", body=None, **fields):
    """Unlike any other message, so that what is learnt from one says nothing of the next."""
    number = next(_numbers)
    fields = {"Received": f"by mx.example.org id {number}", "Message_ID": f"<{number}@example.org>"} | fields
    sender = fields.pop("sender", f"sender{number}@example.org")
    return make_message(body or f"Text{number}.", f"score {score} category {category}", sender, **fields)


def spam(**fields):
    return scoring(30, **fields)


def ham(**fields):
    return scoring(-10, **fields)


def with_attachment(raw, size, text_after=""):
    head, _, text = raw.partition(b"\r\n\r\n")
    content = base64.encodebytes(bytes(size)).decode()
    return head + crlf(
        f"\nContent-Type: multipart/mixed; boundary=cut\n\n--cut\n\n{text.decode()}\n--cut\n"
        'Content-Type: application/pdf; name="=?utf-8?q?Pl=C3=A4ne.pdf?="\nContent-Transfer-Encoding: base64\n\n'
        f"{content}--cut\nContent-Type: text/html\n\n<p>{text_after}</p>\n--cut--\n".encode()
    )


def days_ago(days):
    return datetime.now() - timedelta(days=days)


class Home:
    """A configuration and its state."""

    def __init__(self, folder):
        self.path, self.state = folder / "config.yaml", folder / "state"
        self.model, self.outcomes = StatedScores(), []

    def configure(self, *accounts, **settings):
        self.path.write_text(yaml.safe_dump({"state_dir": "state", "imap": list(accounts)} | settings))
        self.config = load_config(self.path)
        return self

    def try_once(self, **options):
        """Each account's failure, or None."""
        watchers = Watchers(self.config, self.model, self.outcomes.append, **options)
        watchers.start(once=True)
        return watchers.wait()

    def once(self, **options):
        for failure in self.try_once(**options):
            if failure:
                raise failure

    @contextmanager
    def watching(self):
        """Entered once the first account is caught up with."""
        watchers = Watchers(self.config, self.model, self.outcomes.append)
        watchers.start()
        try:
            wait_until(lambda: watchers.states()[0].last_success, explain=lambda: str(watchers.states()))
            yield watchers
        finally:
            watchers.stop()

    def corrections(self, state=None):
        store = Store.for_reading(state or self.state)
        return list(store.corrections()) if store else []

    def labels(self):
        return [correction.label for correction in self.corrections()]


def assert_harmless(mailbox):
    """No command that spamd sent could destroy mail or mark it as read."""
    commands = mailbox.commands()
    assert commands
    for command in commands:
        assert not re.match(r"EXPUNGE|CLOSE|DELETE|APPEND", command, re.I), command
        assert not re.search(r"BODY\[|RFC822(?!\.SIZE)|\\Seen", command, re.I), command


on_every_server = pytest.mark.parametrize("mailbox", ["dovecot", "dovecot_without_move", "bare_dovecot"], indirect=True)
