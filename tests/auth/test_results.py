import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.auth.dmarc import Policy, read_policy
from spamd.auth.results import Result, read_results, topmost_id, write_results
from spamd.config.dns import Dns
from spamd.mail.authserv_id import read_id
from spamd.mail.splice import splice


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (b" MX.Example.org.; none", "mx.example.org"),
        (b"\r\n\t(a (nested\\)) comment;) mx.example.org 1; spf=pass", "mx.example.org"),
        (b' "mx.example.org"; spf=pass', "mx.example.org"),
        (b" spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=example.org; dkim=none", None),
        (b"", None),
    ],
)
def test_the_id(value, expected):
    assert read_id(value) == expected


def test_only_the_first_field_of_the_header_gives_the_topmost_id():
    assert topmost_id(b"To: a\nauthentication-results:\n one; none\nAuthentication-Results: two; none\n\n") == "one"
    assert topmost_id(b"To: a\n\nAuthentication-Results: body; none\n") is None


def test_comments_and_quotes_hide_nothing_and_add_nothing():
    value = b'id; SPF = Pass (a; dmarc=pass) smtp.mailfrom="x; dmarc=pass"@a.example;\r\n dkim/1=fail header.b=a/b='
    assert read_results(value) == [
        Result("spf", "pass", {"smtp.mailfrom": "xdmarc=pass@a.example"}, "a; dmarc=pass"),
        Result("dkim", "fail", {"header.b": "a/b="}),
    ]


WORD = st.text("abc.-", min_size=1)


@given(st.lists(st.builds(Result, WORD, WORD, st.dictionaries(WORD, WORD), st.just("") | WORD), max_size=4))
def test_what_is_written_reads_back(results):
    assert read_results(write_results("mx.example.org", results).encode()) == results


@given(st.text('ab=;()"\\ \n\xff'))
def test_nothing_after_the_id_changes_it(rest):
    value = b"mx.example.org;" + rest.encode("latin-1")
    assert read_id(value) == "mx.example.org"
    assert all(result.method for result in read_results(value))


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (b" P = Reject ; ADKIM=s;", Policy("reject", strict_dkim=True)),
        (b"p=reject; pct=100", Policy("reject")),
        (b"p=quarantine; pct=0", Policy("none")),
        (b"p=reject; t=y", Policy("quarantine")),
        (b"p=rejcet; rua=mailto:a@example.org", Policy("none")),
        (b"\xff", Policy()),
    ],
)
def test_dmarc_records(tags, expected):
    assert read_policy(b"v=DMARC1;" + tags, False) == expected


def test_by_default_the_results_of_this_hosts_other_filters_stay():
    theirs, ours = (f"Authentication-Results: {name}; dkim=pass\n" for name in (socket.gethostname(), Dns().own_id))
    assert splice(f"{ours}{theirs}\nText".encode(), [], own_id=Dns().own_id) == f"{theirs}\nText".encode()
