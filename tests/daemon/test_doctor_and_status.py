import json
import os
import re

import pytest

from spamd.config import Config, Milter, Proxy
from spamd.doctor.postfix import check_postfix
from tests.support.dns import private_dns
from tests.support.mail import HAM, REPOSITORY, SPAM
from tests.support.milter import END, MAIL, content, edits, milter_client, milter_verdict
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, run_spamd, spamd_daemon, wait_until

SMTPD = "smtp inet n - y - - smtpd\n"
MILTER_LINE = re.search(r"^smtpd_milters = .*$", (REPOSITORY / "docs/postfix.md").read_text(), re.M)[0]
AFTER, BEFORE, PROXY_PROTOCOL, XCLIENT = re.findall(
    r"^```\n((?:smtp|127\S+) inet .*?)^```", (REPOSITORY / "docs/proxy.md").read_text(), re.M | re.S
)
SPOOL_SOCKET = Milter(listen="unix:/var/spool/postfix/spamd-filter/milter.sock")


def test_doctor_tries_every_listener_and_delivers_nothing(port, milter):
    with private_postfix(smtpd_milters=f"{{ inet:{HOST}:{port}, default_action=accept }}") as postfix:
        proxy = {"listen": f"{HOST}:{free_port()}", "next_hop": f"{HOST}:{postfix.port}"}
        with private_dns() as dns:
            sections = {"milter": milter, "proxy": proxy, "spamc": {"listen": f"{HOST}:{free_port()}"}}
            with spamd_daemon(**sections, dns=dns.settings()) as daemon:
                command = ("doctor", "--config", daemon.config, "--postfix-config", postfix.folder / "etc")
                lines = run_spamd(*command).stdout.decode().splitlines()
                tested = [line.split()[:2] for line in lines if "scored the test message 1000" in line]
                assert tested == [["ok", name] for name in sections]
                (failure,) = [line for line in lines if not line.startswith("ok")]
                assert "no smtpd has `content_filter`" in failure
                daemon.configure(milter=milter, dns=dns.settings())
                assert run_spamd(*command).returncode == 0
                with milter_client(port) as client:
                    forged = f"Authentication-Results: {dns.settings()['own_id']}; dkim=pass\r\n".encode()
                    client.send(MAIL + content(forged + HAM) + END)
                    changes = [command for command, _, name, _ in edits(client.answer()) if name.startswith(b"Auth")]
                    assert changes == [b"m", b"i"]
        assert postfix.sink.messages.empty()
        assert "queue active" not in postfix.log()


def test_doctor_says_how_to_mend(tmp_path, milter):
    config = tmp_path / "config.yaml"
    config.write_text(f"state_dir: config.yaml/state\nmodel: nowhere\nmilter: {json.dumps(milter)}")
    done = run_spamd("doctor", "--config", config, "--postfix-config", tmp_path)
    assert (done.returncode, done.stderr) == (78, b"")
    for advice in ("correct `model`", "correct `state_dir`", "start `spamd serve`", "--postfix-config"):
        assert advice in done.stdout.decode()
    config.write_text("miltre:\n")
    assert re.match(rb"FAIL +configuration .*did you mean `milter`", run_spamd("doctor", "--config", config).stdout)


@pytest.mark.parametrize(
    ("section", "main", "master", "failure"),
    [
        (Milter(), MILTER_LINE, SMTPD, None),
        (Milter(), "smtpd_milters = inet:x:1, inet:localhost:11340\nmilter_default_action = accept", SMTPD, None),
        (Milter(), "ours = { inet:127.0.0.1:11340 default_action=accept }", SMTPD + " -o smtpd_milters=$ours", None),
        (Milter(), MILTER_LINE, "smtp inet n - y - 1 postscreen\nsmtpd pass - - y - - smtpd", None),
        (Milter(), "smtpd_milters = inet:127.0.0.1:11332", SMTPD, MILTER_LINE.partition("= ")[2]),
        (Milter(), MILTER_LINE, SMTPD + " -o smtpd_milters=", "no smtpd uses"),
        (Milter(), "smtpd_milters = inet:127.0.0.1:11340", SMTPD, "would refuse all mail"),
        (Milter(), MILTER_LINE, SMTPD + " -o smtpd_proxy_filter=127.0.0.1:1", "shows Milters no message"),
        (SPOOL_SOCKET, "smtpd_milters = { unix:spamd-filter/milter.sock, default_action=accept }", SMTPD, None),
        (SPOOL_SOCKET, "smtpd_milters = { unix:/spamd-filter/milter.sock, default_action=accept }", SMTPD, None),
        (Milter(listen="unix:/run/m"), "smtpd_milters = { unix:/run/m, default_action=accept }", SMTPD, "chroot"),
        (Proxy(), "", AFTER, None),
        (Proxy(), "", BEFORE, None),
        (Proxy(layout="before_queue"), "", BEFORE, None),
        (Proxy(layout="port_25"), "", PROXY_PROTOCOL, None),
        (Proxy(layout="port_25", pass_client_by="xclient"), "", XCLIENT, None),
        (Proxy(layout="port_25"), "", XCLIENT, "haproxy"),
        (Proxy(layout="before_queue"), "", AFTER, "would bounce"),
        (Proxy(), "content_filter = smtp:[127.0.0.1]:10025", SMTPD + "10026 inet n - n - - smtpd", "back to spamd"),
    ],
)
def test_postfix_wiring(tmp_path, section, main, master, failure):
    (tmp_path / "main.cf").write_text(f"queue_directory = /var/spool/postfix\nmyhostname = mx.example.test\n{main}\n")
    (tmp_path / "master.cf").write_text(f"{master}\n")
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))  # Postfix waits for a fresh file to settle
    findings = list(check_postfix(Config(**{type(section).__name__.lower(): section}), tmp_path))
    assert {finding.level for finding in findings} == {"FAIL" if failure else "ok"}
    assert (failure or "") in " ".join(finding.text for finding in findings)


def test_status_sums_the_workers_and_outlasts_the_daemon(tmp_path, port, milter):
    def status(*options):
        return run_spamd("status", "--state-dir", tmp_path, *options)

    assert status().stdout.decode().startswith("No daemon has run")
    with spamd_daemon(milter=milter, state_dir=str(tmp_path)):
        for raw in [SPAM] * 7 + [HAM] * 3:
            milter_verdict(port, raw)
        run_spamd("learn", "--spam", "--state-dir", tmp_path, "-", stdin=SPAM)
        wait_until(lambda: re.search(rb"messages +ham +spam\nmilter +10 +3 +7\nUnscanned: 0\n", status().stdout))
        done = status("--json")
        report = json.loads(done.stdout)
        assert (done.returncode, report["running"], report["learnt"]["spam"]) == (0, True, 1)
        assert [(each["verdict"], sum(each["buckets"])) for each in report["daemon"]["series"]] == [
            ("ham", 3),
            ("spam", 7),
        ]
    done = status()
    assert done.returncode == 69
    assert re.search(rb"not running.*milter +10 .*Learnt: 1 spam and 0 ham, last at 2", done.stdout, re.S)
    assert (tmp_path / "status.json").stat().st_mode & 0o777 == 0o600
