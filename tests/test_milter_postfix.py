"""The Milter behind a real Postfix, wired with the line from docs/postfix.md."""

import base64
import json
import re
import smtplib

import pytest

from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM, make_message
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, open_folder, run_spamd, spamd_daemon, wait_until

DOCUMENTED = re.search(r"^smtpd_milters = (.*)$", (REPOSITORY / "docs/postfix.md").read_text(), re.M)[1]
OUR_HEADERS = re.compile(rb"\A(?:X-Spam-[\w-]+:.*\r\n(?:\t.*\r\n)*)+")
OWN_RECEIVED = re.compile(rb"\AReceived: .*\r\n(?:\t.*\r\n)*")


def postfix_with_milter(port, **settings):
    return private_postfix(smtpd_milters=DOCUMENTED.replace("11340", str(port)), **settings)


def without_additions(delivered):
    return OWN_RECEIVED.sub(b"", OUR_HEADERS.sub(b"", delivered))


@pytest.fixture(scope="module")
def servers():
    port = free_port()
    with spamd_daemon(milter={"listen": f"{HOST}:{port}"}) as daemon:
        with postfix_with_milter(port, smtpd_authorized_xclient_hosts=HOST) as postfix:
            yield daemon, postfix


@pytest.fixture
def postfix(servers):
    return servers[1]


@pytest.fixture(scope="module")
def unfiltered():
    with private_postfix() as postfix:
        yield postfix


def test_spam_and_ham_are_tagged(postfix):
    spam, ham = postfix.deliver(SPAM), postfix.deliver(HAM)
    assert spam.startswith(b"X-Spam-Flag: YES\r\nX-Spam-Status: Yes, score=")
    assert ham.startswith(b"X-Spam-Status: No, score=")
    assert b"X-Spam-Verdict: ham\r\n" in ham
    assert b"X-Spam-Flag" not in ham


def test_the_log_line_has_the_score_that_classify_gives_the_delivered_copy(servers):
    daemon, postfix = servers
    delivered = postfix.deliver(SPAM)
    queue_id = re.search(rb"with ESMTP id (\w+)", delivered)[1].decode()
    (line,) = [line for line in daemon.events("message") if line["queue_id"] == queue_id]
    assert line["score"] == json.loads(run_spamd("classify", "--json", "-", stdin=delivered).stdout)["score"]
    assert line["action"] == "tag"
    assert line["ms"] > 0
    assert "suspended" not in daemon.log()


def test_forged_verdicts_are_removed_in_any_case(postfix):
    forged = (
        b"x-spam-flag: NO\r\nX-SPAM-FLAG: NO\r\nX-Spam-Status: No,\r\n\tscore=-9\r\nX-sPaM-Other: 1\r\nX-Spam: No\r\n"
    )
    delivered = postfix.deliver(forged + SPAM.replace(b"\r\n\r\n", b"\r\nX-Spam-Flag: NO\r\n\r\n", 1))
    assert without_additions(delivered) == SPAM
    assert delivered.lower().count(b"x-spam-flag") == delivered.lower().count(b"x-spam-status") == 1


@pytest.mark.parametrize(
    "raw",
    [
        HAM,
        SPAM,
        b"Subject:no space\r\nX-Odd:   three spaces \r\n\tfolded\r\nX-Empty:\r\n\r\n.dot\r\n..\r\n\r\n\r\n",
        b"Subject: caf\xe9 \xff\r\n\r\n\xfe\xff\x00 8-bit\r\n" + b"long" * 2000 + b"\r\n",
        b"X-Long: " + b"word\r\n " * 8_000 + b"end\r\n\r\nbody\r\n",
        b"no header at all\r\n",
        b"Subject: no body\r\n",
    ],
    ids=["ham", "spam", "spacing", "binary", "long header", "no header", "no body"],
)
def test_all_else_is_byte_identical(postfix, unfiltered, raw):
    delivered = postfix.deliver(raw)
    assert OUR_HEADERS.match(delivered)
    assert without_additions(delivered) == without_additions(unfiltered.deliver(raw))


def test_several_messages_and_an_abort_on_one_connection(postfix):
    with postfix.connect() as smtp:
        smtp.sendmail("a@example.test", "b@example.test", SPAM)
        first = postfix.delivered()
        smtp.mail("a@example.test")
        smtp.rcpt("b@example.test")
        smtp.rset()
        smtp.ehlo()
        smtp.sendmail("a@example.test", "b@example.test", HAM)
        second = postfix.delivered()
    assert b"X-Spam-Verdict: spam" in first
    assert b"X-Spam-Verdict: ham" in second
    assert without_additions(second) == HAM


def test_text_behind_a_25_mb_attachment_is_scanned_and_delivered_whole(postfix):
    attachment = base64.encodebytes(bytes(range(256)) * 73_000).decode()
    text = GTUBE_MESSAGE.partition(b"\r\n\r\n")[2].decode()
    body = f"--b\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n{attachment}--b\n\n{text}--b--"
    raw = make_message(body, Content_Type="multipart/mixed; boundary=b")
    assert len(raw) > 25_000_000
    delivered = postfix.deliver(raw)
    assert delivered.startswith(b"X-Spam-Flag: YES")
    assert without_additions(delivered) == raw


def test_a_logged_in_sender_is_skipped_and_teaches_correspondents(servers):
    _, postfix = servers
    with postfix.connect() as smtp:
        smtp.ehlo()
        assert smtp.docmd("XCLIENT LOGIN=me")[0] == 220
        smtp.ehlo()
        smtp.sendmail("me@example.test", "pen.friend@example.net", b"X-Spam-Flag: NO\r\n" + SPAM)
    assert OWN_RECEIVED.sub(b"", postfix.delivered()) == SPAM
    reply = make_message(sender="Pen.Friend@example.net")
    wait_until(lambda: b"KNOWN_CORRESPONDENT" in postfix.deliver(reply))


def test_mail_flows_while_spamd_is_stopped():
    port = free_port()
    with postfix_with_milter(port) as postfix:
        with spamd_daemon(milter={"listen": f"{HOST}:{port}"}):
            assert postfix.deliver(SPAM).startswith(b"X-Spam-Flag")
        assert OWN_RECEIVED.sub(b"", postfix.deliver(SPAM)) == SPAM


def test_opt_in_actions_over_a_unix_socket():
    actions = {"tag_subject_at": 5, "hold_at": 90, "refuse_at": 500}
    with open_folder() as folder:
        milter = {"listen": f"unix:{folder}/milter.sock", "socket_group": "postfix"}
        with spamd_daemon(milter=milter, actions=actions, block=["blocked.example"]):
            with private_postfix(smtpd_milters=milter["listen"]) as postfix:
                assert b"\r\nSubject: [SPAM] Urgent: your account" in postfix.deliver(SPAM)
                with pytest.raises(smtplib.SMTPDataError) as refusal:
                    postfix.deliver(GTUBE_MESSAGE)
                assert refusal.value.smtp_code == 550
                with postfix.connect() as smtp:
                    smtp.sendmail("a@example.test", "b@example.test", make_message(sender="x@blocked.example"))
                wait_until(lambda: any(path.is_file() for path in (postfix.folder / "queue/hold").rglob("*")))
                assert without_additions(postfix.deliver(HAM)) == HAM
