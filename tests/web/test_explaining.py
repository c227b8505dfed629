import time
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.history.store import Hour
from spamd.mail.html import Link
from spamd.mail.message import Message
from spamd.servers.web import overview, token
from spamd.servers.web.contents import find_contents
from spamd.servers.web.marking import mark, telling_words
from spamd.status import Series


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (
            "Call +44 20 7946 0958, (202) 555-0143 or 1-800-555-0199.",
            ["+44 20 7946 0958", "(202) 555-0143", "1-800-555-0199"],
        ),
        ("Tel. 030/23125-123", ["030/23125-123"]),
        ("On 04.01.2027 09:15, 2027-01-04, order 123456789012 from 192.0.2.177", []),
    ],
)
def test_phone_numbers(text, found):
    assert find_contents(Message(text=text)).phone_numbers == found


@pytest.mark.parametrize(
    "amount", ["$2.99", "US$ 4.5 million", "1.250,00 €", "EUR 300", "£1,000,000", "5000円", "20 dollars"]
)
def test_money(amount):
    assert find_contents(Message(text=f"Pay {amount}, by 4 May.")).money == [amount]


def test_key_words_leave_out_the_common_words_of_the_language():
    message = Message(
        subject="Rechnung", text="Diese Rechnung ist für einen Rasenma\u0308her, aber nicht für einen Garten."
    )
    assert find_contents(message).key_words == ["rechnung", "rasenmäher", "garten"]


@pytest.mark.parametrize(
    ("link", "host", "onward_host", "misleads"),
    [
        (Link("https://example.com@example.net/", "www.example.com"), "example.net", "", True),
        (Link("https://shop.example.com/a", "example.com"), "shop.example.com", "", False),
        (Link("https://example.com/r?to=https%3A%2F%2Fexample.net%2F", "Go"), "example.com", "example.net", False),
    ],
)
def test_real_targets(link, host, onward_host, misleads):
    assert find_contents(Message(links=[link])).links[0][2:] == (host, onward_host, misleads)


def test_words_are_marked_as_they_were_written():
    telling = telling_words({"free": 1.0, "cafe": -0.5, "奖": 0.8, "the": 0.01, "|": 2.0})
    spans = mark("FRЕЕ, the Café at http://example.org/free 中奖了", telling)
    assert [span for span in spans if span.points] == [("FRЕЕ", 1.0), ("Café", -0.5), ("奖", 0.8)]


@given(st.text("a奖 0+$.@-/:(é\u0301\n_") | st.text())
def test_any_text_survives(text):
    assert "".join(span.text for span in mark(text, {"a": 1.0, "奖": -1.0})) == text
    found = find_contents(Message(text=text, links=[Link(text, text)]))
    assert all(item in normalize("NFC", text) for item in found.money + found.phone_numbers)


def test_volume_falls_into_its_bars():
    starts = overview.period_starts(7)
    hours = [Hour(int(starts[0].timestamp()), "spam", 130, 0.26), Hour(int(starts[6].timestamp()), "unscanned", 2, 20)]
    volume = overview.volume(7, starts, hours)
    assert [bar.counts.total() for bar in volume.bars] == [130, 0, 0, 0, 0, 0, 2]
    assert (volume.ceiling, volume.mean_seconds) == (140, 0.002)


def test_the_usual_scan_time():
    series = [Series("milter", "tag", "ham", [90, 6, 4]), Series("milter", "unscanned", "", [0, 0, 50])]
    assert (overview.scan_seconds_within(series, 0.95), overview.scan_seconds_within([], 0.95)) == (0.001, None)


def test_a_session_ends_with_its_time_or_its_token(monkeypatch):
    session, now = token.new_session("one"), time.time()
    assert (token.is_session("one", session), token.is_session("two", session)) == (True, False)
    monkeypatch.setattr(time, "time", lambda: now + token.SESSION_SECONDS + 1)
    assert not token.is_session("one", session)
