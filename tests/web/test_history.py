import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.config.web import Web
from spamd.envelope import Envelope
from spamd.errors import StoreError
from spamd.history.entry import Query
from spamd.history.recorder import Recorder
from spamd.history.store import DAY_SECONDS, History
from spamd.policy import SKIPPED, UNSCANNED
from spamd.service import Outcome
from tests.support.mail import HAM, make_message
from tests.web.helpers import outcome


def ids(history, **query):
    return [entry.id for entry in history.search(Query(**query))]


def test_search():
    history, now = History(Web(), None), time.time()
    history.add([(now, outcome(make_message(subject="Große 100% Ersparnis"), 4.0, "4Xk2"))])
    history.add([(now, outcome(make_message(subject="100 apples", sender="Ann <ann@shop.example>"), 9.0))])
    history.add([(now, Outcome(Envelope("milter", "9Zz\udcff"), None, UNSCANNED, 0.0))])
    for words, found in [
        ("", [3, 2, 1]),
        ("GROSSE", [1]),
        ("100%", [1]),
        ("4xk2", [1]),
        ("apples ann@", [2]),
        ("'", []),
    ]:
        assert ids(history, q=words) == found
    assert [ids(history, verdict=kind) for kind in ("unsure", "spam", "unscanned", "ham")] == [[1], [2], [3], []]


def test_expired_mail_is_hidden_at_once_and_then_leaves_no_text(tmp_path):
    history, now = History(Web(history_days=2), tmp_path), time.time()
    history.add([(now - 3 * DAY_SECONDS, outcome(make_message("xylophone", "xylophone"))), (now, outcome(HAM))])
    assert (ids(history), history.get(1)) == ([2], None)
    assert any(b"xylophone" in path.read_bytes() for path in tmp_path.iterdir())
    history.prune()
    assert not any(b"xylophone" in path.read_bytes() for path in tmp_path.iterdir())
    assert sum(hour.messages for hour in history.hours(0)) == 2


@pytest.mark.parametrize(("limit", "kept"), [({"history_messages": 700}, 700), ({"history_megabytes": 3}, 500)])
def test_the_oldest_go_when_a_limit_is_reached(limit, kept):
    history = History(Web(**limit), None)
    history.add([(time.time(), outcome(make_message("word " * 700)))] * 2_000)
    history.prune()
    assert ids(history, before=2_003 - kept) == [2_002 - kept, 2_001 - kept]


def test_a_newer_format_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "history.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(StoreError, match="newer spamd"):
        History(Web(), tmp_path)


def test_closing_writes_what_waits_but_never_sent_mail(tmp_path):
    with closing(Recorder(Web(), tmp_path)) as recorder:
        recorder.observe(outcome(HAM))
        recorder.observe(Outcome(Envelope("milter", logged_in=True), None, SKIPPED, 0.0))
    assert ids(History(Web(), tmp_path)) == [1]


def test_a_damaged_file_fails_only_its_readers(tmp_path):
    (tmp_path / "history.sqlite").write_bytes(b"rubbish" * 1_000)
    with closing(Recorder(Web(), tmp_path)) as recorder:
        recorder.observe(outcome(HAM))
        with pytest.raises(StoreError, match=r"history\.sqlite"):
            asyncio.run(recorder.use(ids))
        (tmp_path / "history.sqlite").unlink()
        recorder.observe(outcome(HAM))
        assert asyncio.run(recorder.use(ids)) == [1]


@given(st.binary(max_size=60), st.sampled_from([b"utf-8", b"utf-7", b"utf-16", b"gb18030"]))
def test_any_message_is_kept_as_it_was_read(data, charset):
    kept = outcome(b"From: %b\nSubject: %b\nContent-Type: text/html; charset=%b\n\n%b" % (data, data, charset, data))
    with closing(History(Web(), None)) as history:
        assert history.get(*history.add([(time.time(), kept)])).message == kept.message
