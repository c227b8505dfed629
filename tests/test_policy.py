"""What is decided, logged and counted is what the front end really does."""

import asyncio

import pytest

from spamd.config import Actions, Config
from spamd.config.proxy import Proxy
from spamd.envelope import Envelope
from spamd.service import Service
from tests.support.mail import GTUBE_MESSAGE


@pytest.mark.parametrize(
    ("front_end", "layout", "at_hold_score", "at_refusal_score"),
    [
        ("milter", "after_queue", "hold", "refuse"),
        ("proxy", "after_queue", "tag", "tag"),
        ("proxy", "before_queue", "tag", "refuse"),
        ("proxy", "port_25", "tag", "refuse"),
        ("spamc", "before_queue", "tag", "tag"),
        ("api", "before_queue", "tag", "tag"),
    ],
)
def test_only_possible_actions_are_counted(model, tmp_path, front_end, layout, at_hold_score, at_refusal_score):
    for refuse_at, expected in [(2000, at_hold_score), (500, at_refusal_score)]:
        actions = Actions(tag_subject_at=5, hold_at=5, refuse_at=refuse_at)
        service = Service(Config(state_dir=tmp_path, actions=actions, proxy=Proxy(layout=layout)), model)
        decision = asyncio.run(service.judge(GTUBE_MESSAGE, Envelope(front_end)))
        assert (decision.action, decision.subject_tag, service.counts) == (expected, "[SPAM]", {expected: 1})
