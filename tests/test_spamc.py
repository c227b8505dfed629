"""The spamc listener, with the real spamc and Exim as its clients."""

import re
import socket
import subprocess
import zlib

import pytest

from spamd.config import Actions, Config
from spamd.config.spamc import Spamc
from spamd.errors import ConfigError, UnavailableError
from spamd.mail.message import MAX_MESSAGE_BYTES
from spamd.servers import spamc
from spamd.servers.spamc_probe import probe
from tests.support.exim import unpacked_exim
from tests.support.front_ends import exchange, idle_connections, serving
from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM, make_message
from tests.support.processes import HOST, free_port, wait_until

OUR_HEADERS = re.compile(rb"^X-Spam-[\w-]+:.*\n(?:\t.*\n)*", re.M)
BLOCKS = re.findall(r"^```\n(.*?)^```", (REPOSITORY / "docs/spamassassin.md").read_text(), re.M | re.S)


def listener(model, state_dir, limits=None, actions=Actions(), **settings):  # noqa: B008
    config = Config(state_dir=state_dir, actions=actions, spamc=Spamc(**settings))
    return serving(spamc, config, model, **limits or {})


@pytest.fixture(scope="module")
def server(model, tmp_path_factory):
    with listener(model, tmp_path_factory.mktemp("state")) as server:
        yield server


def run_spamc(server, *options, raw=b""):
    # Without -x, spamc hides every error by passing the mail through.
    command = ["spamc", "-F", "/dev/null", "-x", "-d", HOST, "-p", str(server.port), "-s", "67108864", *options]
    return subprocess.run(command, input=raw, capture_output=True, timeout=60)


def test_check_symbols_and_reports(server):
    check = run_spamc(server, "-c", raw=GTUBE_MESSAGE)
    assert (check.returncode, check.stdout) == (1, b"1000.0/5.0\n")
    assert run_spamc(server, "-c", raw=HAM).returncode == 0
    assert run_spamc(server, "-y", raw=GTUBE_MESSAGE).stdout == b"GTUBE"
    assert re.match(rb"spamd .*\n1000.0 GTUBE ", run_spamc(server, "-r", raw=GTUBE_MESSAGE).stdout, re.S)
    assert run_spamc(server, "-r", raw=HAM).stdout == b""
    assert b": ham (" in run_spamc(server, "-R", raw=HAM).stdout


def test_ping_and_skip(server):
    assert run_spamc(server, "-K").stdout == b"SPAMD/1.5 0\n"
    assert exchange(server.port, b"SKIP SPAMC/1.5\r\n\r\n") == b""


@pytest.mark.parametrize("options", [[], ["--headers"]])
@pytest.mark.parametrize(
    "raw",
    [
        SPAM,
        SPAM.replace(b"\r\n", b"\n"),
        b"From a@example.org Sat Jan  2 10:00:00 2027\nSubject: mbox\n\ntext\n",
        b"Subject: caf\xe9\n\r\nmixed ends\n\n\xff no final newline",
        make_message("large line\n" * 100_000),
    ],
    ids=["crlf", "lf", "mbox", "binary", "large"],
)
def test_a_processed_message_differs_only_in_its_verdict_headers(server, options, raw):
    result = run_spamc(server, *options, raw=raw.replace(b"Subject:", b"X-Spam-Forged: yes\nSubject:", 1))
    assert result.returncode == 0
    assert b"X-Spam-Status: " in result.stdout
    assert b"Forged" not in result.stdout
    assert OUR_HEADERS.sub(b"", result.stdout) == raw


def test_spam_is_only_ever_tagged(model, tmp_path):
    with listener(model, tmp_path, actions=Actions(tag_subject_at=5, hold_at=5, refuse_at=5)) as server:
        result = run_spamc(server, "-E", raw=GTUBE_MESSAGE)
    assert result.returncode == 1
    assert b"\r\nSubject: [SPAM] A test\r\n" in result.stdout


def test_tell_is_off_by_default(server):
    assert run_spamc(server, "-L", "spam", raw=HAM).returncode >= 64
    assert exchange(server.port, b"TELL SPAMC/1.5\r\n\r\n").startswith(b"SPAMD/1.0 69 TELL is off")
    assert run_spamc(server, "-c", raw=HAM).returncode == 0


def test_tell_learns_and_forgets(model, tmp_path):
    with listener(model, tmp_path, allow_tell=True) as server:
        assert b"successfully" in run_spamc(server, "-L", "spam", raw=HAM).stdout
        assert b"already" in run_spamc(server, "-L", "spam", raw=HAM).stdout
        wait_until(lambda: run_spamc(server, "-y", raw=HAM).stdout == b"MARKED_SPAM")
        assert b"successfully" in run_spamc(server, "-L", "forget", raw=HAM).stdout
        wait_until(lambda: run_spamc(server, "-c", raw=HAM).returncode == 0)


def test_tell_reports_a_store_that_cannot_be_written(model, tmp_path):
    (tmp_path / "file").touch()
    with listener(model, tmp_path / "file/state", allow_tell=True) as server:
        reply = exchange(server.port, b"TELL SPAMC/1.5\r\nMessage-class: ham\r\nSet: local\r\n\r\n" + HAM)
    assert reply.startswith(b"SPAMD/1.0 74 ")


def test_exims_spam_condition_with_the_documented_lines(server):
    address, acl = (next(block for block in BLOCKS if word in block) for word in ("spamd_address", "warn spam"))
    acl += "deny spam = nobody\n  message = scored $spam_score\naccept message = passed with $spam_score"
    transaction = b"MAIL FROM:<a@example.test>\r\nRCPT TO:<b@example.test>\r\nDATA\r\n%b.\r\n"
    dialogue = b"HELO client.example.test\r\n" + transaction % GTUBE_MESSAGE + transaction % HAM + b"QUIT\r\n"
    with unpacked_exim() as play:
        result = play(address.replace("7830", str(server.port)), acl, dialogue)
    ham_score = run_spamc(server, "-c", raw=HAM).stdout.partition(b"/")[0]
    assert b"\n550 scored 1000.0\r\n" in result.stdout, result.stderr.decode()
    assert b"\n250 passed with %b\r\n" % ham_score in result.stdout
    assert b"standard test string" in result.stderr  # the report, in Exim's trace of add_header


def test_a_compressed_request_gets_the_same_reply(server):
    """By hand, because Debian builds spamc without zlib."""
    raw = SPAM + b"\0\r\n"
    packed = zlib.compress(raw)
    head = b"PROCESS SPAMC/1.5\r\nCompress: zlib\r\nContent-length: %d\r\n\r\n" % len(packed)
    reply = exchange(server.port, head + packed)
    assert reply == exchange(server.port, b"PROCESS SPAMC/1.5\r\n\r\n" + raw)
    assert reply.endswith(raw)


def test_a_zlib_bomb_is_refused(server):
    deflater, block = zlib.compressobj(), bytes(1024 * 1024)
    start = deflater.compress(block) + deflater.flush(zlib.Z_FULL_FLUSH)
    repeatable = deflater.compress(block) + deflater.flush(zlib.Z_FULL_FLUSH)
    bomb = start + repeatable * 4096  # 4 GiB from 4 MiB
    reply = exchange(server.port, b"CHECK SPAMC/1.5\r\nCompress: zlib\r\n\r\n" + bomb)
    assert reply == b"SPAMD/1.0 98 The message is over %d bytes\r\n" % MAX_MESSAGE_BYTES
    assert run_spamc(server, "-c", raw=GTUBE_MESSAGE).returncode == 1


def test_a_refusal_reaches_a_client_that_is_still_sending(server):
    assert exchange(server.port, b"WHAT SPAMC/1.5\r\n\r\n" + bytes(2_000_000)) == b"SPAMD/1.0 76 Bad header line\r\n"
    assert exchange(server.port, b"CHECK SPAMC/1.5\r\nContent-length: 9\r\n\r\nx").startswith(b"SPAMD/1.0 76 ")


def test_a_thousand_idle_connections_hold_up_no_mail_and_are_closed(model, tmp_path):
    with listener(model, tmp_path, {"limit": 1000, "idle_seconds": 0}) as server:
        with idle_connections(server.port, 1000) as idle:
            wait_until(lambda: len(server.connections.clients) == 1000)
            assert run_spamc(server, "-c", raw=GTUBE_MESSAGE).returncode == 1
            server.run(server.connections.sweep)
            server.run(server.connections.sweep)
            assert all(connection.makefile("rb").read().startswith(b"SPAMD/1.0 75 ") for connection in idle)


@pytest.mark.parametrize("peers", [(), ("0.0.0.0/0",), ("mx.example.test",)])
def test_a_public_listener_needs_named_peers(model, tmp_path, peers):
    with pytest.raises(ConfigError, match="trusted_peers"):
        with listener(model, tmp_path, listen="0.0.0.0:783", trusted_peers=peers):
            pass


def test_the_probe(server):
    assert probe(Config(spamc=Spamc(f"{HOST}:{server.port}"))).endswith("scored the test message 1000.0")
    with socket.socket() as unused:
        unused.bind((HOST, port := free_port()))
        with pytest.raises(UnavailableError, match="start `spamd serve`"):
            probe(Config(spamc=Spamc(f"{HOST}:{port}")))
