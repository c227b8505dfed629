"""What counts as a forgery, and what it weighs."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spamd.auth import resolver
from spamd.auth.sender_policy import MAX_QUERIES
from spamd.envelope import Envelope
from spamd.mail.authserv_id import read_id
from spamd.mail.message import parse
from tests.auth.world import (
    LIST_CLIENT,
    LIST_SENDER,
    SHOP,
    at_smtp,
    check,
    make_checker,
    points,
    receipt,
    through_a_list,
)
from tests.support.dns import (
    ALLOWED_CLIENT,
    OTHER_CLIENT,
    OWN_ID,
    dns_settings,
    domain_records,
    private_dns,
    sign,
    silent_dns,
)

FORGER = "x@forger.example"


def dmarc(authentication):
    return {name: value for name, value in points(authentication).items() if name.startswith("DMARC")}


def test_a_pass_is_reported_and_earns_nothing(checker):
    found = check(checker, sign(receipt(), SHOP), at_smtp(ALLOWED_CLIENT))
    assert points(found) == {"DKIM_PASS": 0, "SPF_PASS": 0, "DMARC_PASS": 0}
    assert found.results.split(";\n\t") == [
        OWN_ID,
        "dkim=pass header.d=example.com header.s=rsa",
        "spf=pass smtp.mailfrom=example.com",
        "dmarc=pass (p=reject) header.from=example.com",
    ]


@pytest.mark.parametrize(
    ("domain", "expected"),
    [
        (SHOP, {"DMARC_FAIL_REJECT": 10}),
        ("EXAMPLE.com.", {"DMARC_FAIL_REJECT": 10}),
        ("made.up.example.com", {"DMARC_FAIL_REJECT": 10}),
        ("bücher.example.com", {"DMARC_FAIL_REJECT": 10}),
        ("no!host..example.com", {"DMARC_FAIL_REJECT": 10}),
        ("x" * 64 + ".example.com", {"DMARC_FAIL_REJECT": 10}),
        ("careful.example", {"DMARC_FAIL_QUARANTINE": 6}),
        ("news.careful.example", {"DMARC_FAIL_NONE": 0.5}),
        ("trying.example", {"DMARC_FAIL_QUARANTINE": 6}),
    ],
)
def test_a_forgery_weighs_by_policy_though_the_forger_authenticates_itself(checker, domain, expected):
    found = check(checker, sign(receipt(domain), "forger.example"), at_smtp(sender=FORGER))
    assert found.forged
    assert points(found) == {"DKIM_PASS": 0, "SPF_PASS": 0} | expected


def test_without_a_policy_only_spf_speaks(checker):
    envelope = at_smtp(sender="a@open.example")
    found = check(checker, receipt("open.example"), envelope)
    assert (found.forged, points(found)) == (False, {"SPF_FAIL": 1, "DMARC_NONE": 0})
    assert points(check(checker, sign(receipt("open.example"), "open.example"), envelope))["SPF_FAIL"] == 0


def test_alignment_is_relaxed_unless_the_domain_says_otherwise(checker):
    assert not check(checker, sign(receipt("news.example.com"), SHOP), at_smtp()).forged
    assert not check(checker, receipt("news.example.com"), at_smtp(ALLOWED_CLIENT)).forged
    raw = sign(receipt("strict.example"), "mail.strict.example")
    assert check(checker, raw, at_smtp(ALLOWED_CLIENT, "a@mail.strict.example")).forged


@pytest.mark.parametrize(
    ("client", "sender", "name"),
    [
        (ALLOWED_CLIENT, "a@nested.example", "SPF_PASS"),
        (OTHER_CLIENT, "a@nested.example", "SPF_SOFTFAIL"),
        (ALLOWED_CLIENT, "a@hosts.example", "SPF_PASS"),
        (f"::ffff:{ALLOWED_CLIENT}", "a@hosts.example", "SPF_PASS"),
        ("2001:db8::1", "a@hosts.example", "SPF_PASS"),
        (OTHER_CLIENT, "a@hosts.example", "SPF_FAIL"),
        (OTHER_CLIENT, "a@loop.example", "SPF_INVALID"),
        (OTHER_CLIENT, "a@down.example", "SPF_UNKNOWN"),
        (OTHER_CLIENT, "a@absent.example", "SPF_NONE"),
        (OTHER_CLIENT, "a@[192.0.2.1]", "SPF_NONE"),
    ],
)
def test_spf_and_that_no_outcome_at_another_domain_excuses_a_forgery(checker, client, sender, name):
    assert points(check(checker, receipt(), at_smtp(client, sender))) == {name: 0, "DMARC_FAIL_REJECT": 10}


def test_a_remembered_spf_result_is_not_used_for_another_client_or_macro(checker):
    for client, sender, name in [
        (ALLOWED_CLIENT, "a@example.com", "SPF_PASS"),
        (OTHER_CLIENT, "a@example.com", "SPF_FAIL"),
        (OTHER_CLIENT, "ann@macro.example", "SPF_PASS"),
        (OTHER_CLIENT, "bob@macro.example", "SPF_FAIL"),
    ]:
        assert name in points(check(checker, receipt(), at_smtp(client, sender)))


def test_a_bounce_is_checked_by_helo(checker):
    found = check(checker, receipt(), at_smtp(ALLOWED_CLIENT, "", helo=SHOP))
    assert "spf=pass smtp.helo=example.com;\n\tdmarc=pass" in found.results


def test_spf_look_ups_are_capped(dns_server, checker):
    assert "SPF_INVALID" in points(check(checker, receipt(), at_smtp(sender="a@endless.example")))
    assert sum(name.endswith("endless.example") for name in dns_server.queries()) == MAX_QUERIES


def test_an_overlong_spf_record_excuses_only_the_clients_that_it_names(checker):
    raw, sender = receipt("long.example"), "a@long.example"
    assert points(check(checker, raw, at_smtp(ALLOWED_CLIENT, sender))) == {"SPF_INVALID": 0, "DMARC_UNKNOWN": 0}
    assert check(checker, raw, at_smtp(OTHER_CLIENT, sender)).forged


@pytest.mark.parametrize(
    "envelope",
    [
        Envelope("imap"),
        at_smtp(whole=False),
        at_smtp(sender=None),
        *map(at_smtp, ["", "unknown", "127.0.0.1", "10.1.2.3", "::1", "fe80::1%eth0", "198.51.100.200"]),
    ],
)
def test_a_copy_a_part_or_an_unknown_client_is_no_evidence(dns_server, envelope):
    checker = make_checker(dns_server.settings(relays=["198.51.100.128/25"]))
    for raw in (receipt(), sign(receipt(), SHOP)[:-40]):
        found = check(checker, raw, envelope)
        assert not found.forged
        assert not any(points(found).values())


@pytest.mark.parametrize("selector", ["absent", "revoked", "garbled", "down"])
def test_a_missing_key_is_no_evidence(checker, selector):
    found = check(checker, sign(receipt(), SHOP, selector=selector), at_smtp())
    assert not found.forged
    assert points(found) == {
        "DKIM_UNKNOWN" if selector == "down" else "DKIM_NO_KEY": 0,
        "SPF_FAIL": 0,
        "DMARC_UNKNOWN": 0,
    }


@pytest.mark.parametrize("signer", ["absent.example", "down.example"])
def test_a_missing_key_of_another_domain_excuses_nothing(checker, signer):
    assert check(checker, sign(receipt(), signer), at_smtp()).forged


def test_plain_forwarding_keeps_a_signature_good(checker):
    found = check(checker, b"Delivered-To: ann@lists.example.net\r\n" + sign(receipt(), SHOP), at_smtp(LIST_CLIENT))
    assert points(found) == {"DKIM_PASS": 0, "SPF_FAIL": 0, "DMARC_PASS": 0}


SHOWN, CLAIMED, FORGED = {"DMARC_FAIL_RELAYED": 1.5}, {"DMARC_FAIL_MAYBE_RELAYED": 4}, {"DMARC_FAIL_REJECT": 10}


@pytest.mark.parametrize(
    ("raw", "client", "sender", "expected"),
    [
        (through_a_list(sign(receipt(), SHOP)), OTHER_CLIENT, "a@absent.example", SHOWN),
        (through_a_list(receipt()), LIST_CLIENT, LIST_SENDER, SHOWN),
        (sign(through_a_list(receipt()), "lists.example.net"), OTHER_CLIENT, "a@absent.example", SHOWN),
        (sign(receipt(), SHOP) + b"Scanned for viruses.\r\n", LIST_CLIENT, "orders@example.com", SHOWN),
        (receipt(), LIST_CLIENT, "SRS0=ab=cd=example.com=orders@lists.example.net", SHOWN),
        (receipt(Delivered_To="ann@example.net"), LIST_CLIENT, "ann@lists.example.net", SHOWN),
        (receipt(Delivered_To="ann@example.net"), LIST_CLIENT, "orders@example.com", CLAIMED),
        (receipt(List_Id="<a.absent.example>"), OTHER_CLIENT, "a-bounces@absent.example", CLAIMED),
        (through_a_list(receipt()), OTHER_CLIENT, "orders@example.com", FORGED),
        (through_a_list(receipt()), OTHER_CLIENT, FORGER, FORGED),
        (receipt(Delivered_To="ann@example.net"), OTHER_CLIENT, FORGER, FORGED),
        (receipt(), OTHER_CLIENT, "SRS0=ab=cd=example.com=orders@lists.example.net", FORGED),
    ],
    ids=range(12),
)
def test_a_list_or_forwarder_excuses_as_far_as_it_is_borne_out(checker, raw, client, sender, expected):
    found = check(checker, raw, at_smtp(client, sender))
    assert (found.forged, dmarc(found)) == (True, expected)


def reported(raw, results, authserv_id="mx.provider.example"):
    return f"Authentication-Results: {authserv_id};\r\n\t{results}\r\n".encode() + raw


FAILURE = "spf=fail smtp.mailfrom=orders@example.com; dmarc=fail header.from=example.com"
SUCCESS = "dkim=pass header.i=@example.com; dmarc=pass header.from=example.com"


def test_a_trusted_failure_is_a_forgery_even_in_a_partial_copy(checker):
    raw = b"Delivered-To: you@provider.example\r\n" + reported(reported(receipt(), SUCCESS), FAILURE)
    found = check(checker, raw, Envelope("imap", whole=False))
    assert (found.forged, dmarc(found), found.results) == (True, FORGED, "")


def test_a_trusted_pass_is_named(checker):
    assert points(check(checker, reported(receipt(), SUCCESS))) == {"DKIM_PASS": 0, "DMARC_PASS": 0}


def test_a_trusted_host_may_state_the_policy_and_prove_a_list(checker):
    stated = reported(receipt("down.example"), "dmarc=fail (p=REJECT sp=NONE dis=NONE) header.from=down.example")
    assert dmarc(check(checker, stated)) == FORGED
    by_list = f"spf=pass smtp.mailfrom={LIST_SENDER}; dmarc=fail header.from=example.com"
    assert dmarc(check(checker, reported(through_a_list(receipt()), by_list))) == SHOWN
    assert dmarc(check(checker, reported(through_a_list(sign(receipt(), SHOP)), FAILURE))) == SHOWN


@pytest.mark.parametrize(
    "raw",
    [
        reported(receipt(), FAILURE, "mx.other.example"),
        reported(receipt(), FAILURE, OWN_ID),
        reported(reported(receipt(), FAILURE), "spf=none", "mx.other.example"),
        reported(receipt(), "dmarc=fail header.from=example.org"),
        reported(receipt(), 'spf=none (; dmarc=fail) smtp.mailfrom="; dmarc=fail "@example.org'),
    ],
    ids=range(5),
)
def test_other_results_count_for_nothing(checker, raw):
    assert check(checker, raw).reasons == []


def test_a_client_cannot_write_its_own_pass(dns_server, checker):
    assert dmarc(check(checker, reported(receipt(), SUCCESS), at_smtp())) == FORGED
    trusting_itself = make_checker(dns_server.settings(trusted_ids=[OWN_ID]))
    assert check(trusting_itself, reported(receipt(), SUCCESS, OWN_ID), at_smtp("127.0.0.1")).reasons == []


def test_a_gateways_results_are_used_at_smtp_time(checker):
    assert check(checker, reported(receipt(), FAILURE), at_smtp("10.0.0.1")).forged


async def check_many(checker, raws):
    return await asyncio.gather(*(checker.check(raw, parse(raw), at_smtp()) for raw in raws))


def test_messages_share_queries_and_then_the_cache(dns_server, checker):
    raw, before = sign(receipt(), SHOP), len(dns_server.queries())
    asyncio.run(check_many(checker, [raw] * 10))
    with ThreadPoolExecutor(4) as threads:
        assert all("DMARC_PASS" in points(found) for found in threads.map(check, [checker] * 20, [raw] * 20))
    assert sorted(dns_server.queries()[before:]) == ["_dmarc.example.com", SHOP, "rsa._domainkey.example.com"]


def test_an_answer_is_not_kept_past_its_time():
    with private_dns(domain_records(SHOP), ttl=0) as server:
        checker = make_checker(server.settings())
        assert all(check(checker, receipt(), at_smtp()).forged for _ in range(2))
        assert server.queries().count(SHOP) == server.queries().count(f"_dmarc.{SHOP}") == 2


def test_silence_is_no_evidence_and_takes_one_budget_and_few_sockets(monkeypatch):
    monkeypatch.setattr(resolver, "MAX_OPEN_QUERIES", 5)
    asked = []
    ask = resolver.Resolver._ask
    monkeypatch.setattr(resolver.Resolver, "_ask", lambda *question: asked.append(question) or ask(*question))
    raws = [sign(receipt(f"shop{number}.example"), SHOP, "ed25519") for number in range(40)]
    with silent_dns() as port:
        began = time.monotonic()
        results = asyncio.run(check_many(make_checker(dns_settings(port, timeout_seconds=0.5)), raws))
    assert time.monotonic() - began < 10  # one after another they would take 20 s
    assert len(asked) == 5
    for found in results:
        assert (found.forged, points(found)) == (False, {"DKIM_UNKNOWN": 0, "SPF_UNKNOWN": 0, "DMARC_UNKNOWN": 0})


@pytest.fixture(scope="module")
def shared_checker(dns_server):
    lists = [{"name": "links", "zone": "links.example", "bits": {2: 1}}]
    return make_checker(dns_server.settings(trusted_ids=["mx.provider.example"], link_lists=lists))


SIGNED = reported(through_a_list(sign(receipt(), SHOP, length=True)), FAILURE)
DAMAGE = st.binary(max_size=4) | st.sampled_from([b"\r\n", b"\n ", b";", b"=", b"(", b'"', b"..", "ü\u202e".encode()])


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(0, len(SIGNED)), st.integers(0, 9), DAMAGE), max_size=4), st.text(), st.booleans()
)
def test_damaged_mail_raises_nothing_and_cannot_write_into_our_header(shared_checker, edits, text, stored):
    raw = SIGNED
    for start, length, new in edits:
        raw = raw[:start] + new + raw[start + length :]
    found = check(shared_checker, raw, None if stored else at_smtp(sender=f"{text}@{text}macro.example", helo=text))
    assert all(reason.points >= 0 for reason in found.reasons)
    if found.results:
        assert read_id(found.results.encode()) == OWN_ID
        assert re.fullmatch(r"[\w.]+(?:; none|(?:;\n\t[a-z0-9_.=() -]+)+)", found.results, re.A)
