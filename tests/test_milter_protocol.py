"""The Milter's core: bytes in, events out."""

import io
import struct
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.mail.splice import splice
from spamd.policy import UNSCANNED, Decision
from spamd.servers import milter_protocol
from spamd.servers.milter_probe import OFFER, read_packets
from spamd.servers.milter_protocol import CONTINUE, EndOfMessage, ProtocolError, Session, packet
from tests.support.mail import HAM, SPAM, make_message
from tests.support.milter import END, MAIL, content, edits

CONVERSATION = b"".join(
    [
        OFFER,
        packet(b"C", b"client.example\x004\x00\x19192.0.2.7\0"),
        packet(b"H", b"helo.example\0"),
        packet(b"D", b"M{auth_authen}\0me\0"),
        MAIL,
        packet(b"R", b"<b@example.test>\0NOTIFY=NEVER\0"),
        content(HAM),
        packet(b"D", b"Ei\0QUEUE1\0"),
        END,
        packet(b"A"),
        packet(b"M", b"<>\0"),
        content(SPAM),
        END,
        packet(b"Q"),
    ]
)
TAGGED = Decision("hold", None, [("X-Spam-Flag", "YES")], "[SPAM]", "mx.example.test")


def feed(*pieces):
    session = Session()
    return session, [event for piece in pieces for event in session.receive(piece)]


def answer_to(raw, decision):
    session, (_, message) = feed(OFFER + MAIL + content(raw) + END)
    return list(read_packets(io.BytesIO(session.answer(message, decision))))


@pytest.mark.parametrize(
    "pieces",
    [[CONVERSATION], [bytes([byte]) for byte in CONVERSATION], [CONVERSATION + b"\0\0\0\x09Bhalf"]],
    ids=["whole", "byte by byte", "trailing data"],
)
def test_a_conversation(pieces):
    session, (options, first, second) = feed(*pieces)
    assert options == OFFER
    assert (first.raw, second.raw) == (HAM, SPAM)
    envelope = first.envelope
    assert (envelope.client_address, envelope.helo, envelope.queue_id) == ("192.0.2.7", "helo.example", "QUEUE1")
    assert (envelope.sender, envelope.recipients, envelope.logged_in) == ("a@example.test", ["b@example.test"], True)
    assert (second.envelope.sender, second.envelope.queue_id, second.envelope.logged_in) == ("", "", False)
    assert second.envelope.client_address == "192.0.2.7"
    assert session.quit
    assert not session.in_message


@given(st.lists(st.integers(0, len(CONVERSATION))))
def test_it_does_not_matter_where_reads_end(cuts):
    pieces = [CONVERSATION[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    assert feed(*pieces)[1] == feed(CONVERSATION)[1]


def test_an_mta_that_cannot_waive_replies_gets_one_for_each_event():
    _, events = feed(packet(b"O", struct.pack("!III", 2, 0x3F, 0)), packet(b"D", b"M"), MAIL, packet(b"A"), MAIL, END)
    assert events[:3] == [packet(b"O", struct.pack("!III", 2, 0x31, 0)), CONTINUE, CONTINUE]
    assert [type(event) for event in events[3:]] == [EndOfMessage]


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n",
        b"\0\0\0\0",
        MAIL,
        packet(b"O", b"short"),
        OFFER + packet(b"?"),
        OFFER + b"\x7f\xff\xff\xff",
    ],
)
def test_what_is_not_milter_is_refused(data):
    with pytest.raises(ProtocolError):
        feed(data)


def test_past_the_size_limit_the_start_is_scanned(monkeypatch):
    monkeypatch.setattr(milter_protocol, "MAX_MESSAGE_BYTES", 100_000)
    raw = make_message("x" * 300_000)
    _, (_, message) = feed(OFFER + MAIL + content(raw) + END)
    assert raw.startswith(message.raw)
    assert 60_000 < len(message.raw) <= 100_000
    assert not message.envelope.whole


def test_a_header_block_that_is_joined_in_batches_is_whole():
    raw = b"X-Spam-Flag: NO\r\nOther: 1\r\n" * 2_000 + HAM
    data = OFFER + MAIL + content(raw) + END
    session, (_, message) = feed(*(data[at : at + 4096] for at in range(0, len(data), 4096)))
    assert message.raw == raw
    deleted = edits(read_packets(io.BytesIO(session.answer(message, UNSCANNED))))
    assert [index for _, index, _, _ in deleted] == list(range(2_000, 0, -1))


@pytest.mark.parametrize("action", ["tag", "skip", "unscanned"])
def test_milter_and_splice_remove_the_same_forged_results(action):
    kept = b"Authentication-Results: other.example; dkim=pass header.d=mx.example.test\r\n"
    forged = b'AUTHENTICATION-RESULTS: (a;comment) "MX.example.test"; dkim=pass\r\n'
    raw = kept + forged + b"Authentication-Results: mx.example.test; spf=pass\r\n" + HAM
    assert edits(answer_to(raw, Decision(action, own_id="mx.example.test"))) == [
        (b"m", 3, b"Authentication-Results", b""),
        (b"m", 2, b"AUTHENTICATION-RESULTS", b""),
    ]
    assert splice(raw, [], "", "mx.example.test") == kept + HAM
    assert edits(answer_to(raw, Decision(action))) == []
    assert splice(raw, []) == raw


_PAYLOAD = st.lists(
    st.binary(max_size=12)
    | st.sampled_from([b"\0", b"M", b"4", b"i", b"\n", b"Subject\0", b"X-Spam\0", b"Authentication-Results\0"]),
    max_size=6,
).map(b"".join)
_PACKET = st.builds(packet, st.sampled_from([bytes([command]) for command in b"LLLDBEEMRCHAOQKTUN"]), _PAYLOAD)


@given(st.lists(_PACKET, max_size=30), st.binary(max_size=20))
def test_any_input_gives_well_formed_answers_or_a_protocol_error(packets, noise):
    session = Session()
    with suppress(ProtocolError):
        for piece in (OFFER, *packets, noise):
            for event in session.receive(piece):
                if isinstance(event, EndOfMessage):
                    answer = session.answer(event, TAGGED)
                    replies = list(read_packets(io.BytesIO(answer)))
                    assert b"".join(packet(reply[:1], reply[1:]) for reply in replies) == answer
                    assert [reply[:1] for reply in replies if reply[:1] not in b"imq"] == [b"c"]
                    assert all(reply[5:].count(b"\0") == 2 for reply in replies if reply[:1] in b"im")
