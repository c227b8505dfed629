"""The page in headless Chromium."""

import base64
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from spamd.servers.web.uploads import MAX_UPLOAD_BYTES
from tests.support.mail import HAM, SPAM, make_message
from tests.support.processes import HOST
from tests.web.helpers import PARCEL, chromium, signed_in_page

MARKUP = "a <img src=x onerror=alert(1)><script>alert(2)</script>'&amp{{7*7}}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, client):
    """It must load nothing from elsewhere, break no rule of its own policy and run no script from mail."""
    page, troubles = signed_in_page(browser, client), []
    page.on("request", lambda request: request.url.startswith(client.url) or troubles.append(request.url))
    page.on("console", lambda line: "Content Security Policy" in line.text and troubles.append(line.text))
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    yield page
    page.context.close()
    assert not troubles


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def upload(page, files):
    page.goto("/")
    page.set_input_files("#files", [{"name": name, "mimeType": "text/plain", "buffer": raw} for name, raw in files])
    button(page, "Check").click()


def tab_to(page, target):
    for _ in range(25):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            assert target.evaluate("element => getComputedStyle(element).outlineStyle") == "solid"
            return
    raise AssertionError("the keyboard does not reach it")


def test_signing_in_and_out(browser, client):
    page = browser.new_context(base_url=client.url).new_page()
    page.goto("/history")
    for token, heading in [("wrong", "Sign in"), (client.token, "Is it spam?")]:
        page.get_by_label("Token").fill(token)
        button(page, "Sign in").click()
        expect(page.locator("h1")).to_have_text(heading)
    assert page.evaluate("document.cookie") == ""
    button(page, "Sign out").click()
    page.wait_for_url("/login")
    page.goto("/history")
    assert page.url.endswith("/login")
    page.context.close()


def test_pasted_spam_is_explained(page, client):
    page.get_by_label("Paste a message").fill(SPAM.decode())
    button(page, "Check").click()
    expect(page.locator("h1")).to_have_text("Spam")
    points = [float(text) for text in page.locator(".reasons b").all_inner_texts()]
    assert sum(points) == pytest.approx(client.history()[0]["score"], abs=0.01)
    assert page.locator(".text mark.spam").count()
    expect(page.locator(".links li")).to_contain_text("paypal.com/verify leads to 192.0.2.7 Not the site it shows")
    assert page.locator("main a").count() == 0


def test_pasted_text_keeps_a_first_line_that_looks_like_a_header(page):
    page.get_by_label("Paste a message").fill("URGENT: grüße, call back\nThanks")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".text p")).to_have_text(["URGENT: grüße, call back", "Thanks"])


def test_a_dropped_file_shows_what_is_in_it(page):
    script = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.eml')); return data }"
    page.dispatch_event(".drop", "drop", {"dataTransfer": page.evaluate_handle(script, PARCEL.read_text())})
    for found in ("package", "claims@example.org", "+1 202 555 0143", "$2.99", "customs-form.html"):
        expect(page.locator(".chips").get_by_text(found, exact=True)).to_be_visible()


def test_an_mbox_and_a_text_file_are_listed(page):
    mbox = b"".join(b"From a@example.org Mon Jan  4 09:00:00 2027\n" + raw + b"\n" for raw in (SPAM, HAM))
    upload(page, [("saved", mbox), ("note.txt", "Grüße aus dem Garten".encode("utf-16"))])
    subjects = ["Grüße aus dem Garten", "Notes from Tuesday's meeting", "Urgent: your account has been suspended"]
    expect(page.locator(".about a")).to_have_text(subjects)
    page.get_by_role("link", name="Spam", exact=True).click()
    expect(page.locator(".about a").last).to_have_text(subjects[-1])


def test_unusable_uploads_are_refused_in_plain_words(page, tmp_path):
    button(page, "Check").click()
    expect(page.get_by_role("alert")).to_contain_text("Paste a message")
    with open(tmp_path / "large.eml", "wb") as large:
        large.truncate(MAX_UPLOAD_BYTES + 1)
    page.set_input_files("#files", tmp_path / "large.eml")
    button(page, "Check").click()
    expect(page.get_by_role("alert")).to_contain_text("more than 40 MiB")
    upload(page, [("mail.zip", b"PK\x03\x04")])
    expect(page.get_by_role("alert")).to_have_text("mail.zip: this is a zip archive: unpack it first")


def test_correcting_and_undoing_by_keyboard_alone(page, daemon):
    raw = make_message(subject="Keyboard offer", sender="shop@blocked.example")
    assert b"Spam: True" in daemon.scan(raw)
    daemon.client.find("keyboard offer")
    tab_to(page, page.get_by_role("link", name="History"))
    page.keyboard.press("Enter")
    page.wait_for_url("/history")
    tab_to(page, page.get_by_role("searchbox"))
    page.keyboard.type("KEYBOARD shop@\n")
    page.wait_for_url("/history?*")
    tab_to(page, button(page, "Not spam"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Marked as not spam")
    expect(page.locator(".correct")).to_be_focused()
    assert b"Spam: False" in daemon.scan(raw)
    page.keyboard.press("Tab")
    expect(button(page, "Undo")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("status")).to_have_count(0)
    assert b"Spam: True" in daemon.scan(raw)


def test_markup_stays_text(page):
    encoded = f"=?utf-8?b?{base64.b64encode(MARKUP.encode()).decode()}?="
    link = '<a href="javascript:alert(3)">&lt;b&gt;here</a> <img src="http://127.0.0.1:1/pixel">'
    body = (
        f"--cut\nContent-Type: text/html\n\n{link}\n--cut\nContent-Type: text/plain\n\n{MARKUP}\n"
        f'--cut\nContent-Type: application/pdf; name="{MARKUP}"\n\nx\n--cut--'
    )
    raw = make_message(body, MARKUP, f"{encoded} <a@example.org>", Content_Type="multipart/mixed; boundary=cut")
    upload(page, [(f"{MARKUP}.eml".replace("/", ""), raw)])
    for place in (".mail h2", ".mail header bdi", ".text", ".found"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator(".queue-id")).to_contain_text(MARKUP.replace("/", ""))
    assert page.locator("main :is(img, script, a)").count() == 0
    page.goto("/history")
    page.get_by_role("searchbox").fill(MARKUP)
    button(page, "Search").click()
    expect(page.locator(".about > *")).to_have_text([MARKUP, f"{MARKUP} <a@example.org>"])
    expect(page.get_by_role("searchbox")).to_have_value(MARKUP)
    assert page.locator("main :is(img, script)").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone_in_both_schemes(page, scheme):
    page.set_viewport_size({"width": 320, "height": 640})
    page.emulate_media(color_scheme=scheme)
    upload(page, [("n" * 200, make_message(f"http://example.org/{'y' * 400}", "x" * 300, f"{'z' * 60}@example.org"))])
    page.wait_for_url("/message/*")
    for path in (page.url, "/", "/history", "/overview", "/overview?days=30", "/login", "/nowhere"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        colours = page.evaluate("['backgroundColor', 'color'].map(name => getComputedStyle(document.body)[name])")
        paper, ink = (int(colour[4:].split(",")[1]) for colour in colours)
        assert (paper - ink if scheme == "light" else ink - paper) > 180


def test_another_sites_form_is_refused(browser, client):
    """It is on another port of the same host, so the browser does send the cookie."""
    form = f'<form method=post action="{client.url}/check"><input name=text value=planted><button>Go</button></form>'

    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{form}".encode())

    page, before = signed_in_page(browser, client), client.history(limit=1)
    with ThreadingHTTPServer((HOST, 0), OtherSite) as other:
        threading.Thread(target=other.serve_forever, args=(0.05,), daemon=True).start()
        page.goto(f"http://{HOST}:{other.server_port}/")
        button(page, "Go").click()
        expect(page.get_by_role("alert")).to_contain_text("another site")
        page.context.close()
        other.shutdown()
    assert [entry for entry in client.history(limit=1) if entry["front_end"] == "web" and entry not in before] == []
