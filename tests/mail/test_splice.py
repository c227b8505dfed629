import pytest
from hypothesis import given

from spamd.mail.splice import MAX_RESULTS_BYTES, STEP_BYTES, splice
from tests.mail.test_message import mail_like
from tests.support.mail import crlf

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


FORGED = b"X-Spam-Flag: NO\n folded\nAuthentication-Results: (a) ours; dkim=pass\n"


@pytest.mark.parametrize("padding", range(len(FORGED) + 4))
def test_fields_and_the_blank_line_are_found_across_the_steps_of_a_search(padding):
    start = b"A: %b\n" % (b"a" * (STEP_BYTES - padding))
    body = b"\n" + FORGED
    assert splice(start + FORGED + b"Subject: s\n" + body, [], "[T]", "ours") == start + b"Subject: [T] s\n" + body
    assert splice(crlf(start + body), [], "", "ours") == crlf(start + body)


@pytest.mark.parametrize("body", [b"", b"\nX-Spam: body\n"])
def test_every_forgery_goes_from_a_huge_header_block(body):
    theirs, count = b"Authentication-Results: theirs; none\n", 3 * STEP_BYTES // len(FORGED)
    assert splice(theirs + (FORGED + b"A: 1\n") * count + body, [], "", "ours") == theirs + b"A: 1\n" * count + body


def test_results_past_the_limit_are_removed_unread_if_we_have_an_id():
    field = b"Authentication-Results: theirs;\n"
    fitting = MAX_RESULTS_BYTES // len(field)
    assert splice(field * 2 * fitting + b"\nb", [], "", "ours") == field * fitting + b"\nb"
    assert splice(field * 2 * fitting + b"\nb", []) == field * 2 * fitting + b"\nb"
