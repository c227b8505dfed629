"""The proxy's handling of bytes, without sockets."""

import re
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spamd.servers.peers import TrustedPeers
from spamd.servers.proxy_wire import (
    DataReader,
    double_dots,
    path_address,
    read_xforward,
    xforward_commands,
    xforward_text,
)

AWKWARD = st.lists(st.sampled_from([b"\r", b"\n", b".", b"\r\n", b"\r\n.", b"a", b"\0"]), max_size=14)


def read(pieces):
    """The message, and all that follows it."""
    reader, text = DataReader(), b""
    for at, piece in enumerate(pieces):
        text += reader.receive(piece)
        if reader.after is not None:
            return text, reader.after + b"".join(pieces[at + 1 :])
    raise AssertionError("the data did not end")


@settings(max_examples=1000)
@given(AWKWARD)
def test_data_reads_as_line_by_line_however_it_is_split(pieces):
    data = b"".join(pieces) + b"\r\n.\r\nQUIT\r\n"
    lines = data.split(b"\r\n")
    end = lines.index(b".")
    text = b"".join(line.removeprefix(b".") + b"\r\n" for line in lines[:end])
    expected = re.sub(rb"\r?\r\n|\r|\n", b"\r\n", text), b"\r\n".join(lines[end + 1 :])
    assert read([data]) == expected
    assert read([data[at : at + 1] for at in range(len(data))]) == expected
    assert read([*pieces, b"\r\n.\r\nQUIT\r\n"]) == expected


@given(AWKWARD, st.integers(0, 20))
def test_no_server_can_find_an_early_end_in_what_is_sent_on(pieces, cut):
    text = read([*pieces, b"\r\n.\r\n"])[0]
    sent = double_dots(text[:cut], True) + double_dots(text[cut:], text[:cut][-1:] in b"\n")
    assert b"." not in re.split(rb"[\r\n]", sent)
    assert read([sent + b".\r\n"]) == (text, b"")


@pytest.mark.parametrize(
    ("argument", "address"),
    [
        (b"FROM:<>", ""),
        (b"from: <a@example.org> SIZE=1", "a@example.org"),
        (b"TO:a@example.org NOTIFY=NEVER", "a@example.org"),
        (b'TO:<"a> b"@example.org>', '"a> b"@example.org'),
        (b"TO:<@relay.example:a@example.org>", "a@example.org"),
        (b"nonsense", ""),
    ],
)
def test_paths(argument, address):
    assert path_address(argument) == address


def test_xforward_is_decoded_and_sent_on_in_short_commands():
    attributes = read_xforward(b"name=%b HELO=%b+20x ADDR=[unavailable] PORT=1" % (b"n" * 255, b"h" * 250))
    assert xforward_text(attributes, b"HELO") == "h" * 250 + " x"
    assert xforward_text(attributes, b"ADDR") == ""
    assert list(xforward_commands(attributes, [b"NAME", b"HELO", b"ADDR"])) == [
        b"XFORWARD NAME=" + b"n" * 255,
        b"XFORWARD HELO=%b+20x ADDR=[unavailable]" % (b"h" * 250),
    ]
    assert read_xforward(b"LOGIN=me") is read_xforward(b"ADDR") is None


@pytest.mark.parametrize(
    ("address", "admitted"),
    [("192.0.2.9", True), ("::ffff:192.0.2.9", True), ("::1", True), ("198.51.100.1", False), ("fe80::1%eth0", False)],
)
def test_trusted_peers(address, admitted):
    transport = SimpleNamespace(get_extra_info=lambda _: (address, 1234))
    assert TrustedPeers("proxy", "0.0.0.0:10025", ("192.0.2.0/24",)).admit(transport) is admitted
