"""The proxy's three layouts with a real Postfix and daemon, each wired with the lines from docs/proxy.md."""

import json
import os
import re
import smtplib
import subprocess
from contextlib import contextmanager, suppress

import pytest

from spamd.config import load_config
from spamd.errors import UnavailableError
from spamd.servers.proxy_probe import probe
from tests.support.layouts import LAYOUTS, postfix_in_every_layout
from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM, make_message
from tests.support.processes import HOST, free_port, open_folder, run_spamd, spamd_daemon, wait_until

ADDED = re.compile(rb"\A(?:(?:X-Spam-[\w-]+|Received):.*\r\n(?:\t.*\r\n)*)+")
OUTSIDE = "127.0.0.2"  # not in mynetworks
SIZE_LIMIT = 1_000_000
EVERY_LAYOUT = pytest.mark.parametrize("layout", LAYOUTS)


@pytest.fixture(scope="module")
def site():
    settings = {
        "mynetworks": f"{HOST}/32",
        "relay_domains": "example.test",
        "relay_transport": "$default_transport",
        "relay_recipient_maps": "inline:{to@example.test=ok, ü@example.test=ok}",
        "message_size_limit": SIZE_LIMIT,
        "smtpd_error_sleep_time": 0,
    }
    with postfix_in_every_layout(**settings) as site:
        site.ports["spamc"] = free_port()
        yield site


@pytest.fixture(scope="module")
def daemons(site):
    others = {"milter": site.sections["milter"], "spamc": {"listen": f"{HOST}:{site.ports['spamc']}"}}

    def daemon(name, **more):
        return spamd_daemon(workers=1, proxy=site.sections[name], actions={"refuse_at": 500}, **more)

    with daemon("after_queue", **others) as a, daemon("before_queue") as b, daemon("port_25") as c:
        with daemon("xclient") as d:
            yield dict(zip(LAYOUTS, (a, b, c, d), strict=True))


@contextmanager
def outsider(port):
    with smtplib.SMTP(HOST, port, "client.example.test", 120, (OUTSIDE, 0)) as smtp:
        smtp.ehlo()
        yield smtp


@pytest.fixture
def send(site, daemons):
    def send(layout, raw):
        with outsider(site.ports[layout]) as smtp:
            smtp.sendmail("from@example.org", "to@example.test", raw)
        return site.postfix.delivered()

    return send


@EVERY_LAYOUT
def test_mail_is_tagged_and_otherwise_unchanged(send, layout):
    spam, ham = send(layout, b"x-spam-flag: NO\r\n" + SPAM), send(layout, HAM)
    assert b"\r\nX-Spam-Flag: YES\r\n" in spam
    assert b"\r\nX-Spam-Verdict: ham\r\n" in ham
    assert b"flag: NO" not in spam
    assert (ADDED.sub(b"", spam), ADDED.sub(b"", ham)) == (SPAM, HAM)
    assert f"[{OUTSIDE}]".encode() in ham


@EVERY_LAYOUT
def test_whatever_postfix_accepts_gets_through(site, daemons, layout):
    raw = "Subject: café\r\n\r\n".encode() + b"\xfe\xff\x00\r\n.\r\n..dots\r\n" + b"long" * 50_000 + b"\r\n"
    with outsider(site.ports[layout]) as smtp:
        smtp.command_encoding = "utf-8"
        assert smtp.docmd("MAIL FROM:<> BODY=8BITMIME SMTPUTF8 RET=HDRS ENVID=MiXed SIZE=200100")[0] == 250
        assert smtp.docmd("RCPT TO:<ü@example.test> NOTIFY=NEVER ORCPT=rfc822;Old@example.test")[0] == 250
        assert smtp.docmd("RCPT TO:<nobody@example.test>")[0] == 550
        assert smtp.data(raw)[0] == 250
    assert ADDED.sub(b"", site.postfix.delivered()) == raw


@pytest.mark.parametrize("layout", ["before_queue", "port_25", "xclient"])
def test_spam_is_refused_in_the_session(site, daemons, layout):
    with outsider(site.ports[layout]) as smtp:
        with pytest.raises(smtplib.SMTPDataError, match=r"550.*refused as spam"):
            smtp.sendmail("from@example.org", "to@example.test", GTUBE_MESSAGE)
        smtp.sendmail("from@example.org", "to@example.test", HAM)
    assert site.postfix.delivered().endswith(HAM)


def test_after_the_queue_spam_is_only_tagged(site, daemons, send):
    delivered = send("after_queue", GTUBE_MESSAGE)
    assert b"\r\nX-Spam-Flag: YES\r\n" in delivered
    first_queue_id = re.findall(rb"with ESMTP id (\w+)", delivered)[-1].decode()
    assert daemons["after_queue"].events("message")[-1]["queue_id"] == first_queue_id
    wait_until(lambda: f"orig_queue_id={first_queue_id}, orig_client=unknown[{OUTSIDE}]" in site.postfix.log())


def test_clients_that_share_a_connection_to_the_next_hop_keep_their_own_addresses(site, daemons):
    for source in ("127.0.0.3", "127.0.0.4", "127.0.0.5"):
        with smtplib.SMTP(HOST, site.ports["before_queue"], "client.example.test", 120, (source, 0)) as smtp:
            smtp.sendmail("from@example.org", "to@example.test", HAM)
        queue_id = re.search(rb"with ESMTP id (\w+)", site.postfix.delivered())[1].decode()
        line = rf"{queue_id}: client=.*orig_client=unknown\[{source}\]"
        wait_until(lambda line=line: re.search(line, site.postfix.log()))


def test_a_message_at_postfixs_size_limit_survives_our_headers(site, daemons):
    with outsider(site.ports["after_queue"]) as smtp:
        for size in range(SIZE_LIMIT, 0, -100):  # the largest that Postfix takes, with its own additions
            raw = (HAM + (b"x" * 76 + b"\r\n") * (size // 78))[: size - 3] + b"x\r\n"
            with suppress(smtplib.SMTPDataError):
                smtp.sendmail("from@example.org", "to@example.test", raw)
                break
    assert site.postfix.delivered().endswith(raw)


@EVERY_LAYOUT
def test_it_is_no_open_relay(site, daemons, layout):
    with outsider(site.ports[layout]) as smtp:
        for claim in ("XCLIENT ADDR=127.0.0.1", "XFORWARD ADDR=127.0.0.1", "PROXY TCP4 127.0.0.1 127.0.0.1 1 2"):
            assert smtp.docmd(claim)[0] >= 500
        assert smtp.mail("from@example.org")[0] == 250
        code, text = smtp.rcpt("victim@foreign.example")
    assert code >= 400
    assert b"Relay access denied" in text


@pytest.mark.parametrize("method", ["proxy_protocol", "xclient"])
def test_port_25_fails_closed_before_a_postfix_that_would_relay(site, method):
    site.postfix.deliver(HAM)
    with site.postfix.connect() as smtp:
        smtp.ehlo()
        smtp.mail("from@example.org")
        assert smtp.rcpt("victim@foreign.example")[0] == 250  # what a plain proxy would hand to anyone
    port = free_port()
    section = {"listen": f"{HOST}:{port}", "next_hop": f"{HOST}:{site.postfix.port}", "layout": "port_25"}
    with spamd_daemon(workers=1, proxy=section | {"pass_client_by": method}) as daemon:
        with outsider(port) as smtp:
            assert smtp.mail("from@example.org")[0] == 451
            assert smtp.rcpt("victim@foreign.example")[0] == 503
        assert "smtpd_" in daemon.events("next_hop_failed")[0]["problem"]
        with pytest.raises(UnavailableError, match="with `-o smtpd_"):
            probe(load_config(daemon.config))


def test_bare_line_feeds_smuggle_nothing_past_port_25(site, daemons):
    second = b"MAIL FROM:<boss@example.test>\r\nRCPT TO:<to@example.test>\r\nDATA\r\nSubject: smuggled\r\n\r\nx\r\n"
    with outsider(site.ports["port_25"]) as smtp:
        smtp.mail("from@example.org")
        smtp.rcpt("to@example.test")
        smtp.docmd("DATA")
        smtp.send(HAM + b"text\n.\n" + second + b".\r\n")
        assert smtp.getreply()[0] == 250
    assert site.postfix.delivered().endswith(b"text\r\n.\r\n" + second)


@EVERY_LAYOUT
def test_the_probe_delivers_nothing(daemons, send, layout):
    assert probe(load_config(daemons[layout].config)).endswith("scored the test message 1000.0")
    assert send(layout, HAM).endswith(HAM)


@pytest.mark.parametrize("raw", [SPAM, HAM, make_message("Grüße aus Köln\n.\nhttps://example.org/a")], ids=len)
def test_one_message_has_one_score_through_every_front_end(site, daemons, send, raw):
    score = json.loads(run_spamd("classify", "--json", "-", stdin=raw).stdout)["score"]
    send("milter", raw)
    command = ["spamc", "-F", "/dev/null", "-x", "-c", "-d", HOST, "-p", str(site.ports["spamc"])]
    subprocess.run(command, input=raw.replace(b"\r\n", b"\n"), capture_output=True)
    logged = daemons["after_queue"].events("message")[-2:]
    for layout in LAYOUTS:
        send(layout, raw)
        logged.append(daemons[layout].events("message")[-1])
    assert [line["front_end"] for line in logged] == ["milter", "spamc", *["proxy"] * 4]
    assert {line["score"] for line in logged} == {score}


def test_dovecots_sieve_files_tagged_spam_and_nothing_else(send):
    with open_folder() as folder:
        home = folder / "home"
        home.mkdir()
        (home / "junk.sieve").write_bytes((REPOSITORY / "config/spam-to-junk.sieve").read_bytes())
        os.chown(home, 65534, 65534)
        (folder / "dovecot.conf").write_text(
            f"base_dir = {home}/run\nlog_path = /dev/stderr\nssl = no\nmail_location = maildir:{home}/Maildir\n"
            f"postmaster_address = postmaster@example.test\nstats_writer_socket_path =\nmail_plugins = sieve\n"
            f"plugin {{\n  sieve_before = {home}/junk.sieve\n}}\n"
        )
        for raw in (SPAM, b"X-Spam-Flag: YES\r\n" + HAM):
            subprocess.run(
                ["/usr/lib/dovecot/dovecot-lda", "-c", folder / "dovecot.conf"],
                input=send("after_queue", raw),
                env={"HOME": home, "USER": "nobody"},
                cwd=home,
                user=65534,
                group=65534,
                extra_groups=[],
                check=True,
            )
        (junked,), (kept,) = (home / "Maildir/.Junk/new").iterdir(), (home / "Maildir/new").iterdir()
        assert junked.read_bytes().endswith(SPAM.replace(b"\r\n", b"\n"))
        assert kept.read_bytes().endswith(HAM.replace(b"\r\n", b"\n"))


def test_unix_sockets_on_both_front_ends(site):
    with open_folder() as folder:
        section = {"listen": f"unix:{folder}/proxy", "next_hop": site.sections["before_queue"]["next_hop"]}
        with spamd_daemon(workers=1, proxy=section, spamc={"listen": f"unix:{folder}/spamc"}) as daemon:
            assert probe(load_config(daemon.config)).endswith("1000.0")
            command = ["spamc", "-F", "/dev/null", "-x", "-y", "-U", folder / "spamc"]
            assert subprocess.run(command, input=GTUBE_MESSAGE, capture_output=True).stdout == b"GTUBE"
