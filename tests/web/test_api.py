"""The API, the metrics and the guards, on a running daemon."""

import json
import re
import subprocess

import pytest
from prometheus_client.parser import text_string_to_metric_families

from spamd.servers.web.uploads import MAX_MESSAGES, MAX_UPLOAD_BYTES
from tests.support.mail import GTUBE_MESSAGE, REPOSITORY, SPAM, make_message
from tests.support.processes import run_spamd, wait_until

SEPARATOR = b"From a@example.org Mon Jan  4 09:00:00 2027\n"


def test_classify_agrees_with_the_command(daemon, client):
    command = json.loads(
        run_spamd("classify", "--json", "--explain", "--config", daemon.config, "-", stdin=SPAM).stdout
    )
    for raw in (SPAM, SPAM.decode().encode("utf-16")):
        answer = client.ask("POST", "/api/classify", raw).json
        assert all(answer[key] == command[key] for key in ("verdict", "score", "reasons", "from", "subject"))


def test_a_large_message_is_classified(client):
    assert client.ask("POST", "/api/classify", GTUBE_MESSAGE + b"padding\r\n" * 200_000).json["score"] == 1000


def test_learning_reaches_the_workers_and_undo_restores_the_earlier_label(daemon, client):
    raw = make_message(subject="Relabel me")
    assert client.ask("POST", "/api/learn?label=spam", raw).json["learnt"] == 1
    assert client.ask("POST", "/api/learn?label=spam", raw).json["unchanged"] == 1
    assert b"Spam: True ; 100" in daemon.scan(raw)
    entry = client.find("relabel me")
    assert (entry["front_end"], entry["verdict"], entry["label"]) == ("spamc", "spam", "spam")
    for click, label in [("ham", "ham"), ("ham", "ham"), ("undo", "spam"), ("undo", "spam"), ("forget", None)]:
        client.click(entry["id"], click)
        assert client.find("relabel me")["label"] == label


def test_a_click_on_an_outdated_page_or_with_a_foreign_way_back_is_refused(client):
    client.ask("POST", "/api/classify", make_message(subject="Outdated"))
    path = f"/message/{client.find('outdated')['id']}/label"
    assert client.post(path, {"label": "spam", "fingerprint": "00", "back": "/history"}).status == 409
    assert client.post(path, {"label": "spam", "fingerprint": "00", "back": "//example.test"}).status == 400
    assert client.find("outdated")["label"] is None


def test_history_comes_in_pages(client):
    for number in range(3):
        client.ask("POST", "/api/classify", make_message(subject=f"Paged {number}"))
    first = client.ask("GET", "/api/history?q=paged&limit=2").json
    last = client.ask("GET", f"/api/history?q=paged&limit=2&before={first['next_before']}").json
    assert [each["subject"] for each in first["messages"] + last["messages"]] == ["Paged 2", "Paged 1", "Paged 0"]
    assert last["next_before"] is None
    assert "Older messages" in client.ask("GET", "/history?q=paged&limit=2").text


def test_the_manuals_commands_work(daemon, client):
    script = re.search(r"```sh\n(TOKEN=.*?)```", (REPOSITORY / "docs/web.md").read_text(), re.S)[1]
    (daemon.folder / "message.eml").write_bytes(make_message(subject="From the manual"))
    script = script.replace("/var/lib/spamd-filter", "state").replace("http://127.0.0.1:11341", client.url)
    subprocess.run(["sh", "-ec", script], cwd=daemon.folder, check=True, capture_output=True, timeout=60)
    assert client.find("from the manual")["label"] == "spam"


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "text"),
    [
        ("/api/classify", b"", {}, 400, "empty"),
        ("/api/classify", (SEPARATOR + SPAM) * 2, {}, 400, "one at a time"),
        ("/api/classify", None, {"Content_Length": str(MAX_UPLOAD_BYTES + 1)}, 413, "40 MiB"),
        ("/api/classify", [bytes(1 << 20)] * 41, {}, 413, "40 MiB"),
        ("/api/classify", SPAM, {"Content_Encoding": "gzip"}, 415, "uncompressed"),
        ("/api/classify", SPAM, {"Content_Type": "multipart/form-data; boundary=x"}, 415, "--data-binary"),
        ("/api/learn", SPAM, {}, 400, "label"),
        ("/api/learn?label=junk", SPAM, {}, 400, "label"),
        ("/api/learn?label=ham", (SEPARATOR + b"Subject: a\n\nb\n") * (MAX_MESSAGES + 1), {}, 413, "1,000 messages"),
        ("/check", b"--x\r\nnonsense", {"Content_Type": "multipart/form-data; boundary=x"}, 400, "damaged"),
        ("/check", b"text=", {"Content_Type": "application/x-www-form-urlencoded"}, 400, "Paste a message"),
        ("/login", b"token=" + b"x" * 20_000, {"Content_Type": "application/x-www-form-urlencoded"}, 413, "size"),
    ],
    ids=lambda value: value if isinstance(value, str | int) else "",
)
def test_bad_uploads_get_a_clear_refusal(client, path, body, headers, status, text):
    answer = client.ask("POST", path, body, **headers)
    assert (answer.status, text in answer.text) == (status, True), answer.text


@pytest.mark.parametrize("query", ["limit=0", "limit=501", "verdict=junk", f"before={2**70}", "after=x", "sender=a"])
def test_bad_queries_are_named(client, query):
    answer = client.ask("GET", f"/api/history?{query}")
    assert (answer.status, query.partition("=")[0] in answer.json["error"]) == (400, True)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrongé"}, {"Authorization": "Bearer "}])
def test_everything_that_shows_or_changes_mail_needs_the_token(client, headers):
    headers = headers | {"Cookie": f"spamd-{client.port}=9999999999.{'0' * 64}", "Origin": client.url}
    for route in ("GET /api/history", "POST /api/classify", "POST /api/learn?label=ham"):
        assert client.ask(*route.split(), authorised=False, **headers).status == 401
    for route in ("GET /", "GET /history", "GET /overview", "GET /message/1", "POST /check", "POST /message/1/label"):
        assert client.ask(*route.split(), authorised=False, **headers).headers["Location"] == "/login"


def test_a_cookie_changes_things_only_from_our_own_page(client):
    cookie = client.post("/login", {"token": client.token}, authorised=False).headers["Set-Cookie"].partition(";")[0]
    for origin, status in [(None, 401), ("null", 403), ("http://example.test", 403), (client.url, 200)]:
        headers = {"Cookie": cookie} | ({"Origin": origin} if origin else {})
        assert client.ask("POST", "/api/classify", SPAM, authorised=False, **headers).status == status


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:8000", "[::1]:8000", "Spam.Example.Test")),
        *((host, 421) for host in ("rebound.example.test", "127.0.0.1.example.test", "localhost.example.test", "[")),
    ],
)
def test_only_our_own_host_names_are_answered(client, host, status):
    for path in ("/health", "/metrics", "/history"):
        answer = client.ask("GET", path, Host=host)
        assert answer.status == status
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


def test_metrics_are_summed_over_workers_and_show_no_mail(daemon, client):
    def total(name):
        text = client.ask("GET", "/metrics", authorised=False).text
        assert "private" not in text
        samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
        return sum(each.value for each in samples if each.name == name and each.labels["front_end"] == "spamc")

    for _ in range(30):
        daemon.scan(make_message("private", "private", "private@example.org"))
    scanned = sum(event["front_end"] == "spamc" for event in daemon.events("message"))
    wait_until(lambda: total("spamd_messages_total") == total("spamd_scan_seconds_count") == scanned)
    assert client.ask("GET", "/health", authorised=False).json["status"] == "ok"
    assert "private" not in daemon.log()
    assert client.token not in daemon.log()


def test_the_overview_counts_mail_and_lists_the_listeners(daemon, client):
    daemon.scan(SPAM)
    client.post("/check", {"text": "not counted"})
    mail = sum(event["front_end"] != "web" for event in daemon.events("message"))
    for days in (1, 7, 30):
        wait_until(lambda days=days: f'id="total">{mail}<' in client.ask("GET", f"/overview?days={days}").text)
    assert daemon.sections["spamc"]["listen"] in client.ask("GET", "/overview").text
