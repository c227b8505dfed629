import pytest
from hypothesis import given

from spamd.mail.splice import splice
from tests.mail.test_message import mail_like

ADDED = [("X-Spam-Status", "No,\n\tfolded")]


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        (b"A: 1\n\nbody", b"X-Spam-Status: No,\n\tfolded\nA: 1\n\nbody"),
        (b"A: 1\r\n\r\nbody\n", b"X-Spam-Status: No,\r\n\tfolded\r\nA: 1\r\n\r\nbody\n"),
        (b"From a b\nA: 1\n\n", b"From a b\nX-Spam-Status: No,\n\tfolded\nA: 1\n\n"),
        (b"just text\n", b"X-Spam-Status: No,\n\tfolded\n\njust text\n"),
        (b"\nbody", b"X-Spam-Status: No,\n\tfolded\n\nbody"),
    ],
)
def test_headers_go_on_top_in_the_messages_own_line_ends(raw, expected):
    assert splice(raw, ADDED) == expected


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        (b"x-SPAM-flag: a\n b\nA: 1\nX-Spam-Level : *\n\nX-Spam-Flag: body\n", b"A: 1\n\nX-Spam-Flag: body\n"),
        (b"X-Spam: No\r\nX-Spammer: kept\r\n\r\nb", b"X-Spammer: kept\r\n\r\nb"),
        (b"A: 1\nstray\nX-Spam-Flag: NO\n\nb", b"A: 1\nstray\n\nb"),
        (b"A: 1\nX-Spam-Flag: NO", b"A: 1\n"),
    ],
)
def test_incoming_verdicts_are_removed(raw, expected):
    assert splice(raw, []) == expected


def test_a_subject_is_tagged_once():
    tagged = splice(b"SUBJECT: =?utf-8?q?hi?=\n\nSubject: b", [], "[SPAM]")
    assert tagged == b"SUBJECT: [SPAM] =?utf-8?q?hi?=\n\nSubject: b" == splice(tagged, [], "[SPAM]")
    assert splice(b"A: 1\n\nb", [], "[SPAM]") == b"Subject: [SPAM]\nA: 1\n\nb"


@given(mail_like)
def test_every_other_byte_is_kept(raw):
    assert splice(raw, []) == raw
    assert splice(b"A: 1\n" + raw, ADDED).endswith(b"\nA: 1\n" + raw)
