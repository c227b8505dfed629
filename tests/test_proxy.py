"""The SMTP proxy between a client and a next hop that does as each test says."""

import select
import smtplib
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.config import Actions, Config
from spamd.config.proxy import Proxy
from spamd.errors import ConfigError, UnavailableError
from spamd.servers import proxy, proxy_incoming, proxy_next_hop, proxy_spares
from spamd.servers.proxy_probe import probe
from tests.support.front_ends import exchange, idle_connections, serving
from tests.support.mail import GTUBE_MESSAGE, HAM, make_message
from tests.support.processes import HOST, free_port, wait_until

OUTSIDE = "127.0.0.2"
ENVELOPE = b"MAIL FROM:<a@example.test>\r\nRCPT TO:<b@example.test>\r\n"
HANG_UP, SILENCE = b"hang up", b""


class _HopSession(socketserver.StreamRequestHandler):
    script = None  # in place of the server's

    def handle(self):
        with suppress(OSError):
            self.server.sessions.append(self)
            self.reply(b"greeting", b"220 hop\r\n")
            for line in self.rfile:
                self.server.commands.append(line.removesuffix(b"\r\n"))
                usual = {b"EHLO": b"250-hop\r\n250-SIZE 99\r\n250 XFORWARD ADDR HELO\r\n", b"DATA": b"354 go\r\n"}
                if self.reply(line, usual.get(line[:4].upper(), b"250 ok\r\n")).startswith(b"354"):
                    self.read_message()

    def read_message(self):
        lines = []
        for line in self.rfile:
            if line == b".\r\n":
                self.server.messages.append(b"".join(lines))
                self.reply(b"dot", b"250 2.0.0 queued as 1\r\n")
                return
            lines.append(line)

    def reply(self, to, usual):
        script = self.script or self.server.script
        reply = next((reply for start, reply in script.items() if to.startswith(start)), usual)
        if reply == HANG_UP:
            raise ConnectionError
        self.wfile.write(reply)
        return reply


class Hop(socketserver.ThreadingTCPServer):
    """`script` maps the start of a command, `greeting` or `dot` to its reply. Messages are kept as on the wire."""

    daemon_threads = True

    def __init__(self):
        super().__init__((HOST, 0), _HopSession)
        self.script, self.sessions, self.commands, self.messages = {}, [], [], []
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()


@pytest.fixture
def hop():
    with Hop() as hop:
        yield hop
        hop.shutdown()


@pytest.fixture
def start(model, hop, tmp_path):
    def start(limits=None, actions=Actions(), **settings):  # noqa: B008
        settings = {"next_hop": f"{HOST}:{hop.server_address[1]}", "hostname": "filter.example.test"} | settings
        config = Config(state_dir=tmp_path, actions=actions, block=("blocked.example",), proxy=Proxy(**settings))
        return serving(proxy, config, model, **limits or {})

    return start


@pytest.fixture
def lasting_spares(monkeypatch):
    monkeypatch.setattr(proxy_spares, "REUSE_SECONDS", 600)


@contextmanager
def client(server, source=HOST):
    smtp = smtplib.SMTP(HOST, server.port, "client.example.test", 30, (source, 0))
    try:
        yield smtp
    finally:
        smtp.close()


def converse(server, dialogue, source=HOST):
    """Send it all at once, and return the code of each reply between those to EHLO and QUIT."""
    with socket.create_connection((HOST, server.port), 30, (source, 0)) as connection:
        connection.sendall(b"EHLO client.example.test\r\n" + dialogue + b"QUIT\r\n")
        codes = [int(line[:3]) for line in connection.makefile("rb") if line[3:4] != b"-"]
    assert codes[:2] == [220, 250]
    return codes[2:-1] if codes[-1] == 221 else codes[2:]


def transaction(data=HAM):
    return ENVELOPE + b"DATA\r\n" + data + b".\r\n"


def test_commands_go_on_unchanged_and_replies_come_back(start, hop):
    commands = [
        'MAIL FROM:<"ü b"@example.test.> SIZE=9 BODY=8BITMIME SMTPUTF8 AUTH=<> RET=hdrs ENVID=MiXed+2B'.encode(),
        b"RCPT TO:<=?utf-8?q?x?=@example.test> NOTIFY=SUCCESS,DELAY ORCPT=rfc822;" + b"x" * 900,
        b"RCPT TO:<unknown\xff@example.test>",
    ]
    hop.script = {b"RCPT TO:<unknown": b"550-5.1.1 no\r\n550 5.1.1 such user\r\n"}
    with start() as server, client(server) as smtp:
        smtp.ehlo()
        assert {"8bitmime", "smtputf8", "dsn", "xforward", "pipelining"} <= set(smtp.esmtp_features)
        smtp.send(b"\r\n".join(commands) + b"\r\n")
        assert [smtp.getreply() for _ in commands] == [(250, b"ok"), (250, b"ok"), (550, b"5.1.1 no\n5.1.1 such user")]
        assert smtp.data(HAM) == (250, b"2.0.0 queued as 1")
    assert hop.commands[1:5] == [*commands, b"DATA"]
    assert hop.messages[0].startswith(b"X-Spam-Status: No")
    assert hop.messages[0].endswith(HAM)


def test_pipelined_messages_resets_and_commands_out_of_order(start, hop):
    early = b"RCPT TO:<b@example.test>\r\nDATA\r\n"
    with start() as server:
        codes = converse(server, early + transaction() + ENVELOPE + b"MAIL FROM:<>\r\nRSET\r\n" + transaction(b""))
    assert codes == [503, 554, 250, 250, 354, 250, 250, 250, 503, 250, 250, 250, 354, 250]
    assert len(hop.messages) == 2
    assert hop.commands.count(b"RSET") == 1


@pytest.mark.parametrize("stage", [b"greeting", b"EHLO", b"MAIL", b"RCPT", b"DATA", b"dot"])
@pytest.mark.parametrize("fault", [HANG_UP, SILENCE, b"nonsense\r\n", b"250-" + b"x" * 70_000, b"399 x\r\n"], ids=len)
def test_a_failing_next_hop_gives_451_and_the_next_message_passes(start, hop, stage, fault):
    hop.script = {stage: fault}
    with start(next_hop_seconds=0.2 if fault == SILENCE else 20) as server, client(server) as smtp:
        with pytest.raises((smtplib.SMTPResponseException, smtplib.SMTPRecipientsRefused), match="451"):
            smtp.sendmail("a@example.test", "b@example.test", HAM)
        hop.script = {}
        if fault != SILENCE:  # a busy machine could miss the short time-out
            smtp.sendmail("a@example.test", "b@example.test", HAM)


def test_a_next_hop_that_is_down_gives_451(start):
    with socket.socket() as unused:
        unused.bind((HOST, port := free_port()))
        for layout in ("before_queue", "port_25"):
            with start(next_hop=f"{HOST}:{port}", layout=layout) as server:
                assert converse(server, b"MAIL FROM:<>\r\n") == [451]


def test_a_next_hop_lost_after_one_recipient_never_gives_a_permanent_error(start, hop):
    hop.script = {b"RCPT TO:<c": HANG_UP}
    with start() as server:
        codes = converse(server, ENVELOPE + b"RCPT TO:<c@example.test>\r\nRCPT TO:<d@example.test>\r\nDATA\r\n")
    assert codes == [250, 250, 451, 451, 451]


@pytest.mark.parametrize(
    ("stage", "reply", "code"),
    [
        (b"dot", b"452 full\r\n", 452),
        (b"dot", b"552 too large\r\n", 552),
        (b"dot", b"421 bye\r\n", 421),
        (b"DATA", b"554 no\r\n", 554),
        (b"DATA", b"250 out of step\r\n", 451),
        (b"DATA", b"354 go\r\n250 too early\r\n", 451),
    ],
)
def test_only_the_next_hops_answer_to_the_dot_gives_250(start, hop, stage, reply, code):
    hop.script = {stage: reply}
    with start() as server:
        assert converse(server, transaction()) == [250, 250, 354, code]


@pytest.mark.parametrize("end", [b"\n.\n", b"\r.\r", b"\n.\r\n", b"\r\n.\n", b"\r.\r\n", b"\r\n.\r", b"\r\n.\r\r\n"])
def test_bare_line_ends_cannot_smuggle_a_message(start, hop, end):
    with start() as server:
        assert converse(server, transaction(HAM + b"x" + end + ENVELOPE + b"DATA\r\nevil\r\n")) == [250, 250, 354, 250]
    (message,) = hop.messages
    assert message.endswith(ENVELOPE + b"DATA\r\nevil\r\n")
    assert message.count(b"\r") == message.count(b"\n") == message.count(b"\r\n")


def test_a_bare_carriage_return_hides_neither_a_verdict_nor_a_command(start, hop):
    with start() as server:
        dialogue = b"MAIL FROM:<>\rXCLIENT ADDR=127.0.0.1\r\n" + transaction(b"A: b\rX-Spam-Forged: 1\r\n" + HAM)
        assert converse(server, dialogue) == [501, 250, 250, 354, 250]
    assert hop.messages[0].endswith(b"\r\nA: b\r\n" + HAM)


def test_a_client_that_leaves_before_its_dot_delivers_nothing(start, hop):
    with start() as server:
        with client(server) as smtp:
            smtp.send(ENVELOPE + b"DATA\r\n" + HAM)
            assert [smtp.getreply()[0] for _ in range(3)] == [250, 250, 354]
        wait_until(lambda: b"QUIT" in hop.commands)
    assert b"DATA" not in hop.commands


def test_the_next_hop_is_kept_awake_for_a_slow_client(start, hop, monkeypatch):
    monkeypatch.setattr(proxy_next_hop, "KEEP_ALIVE_SECONDS", 0)
    with start() as server, client(server) as smtp:
        smtp.send(ENVELOPE + b"DATA\r\n" + HAM)
        wait_until(lambda: b"NOOP" in hop.commands)
        smtp.send(b".\r\n")
        assert [smtp.getreply()[0] for _ in range(4)] == [250, 250, 354, 250]


@pytest.mark.parametrize(("script", "code"), [({}, 250), ({b"DATA": HANG_UP}, 451)])
def test_a_message_past_the_scanned_size_is_relayed_whole_or_not_at_all(start, hop, monkeypatch, script, code):
    monkeypatch.setattr(proxy_incoming, "MAX_MESSAGE_BYTES", 600_000)
    hop.script, data = script, GTUBE_MESSAGE + b"..dot\r\nNOOP\r\n" * 200_000
    with start() as server:
        assert converse(server, transaction(data)) == [250, 250, 354, code]
        assert not server.outcomes[0].envelope.whole
    whole = [message.startswith(b"X-Spam-Flag: YES") and message.endswith(data) for message in hop.messages]
    assert whole == ([True] if code == 250 else [])


def test_small_mail_passes_a_stalled_25_mb_message(start, hop):
    large = GTUBE_MESSAGE + (b"x" * 76 + b"\r\n") * 330_000
    with start() as server, client(server) as smtp:
        smtp.send(ENVELOPE + b"DATA\r\n" + large)
        assert converse(server, transaction())[-1] == 250
        smtp.send(b".\r\n")
        assert [smtp.getreply()[0] for _ in range(4)] == [250, 250, 354, 250]
    assert hop.messages[1].startswith(b"X-Spam-Flag: YES")
    assert hop.messages[1].endswith(large)


def test_results_forged_under_our_own_id_are_removed(start, hop):
    theirs = b"Authentication-Results: other.example; dkim=pass\r\n" + HAM
    with start() as server:
        server.service._own_id = "mx.example.test"
        converse(server, transaction(b"Authentication-Results: mx.example.test; dkim=pass\r\n" + theirs))
    assert hop.messages[0].endswith(theirs)
    assert hop.messages[0].count(b"dkim=pass") == 1


def test_a_failed_scan_relays_the_message_untagged(start, hop):
    with start() as server:
        server.service.scanner.scan = None
        assert converse(server, transaction(b"X-Spam-Flag: NO\r\n" + HAM))[-1] == 250
    assert hop.messages == [HAM]


def test_an_internal_error_ends_the_session_with_421(start, hop, monkeypatch):
    monkeypatch.setattr(proxy_incoming, "DataReader", None)
    with start() as server:
        assert converse(server, transaction(b"RSET\r\n" + transaction())) == [250, 250, 354, 421]
    assert not hop.messages


@pytest.mark.parametrize(("layout", "code"), [("before_queue", 550), ("port_25", 550), ("after_queue", 250)])
def test_spam_is_refused_only_before_the_queue_and_is_never_held(start, hop, layout, code):
    hop.script = {b"PROXY": SILENCE}
    with start(layout=layout, actions=Actions(hold_at=5, refuse_at=500)) as server:
        codes = converse(server, transaction(GTUBE_MESSAGE) + transaction(make_message(sender="x@blocked.example")))
    assert codes == [250, 250, 354, code, 250, 250, 354, 250]
    assert len(hop.messages) == (2 if code == 250 else 1)


def test_xforward_names_the_client_for_one_message(start, hop):
    with start() as server:
        converse(server, b"XFORWARD ADDR=IPv6:2001:DB8::1 IDENT=4Xk2\r\nXFORWARD HELO=a+2Eb\r\n" + transaction() * 2)
    first, second = (outcome.envelope for outcome in server.outcomes)
    assert (first.client_address, first.helo, first.queue_id) == ("2001:db8::1", "a.b", "4Xk2")
    assert (first.sender, first.recipients) == ("a@example.test", ["b@example.test"])
    assert (second.client_address, second.helo, second.queue_id) == ("", "", "")
    assert [line for line in hop.commands if line.startswith(b"XF")] == [b"XFORWARD ADDR=IPv6:2001:DB8::1 HELO=a+2Eb"]


@pytest.mark.parametrize("refusal", [b"250 ok\r\n", b"550 not from you\r\n"])
def test_xforward_goes_with_mail_to_a_next_hop_that_pipelines(start, hop, refusal):
    ehlo = b"250-hop\r\n250-PIPELINING\r\n250 XFORWARD HELO\r\n"
    hop.script = {b"EHLO": ehlo, b"XFORWARD": SILENCE, b"MAIL FROM:<>": refusal + b"553 no\r\n"}
    hop.script[b"MAIL"] = refusal + b"250 ok\r\n"
    with start() as server:
        assert converse(server, b"XFORWARD HELO=a\r\nMAIL FROM:<>\r\n") == [250, 553]
        assert converse(server, b"XFORWARD HELO=a\r\n" + transaction()) == [250, 250, 250, 354, 250]


def test_clients_in_turn_share_a_connection_but_not_a_name(start, hop, lasting_spares):
    with start() as server:
        for name in (b"XFORWARD HELO=a\r\n", b"", b"XFORWARD HELO=c\r\n"):
            assert converse(server, name + transaction())[-1] == 250
    verbs = b" ".join(command.split()[0] for command in hop.commands)
    assert verbs == b"EHLO XFORWARD MAIL RCPT DATA MAIL RCPT DATA XFORWARD MAIL RCPT DATA"
    assert [outcome.envelope.helo for outcome in server.outcomes] == ["a", "", "c"]


@pytest.mark.parametrize(
    ("layout", "dialogue"),
    [
        ("port_25", transaction()),
        ("before_queue", transaction() + ENVELOPE),
        ("before_queue", transaction() + ENVELOPE + b"RSET\r\n"),
        ("before_queue", transaction() + transaction(GTUBE_MESSAGE)),
    ],
    ids=["public", "unfinished", "reset", "refused"],
)
def test_a_connection_that_holds_anything_of_a_client_is_not_shared(start, hop, lasting_spares, layout, dialogue):
    hop.script = {b"PROXY": SILENCE}
    with start(layout=layout, actions=Actions(refuse_at=500)) as server:
        converse(server, dialogue)
        assert converse(server, transaction())[-1] == 250
    assert len(hop.sessions) == 2


@pytest.mark.parametrize("fault", [None, HANG_UP, b"421 enough\r\n", b"550 enough\r\n", b"nonsense\r\n"])
def test_a_shared_connection_that_has_gone_bad_costs_no_message(start, hop, lasting_spares, fault):
    with start() as server:
        converse(server, transaction())
        if fault:
            hop.sessions[0].script = {b"MAIL": fault}
        else:
            hop.sessions[0].connection.shutdown(socket.SHUT_RDWR)
        assert converse(server, transaction()) == [250, 250, 354, 250]
    assert len(hop.sessions) == len(hop.messages) == 2


@pytest.mark.parametrize("seconds", [0, 0.2], ids=["in use", "idle"])
def test_a_connection_is_closed_once_it_is_too_old_to_share(start, hop, monkeypatch, seconds):
    monkeypatch.setattr(proxy_spares, "REUSE_SECONDS", seconds)
    with start() as server:
        assert converse(server, transaction())[-1] == 250
        wait_until(lambda: b"QUIT" in hop.commands)


def test_each_wait_for_the_next_hop_has_the_whole_time(start, hop, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(proxy_next_hop, "time", clock)
    hop.script = {b"RCPT": SILENCE}
    with start(next_hop_seconds=0.5) as server, client(server) as smtp:
        smtp.send(ENVELOPE)
        assert smtp.getreply()[0] == 250
        assert not select.select([smtp.sock], [], [], 0.8)[0]
        clock.monotonic = lambda: 1
        assert smtp.getreply()[0] == 451


def test_a_message_in_many_reads_is_scored_without_a_next_hop(start):
    with start() as server:
        assert converse(server, b"XSCAN\r\n" + make_message("a line\n" * 100_000) + b".\r\n") == [354, 250]


def test_the_public_cannot_claim_another_address(start, hop):
    hop.script = {b"PROXY": SILENCE}
    claims = b"XFORWARD ADDR=127.0.0.1\r\nXCLIENT ADDR=127.0.0.1\r\nPROXY TCP4 127.0.0.1 127.0.0.1 1 2\r\nXSCAN\r\n"
    with start(layout="port_25") as server:
        assert converse(server, claims + transaction(), OUTSIDE) == [550, 500, 500, 550, 250, 250, 354, 250]
    assert hop.commands[0].startswith(b"PROXY TCP4 127.0.0.2 127.0.0.1 ")
    assert hop.commands[1:4] == [b"NOOP", b"EHLO client.example.test", b"MAIL FROM:<a@example.test>"]
    envelope = server.outcomes[0].envelope
    assert (envelope.client_address, envelope.helo) == (OUTSIDE, "client.example.test")


def test_one_public_client_gets_few_connections_and_few_idle_commands(start, hop):
    hop.script = {b"PROXY": SILENCE}
    with start(layout="port_25", connections_per_client=2) as server:
        with client(server, OUTSIDE), client(server, OUTSIDE):
            with pytest.raises(smtplib.SMTPConnectError, match="421"), client(server, OUTSIDE):
                pass
            assert converse(server, transaction())[-1] == 250
        wait_until(lambda: not server.connections.clients)
        assert converse(server, b"NOOP\r\n" * 200, OUTSIDE)[-2:] == [250, 421]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "both.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout -"
    path.write_bytes(
        subprocess.run([*request.split(), "-addext", f"subjectAltName=IP:{HOST}"], capture_output=True).stdout
    )
    return path


def test_starttls_forgets_what_was_said_in_the_clear(start, hop, certificate):
    hop.script = {b"PROXY": SILENCE}
    raw = make_message("a line\n" * 300_000)
    with start(layout="port_25", certificate_file=certificate) as server, client(server) as smtp:
        smtp.ehlo()
        assert set(smtp.esmtp_features) == {"size", "starttls", "pipelining"}  # no more than the next hop can do
        smtp.send(b"STARTTLS\r\nEHLO injected\r\n")
        assert smtp.getreply()[0] == 220
        smtp.sock = ssl.create_default_context(cafile=certificate).wrap_socket(smtp.sock, server_hostname=HOST)
        smtp.file = None
        assert smtp.mail("a@example.test")[0] == 503
        smtp.ehlo()
        assert not smtp.has_extn("starttls")
        smtp.sendmail("a@example.test", "b@example.test", raw)
        assert smtp.quit()[0] == 221
    assert hop.messages[0].endswith(raw)
    assert b"EHLO injected" not in hop.commands


@pytest.mark.parametrize("handshake", [b"", b"not TLS at all\r\n"])
def test_a_failed_handshake_frees_its_connection(start, certificate, handshake):
    with start(certificate_file=certificate) as server:
        with client(server) as smtp:
            assert smtp.docmd("STARTTLS")[0] == 220
            smtp.send(handshake)
        wait_until(lambda: not server.connections.clients, 10)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"listen": "0.0.0.0:25"}, "layout: port_25"),
        ({"listen": "[::]:25", "layout": "before_queue"}, "layout: port_25"),
        ({"listen": "unix:/run/x", "layout": "port_25"}, "HOST:PORT"),
        ({"listen": "0.0.0.0:25", "next_hop": "localhost:25", "layout": "port_25"}, "the proxy itself"),
        ({"next_hop": "postfix"}, "HOST:PORT"),
        ({"certificate_file": "/missing.pem"}, "No such file"),
        ({"certificate_file": __file__}, "not a PEM"),
    ],
)
def test_unsafe_or_unusable_settings_are_refused(start, settings, complaint):
    with pytest.raises(ConfigError, match=complaint), start(**settings):
        pass


def test_a_thousand_idle_connections_hold_up_no_mail_and_are_closed(start, hop):
    with start({"limit": 1000, "idle_seconds": 0}) as server, idle_connections(server.port, 1000) as idle:
        assert all(connection.recv(100).startswith(b"220 ") for connection in idle)
        assert converse(server, transaction())[-1] == 250
        server.run(server.connections.sweep)
        server.run(server.connections.sweep)
        assert all(connection.makefile("rb").read().startswith(b"421 ") for connection in idle)
    assert hop.commands.count(b"EHLO filter.example.test") == 1


def test_any_dialogue_delivers_exactly_what_got_a_250(start, hop, capfd):
    words = [b"EHLO ", b"HELO x", b"MAIL ", b"RCPT ", b"DATA", b"RSET", b"XFORWARD ", b"ADDR=", b"STARTTLS", b"VRFY "]
    words += [
        b"AUTH PLAIN",
        b"\r\n",
        b"\n",
        b"\r",
        b".\r\n",
        b"x" * 70_000,
        ENVELOPE,
        *[b"\r\n" + transaction(b"a\r\n")] * 5,
    ]
    with start() as server:

        @given(st.lists(st.sampled_from(words) | st.binary(max_size=6), min_size=3, max_size=12))
        def check(pieces):
            before, replies = len(hop.messages), []
            with socket.create_connection((HOST, server.port), 30) as connection, suppress(ConnectionError):
                connection.sendall(b"".join(pieces) + b"\r\n.\r\nQUIT\r\n")
                replies.extend(connection.makefile("rb"))
            assert all(reply[:3].isdigit() for reply in replies)
            assert len(hop.messages) - before == sum(b"queued" in reply for reply in replies)

        check()
        exchange(server.port, b"")
    assert hop.messages
    assert "proxy_failed" not in "".join(capfd.readouterr())


def test_the_probe_scores_a_message_that_the_next_hop_never_sees(start, hop):
    with start() as server:
        config = Config(proxy=Proxy(f"{HOST}:{server.port}"))
        assert probe(config).endswith("scored the test message 1000.0")
        assert {command[:4] for command in hop.commands} <= {b"EHLO", b"MAIL", b"RSET", b"QUIT"}
        hop.script = {b"greeting": HANG_UP}
        with pytest.raises(UnavailableError, match=r"451: check that Postfix runs"):
            probe(config)
    with pytest.raises(UnavailableError, match="is not spamd"):
        hop.script = {}
        probe(Config(proxy=Proxy(f"{HOST}:{hop.server_address[1]}")))
    assert not hop.messages
