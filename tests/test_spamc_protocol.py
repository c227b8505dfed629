"""The spamc protocol's core, without sockets."""

import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.config import Actions
from spamd.policy import UNSCANNED, decide
from spamd.servers import spamc_protocol
from spamd.servers.spamc_protocol import Reader, Request, RequestError, answer, inflate, told_label
from spamd.verdict import Reason, Verdict

MAIL = b"Subject: hi\r\n\r\nbody\r\n"


def decision(points, text="why"):
    return decide(Verdict.of([Reason("RULE", points, text)], 4.0), Actions())


def read(*pieces):
    reader = Reader()
    for piece in pieces:
        if request := reader.receive(piece):
            return request
    return reader.end()


def outcome(*pieces):
    try:
        return inflate(read(*pieces))
    except RequestError as error:
        return error.reply


@pytest.mark.parametrize(
    "head",
    [
        b"CHECK SPAMC/1.5\r\nUser: ../x\r\nContent-length: %d\r\n\r\n" % len(MAIL),
        b"CHECK SPAMC/1.5\nCONTENT-LENGTH:%d \n\n" % len(MAIL),
        b"CHECK SPAMC/1.5\r\n\r\n",
    ],
)
def test_a_request_reads_the_same_whole_bytewise_and_with_more_behind_it(head):
    data = head + MAIL
    assert read(data).body == read(*(data[at : at + 1] for at in range(len(data)))).body == MAIL
    assert read(data + b"more").body == (MAIL if b"length" in head.lower() else MAIL + b"more")


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n",
        b"CHECK SPAMC/1.5\r\nno colon\r\n\r\n",
        b"CHECK SPAMC/1.5\r\nContent-length: -1\r\n\r\n",
        b"CHECK SPAMC/1.5\r\nContent-length: " + b"9" * 5000 + b"\r\n\r\n",
        b"CHECK SPAMC/1.5\r\nContent-length: 9\r\n\r\nshort",
        b"CHECK SPAMC/1.5\r\nCompress: lzma\r\n\r\n",
        b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\nnot zlib",
        b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\n" + zlib.compress(MAIL)[:-3],
        b"CHECK SPAMC/1.5\r\n" + b"A: b\r\n" * 2000 + b"\r\n",
        b"x" * 9000,
    ],
    ids=lambda data: repr(data[:45]),
)
def test_a_bad_request_gets_one_line(data):
    assert outcome(data).startswith(b"SPAMD/1.0 76 ")
    assert outcome(data).count(b"\n") == 1


def test_past_the_size_limit_only_process_and_zlib_are_refused(monkeypatch):
    monkeypatch.setattr(spamc_protocol, "MAX_MESSAGE_BYTES", 100)
    request = read(b"REPORT SPAMC/1.2\r\nContent-length: 300\r\n\r\n", *[b"x" * 100] * 3)
    assert (request.body, request.whole) == (b"x" * 100, False)
    assert outcome(b"PROCESS SPAMC/1.5\r\nContent-length: 101\r\n\r\n").startswith(b"SPAMD/1.0 98 ")
    assert outcome(b"PROCESS SPAMC/1.5\r\n\r\n", b"x" * 101).startswith(b"SPAMD/1.0 98 ")
    compressed = b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\n"
    assert outcome(compressed, zlib.compress(b"x" * 101)).startswith(b"SPAMD/1.0 98 ")
    assert outcome(compressed, zlib.compress(b"x" * 100)).body == b"x" * 100


@pytest.mark.parametrize(
    ("verb", "old", "points", "expected"),
    [
        (b"CHECK", False, 15, b"Spam: True ; 15.0 / 5.0\r\n\r\n"),
        (b"CHECK", False, 4.99, b"Spam: False ; 4.9 / 5.0\r\n\r\n"),
        (b"SYMBOLS", False, 5, b"Content-length: 4\r\nSpam: True ; 5.0 / 5.0\r\n\r\nRULE"),
        (b"SYMBOLS", True, -2, b"Spam: False ; -2.0 / 5.0\r\n\r\nRULE"),
        (b"REPORT_IFSPAM", False, 1, b"Content-length: 0\r\nSpam: No ; 1.0 / 5.0\r\n\r\n"),
    ],
)
def test_replies_are_spelt_as_clients_expect(verb, old, points, expected):
    assert answer(Request(verb, old, {}, MAIL), decision(points)) == b"SPAMD/1.1 0 EX_OK\r\n" + expected


def test_an_unscanned_message_is_ham_and_loses_its_forged_verdict():
    assert answer(Request(b"PROCESS", True, {}, b"X-Spam-Flag: NO\r\n" + MAIL), UNSCANNED) == (
        b"SPAMD/1.1 0 EX_OK\r\nContent-length: %d\r\n\r\n%b" % (len(MAIL), MAIL)
    )
    assert answer(Request(b"REPORT", True, {}, MAIL), UNSCANNED).endswith(b"OK\r\nSpam: False ; 0.0 / 5.0\r\n\r\n")


def test_text_from_mail_stays_on_its_line_of_the_report():
    reply = answer(Request(b"REPORT", True, {}, MAIL), decision(9, "é\r\n\r\nX-Evil: \x1b\ud800" + "x" * 50_000))
    report = reply.partition(b"\r\n\r\n")[2].decode("ascii")
    assert [line.isprintable() for line in report.split("\n")] == [True] * 5
    assert len(report) < 1000


@pytest.mark.parametrize(
    "fields",
    [{}, {b"set": b"local"}, {b"set": b"remote", b"message-class": b"spam"}, {b"set": b"local", b"remove": b"local"}],
)
def test_an_unclear_tell_is_refused(fields):
    with pytest.raises(RequestError):
        told_label(Request(b"TELL", False, fields))


FIELDS = [b"Content-length: 7\r\n", b"Content-length: 0\n", b"Compress: zlib\r\n", b"User: x\r\n", b"\r\n", b"\n"]


@given(
    st.sampled_from([b"CHECK", b"PROCESS", b"HEADERS", b"REPORT", b"SYMBOLS", b"PING", b"", b"\xff"]),
    st.sampled_from([b" SPAMC/1.5\r\n", b" SPAMC/1.2\n", b" SPAMC/"]),
    st.lists(st.sampled_from([*FIELDS, MAIL, zlib.compress(MAIL)]) | st.binary(max_size=8), max_size=6),
)
def test_any_bytes_give_a_request_or_a_refusal_however_they_are_split(verb, version, pieces):
    request = outcome(verb, version, *pieces)
    assert request == outcome(verb + version + b"".join(pieces))
    if isinstance(request, Request):
        assert answer(request, decision(9)).startswith(b"SPAMD/1.1 0 EX_OK\r\n")
