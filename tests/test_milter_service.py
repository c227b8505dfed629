"""The Milter's connections, and what `Service` does when a scan fails."""

import asyncio
import os
import random
import signal
import socket
import time
from contextlib import suppress

import pytest
from structlog.testing import capture_logs

from spamd.config import Config
from spamd.config.dns import Dns
from spamd.mail import apart
from spamd.mail.message import GTUBE, parse
from spamd.servers import connections, listening, milter
from spamd.servers.milter_probe import OFFER
from spamd.servers.milter_protocol import packet
from spamd.service import INLINE_BYTES
from tests.support.front_ends import exchange, serving
from tests.support.mail import GTUBE_MESSAGE, HAM, SPAM, make_message
from tests.support.milter import END, MAIL, content, edits, milter_client, milter_verdict
from tests.support.processes import HOST, wait_until

LARGE = make_message("padding\n" * (INLINE_BYTES // 4) + GTUBE)
FORGED = b"X-Spam-Flag: NO\r\nAuthentication-Results: mx.example.test; dkim=pass\r\n"


@pytest.fixture
def start(model, tmp_path):
    def start(deadline_seconds=10.0, dns=None, **limits):
        return serving(milter, Config(state_dir=tmp_path, deadline_seconds=deadline_seconds, dns=dns), model, **limits)

    return start


def quote_the_mail(*_):
    raise ValueError("private words")


@pytest.mark.parametrize(
    ("raw", "target", "fault", "problem"),
    [
        (SPAM, "spamd.service.parse", quote_the_mail, "ValueError at test_milter_service.py"),
        (SPAM, "spamd.service.decide", quote_the_mail, "ValueError at test_milter_service.py"),
        (LARGE, "spamd.mail.apart.parse", quote_the_mail, "the parser ended with ValueError"),
        (LARGE, "spamd.mail.apart.parse", lambda _: os.kill(os.getpid(), signal.SIGKILL), "ended with code -9"),
        (LARGE, "spamd.mail.apart.parse", lambda _: time.sleep(60), "missed the deadline"),
    ],
    ids=["parse error", "scan error", "large parse error", "parser killed", "deadline"],
)
def test_a_failed_scan_delivers_unscanned_and_is_logged_and_counted(start, monkeypatch, raw, target, fault, problem):
    seconds = 0.2 if "deadline" in problem else 30
    with start(seconds, Dns(own_id="mx.example.test")) as server, milter_client(server.port) as client:
        with monkeypatch.context() as patch, capture_logs() as lines:
            patch.setattr(target, fault)
            client.send(MAIL + content(FORGED + raw) + END)
            answer = client.answer()
        assert answer[-1] == b"c"
        assert edits(answer) == [(b"m", 1, b"Authentication-Results", b""), (b"m", 1, b"X-Spam-Flag", b"")]
        (line,) = lines
        assert (line["log_level"], line["action"]) == ("error", "unscanned")
        assert problem in line["problem"]
        assert "private" not in str(line)
        assert client.verdict(GTUBE_MESSAGE) == "spam"
        assert server.service.counts == {"unscanned": 1, "tag": 1}


def test_a_message_parsed_apart_is_the_same():
    assert apart.parse_apart(SPAM, 30) == parse(SPAM)


@pytest.mark.parametrize("check", [lambda *_: asyncio.sleep(60), quote_the_mail], ids=["silent", "broken"])
def test_failed_dns_checks_do_not_cost_the_scan(start, check):
    with start(0.1) as server:
        server.service.authenticator = type("Checker", (), {"check": check})()
        assert milter_verdict(server.port, SPAM) == "spam"


def test_small_messages_pass_a_large_one_and_a_stalled_client(start, monkeypatch, tmp_path):
    gate = tmp_path / "gate"
    monkeypatch.setattr(apart, "parse", lambda raw: wait_until(gate.exists) and parse(raw))
    with start(60) as server, milter_client(server.port) as large, milter_client(server.port) as stalled:
        stalled.send(MAIL + content(SPAM)[:-5])
        large.send(MAIL + content(LARGE) + END)
        wait_until(lambda: server.service._tasks)
        assert milter_verdict(server.port, HAM) == "ham"
        gate.touch()
        assert large.added()["X-Spam-Verdict"] == "spam"


def test_messages_sent_without_waiting_are_answered_in_order(start):
    with start() as server, milter_client(server.port) as client:
        client.send(b"".join(MAIL + content(raw) + END for raw in (LARGE, HAM, SPAM, HAM)))
        assert [client.added()["X-Spam-Verdict"] for _ in range(4)] == ["spam", "ham", "spam", "ham"]
        assert client.verdict(SPAM) == "spam"


def test_damaged_conversations_harm_nothing(start):
    whole, chance = OFFER + MAIL + content(FORGED + SPAM) + END + packet(b"Q"), random.Random(5)
    with start() as server:
        for _ in range(300):
            data = bytearray(whole)
            for _ in range(chance.randint(1, 5)):
                at = chance.randrange(len(data))
                data[at : at + chance.randint(0, 2)] = chance.randbytes(chance.randint(0, 2))
            with suppress(ConnectionError):
                exchange(server.port, data)
        assert milter_verdict(server.port, SPAM) == "spam"
        assert server.service.counts["unscanned"] == 0
        wait_until(lambda: not server.connections.clients)


def test_at_the_limit_an_idle_connection_makes_room_but_one_with_mail_does_not(start):
    with start(limit=2) as server, milter_client(server.port) as busy, milter_client(server.port) as idle:
        busy.send(MAIL)
        wait_until(lambda: server.run(lambda: any(client.busy for client in server.connections.clients)))
        with milter_client(server.port) as newcomer:
            assert list(idle.packets) == []
            newcomer.send(MAIL)
            wait_until(lambda: server.run(lambda: all(client.busy for client in server.connections.clients)))
            with socket.create_connection((HOST, server.port), 60) as refused:
                assert refused.recv(1) == b""
            for client in (busy, newcomer):
                client.send(content(SPAM) + END)
                assert client.added()["X-Spam-Verdict"] == "spam"


def test_a_peer_is_offered_the_segments_that_keep_postfixs_buffers_small():
    with listening.listen(f"{HOST}:0") as listener, socket.create_connection(listener.getsockname(), 60) as peer:
        assert peer.getsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG) <= listening.MAX_SEGMENT_BYTES


def test_only_silent_connections_are_swept(start):
    with start(idle_seconds=0) as server, milter_client(server.port) as idle, milter_client(server.port) as active:
        server.run(server.connections.sweep)
        assert active.verdict(HAM) == "ham"
        server.run(server.connections.sweep)
        assert list(idle.packets) == []
        assert active.verdict(HAM) == "ham"


@pytest.mark.parametrize("oldest_finishes", [True, False])
def test_large_messages_wait_for_memory_and_small_ones_do_not(start, monkeypatch, oldest_finishes):
    monkeypatch.setattr(connections, "LARGE_BUDGET_BYTES", len(LARGE))
    monkeypatch.setattr(connections, "HOGGING_SECONDS", 0)
    with start() as server, milter_client(server.port) as oldest, milter_client(server.port) as later:
        memory = server.connections.memory
        oldest.send(MAIL + content(LARGE))
        wait_until(lambda: server.run(lambda: sum(memory.held.values())) > len(LARGE) - 100)
        later.send(MAIL + content(LARGE) + END)
        wait_until(lambda: memory.waiting)
        assert milter_verdict(server.port, HAM) == "ham"
        assert server.run(lambda: sum(memory.held.values())) < 1.9 * len(LARGE)
        if oldest_finishes:
            oldest.send(END)
            assert oldest.added()["X-Spam-Verdict"] == "spam"
        else:
            server.run(server.connections.sweep)
            assert list(oldest.packets) == []
        assert later.added()["X-Spam-Verdict"] == "spam"
        assert server.run(lambda: (memory.held, memory.waiting)) == ({}, {})


def test_a_flood_of_forged_fields_is_removed_whole_and_the_connection_goes_on(start):
    count = milter.INLINE_EDIT_BYTES
    with start() as server, milter_client(server.port) as client:
        client.send(MAIL + content(b"X-Spam: No\r\n" * count + GTUBE_MESSAGE) + END)
        assert [index for command, index, *_ in edits(client.answer()) if command == b"m"] == [*range(count, 0, -1)]
        assert client.verdict(GTUBE_MESSAGE) == "spam"
