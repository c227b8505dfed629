"""A daemon with the page, a plain HTTP client for it, and headless Chromium."""

import json
import re
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from spamd.envelope import Envelope
from spamd.mail.message import parse
from spamd.policy import Decision
from spamd.service import Outcome
from spamd.verdict import Reason, Verdict
from tests.support.front_ends import exchange
from tests.support.processes import HOST, free_port, spamd_daemon, wait_until

PARCEL = Path(__file__).with_name("parcel.eml")


class Client:
    def __init__(self, port, state_dir):
        self.port, self.url = port, f"http://{HOST}:{port}"
        self.token = (state_dir / "web-token").read_text().strip()

    def ask(self, method, path, body=None, authorised=True, **headers):
        """Headers are keywords, as in `Content_Type="text/plain"`."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if authorised:
            headers["Authorization"] = f"Bearer {self.token}"
        with closing(HTTPConnection(HOST, self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            text = response.read().decode()
        data = json.loads(text) if "json" in response.headers.get("Content-Type", "") else None
        return SimpleNamespace(status=response.status, headers=response.headers, text=text, json=data)

    def post(self, path, fields, **options):
        return self.ask("POST", path, urlencode(fields), Content_Type="application/x-www-form-urlencoded", **options)

    def history(self, **query):
        return self.ask("GET", f"/api/history?{urlencode(query)}").json["messages"]

    def find(self, words):
        """The newest entry with these words, once a worker has written it."""
        return wait_until(lambda: self.history(q=words))[0]

    def click(self, entry_id, label):
        """What a button on the message's page does. Returns that page afterwards."""
        path = f"/message/{entry_id}"
        fingerprint = re.search(r'name="fingerprint" value="(\w+)"', self.ask("GET", path).text)[1]
        answer = self.post(f"{path}/label", {"label": label, "fingerprint": fingerprint, "back": path})
        assert answer.status == 303, answer.text
        return self.ask("GET", path).text


@contextmanager
def web_daemon(web=None, **settings):
    """A daemon that also has `client`, and `scan`, which passes a message through its spamc listener."""
    port, spamc_port = free_port(), free_port()
    sections = {"web": {"listen": f"{HOST}:{port}", **(web or {})}, "spamc": {"listen": f"{HOST}:{spamc_port}"}}
    with spamd_daemon(**sections, **settings) as daemon:
        daemon.client, daemon.sections = Client(port, daemon.state_dir), sections
        daemon.scan = lambda raw: exchange(spamc_port, b"CHECK SPAMC/1.5\r\n\r\n" + raw)
        yield daemon


@contextmanager
def chromium():
    path = shutil.which("chromium")
    assert path, "install Chromium"
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=path)) as browser:
        yield browser


def signed_in_page(browser, client, **options):
    page = browser.new_context(base_url=client.url, **options).new_page()
    page.goto(f"/login#{client.token}")
    page.wait_for_url("/")
    return page


def outcome(raw, score=0.0, queue_id="", front_end="milter"):
    verdict = Verdict.of([Reason("STATED", score, "as stated")], 4.0)
    return Outcome(Envelope(front_end, queue_id), parse(raw), Decision("tag", verdict), 0.001)
