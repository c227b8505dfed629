"""DKIM, with dkimpy as the signer and as the reference for the body hash."""

import asyncio
import hashlib
import threading
from unittest.mock import patch

import pytest
from dkim.canonicalization import Relaxed, Simple
from hypothesis import given
from hypothesis import strategies as st

from spamd.auth import body_hash, signatures
from spamd.auth.fields import MAX_HEADER_BYTES, read_header
from spamd.mail.message import parse
from spamd.mail.splice import splice
from tests.auth.world import SHOP, at_smtp, check, make_checker, points, receipt
from tests.support.dns import sign, verifies


@pytest.mark.parametrize("key", ["rsa", "ed25519"])
@pytest.mark.parametrize("canonical", ["simple/simple", "relaxed/simple", "simple/relaxed", "relaxed/relaxed"])
def test_a_signature_verifies_as_sent_as_stored_and_as_tagged(checker, key, canonical):
    raw = sign(receipt(Cc="a@example.org,\n\t b@example.org "), SHOP, key, canonical)
    stored = b"From orders@example.com Mon Jan  4 09:15:00 2027\n" + raw.replace(b"\r\n", b"\n")
    for copy in (raw, stored, splice(raw, [("X-Spam-Status", "No")])):
        assert points(check(checker, copy)) == {"DKIM_PASS": 0, "DMARC_PASS": 0}


@pytest.mark.parametrize("key", ["rsa", "ed25519"])
@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        (b"24.90", b"99.90", "DKIM_ALTERED"),
        (b"Subject: Your", b"Subject: [garden] Your", "DKIM_ALTERED"),
        (b"Subject: Your", b"Subject: My", "DKIM_FAIL"),
        (b"\nFrom: Example", b"\nFrom: boss@example.com\r\nFrom: Example", "DKIM_FAIL"),
        (b"v=1", b"v=2", "DKIM_INVALID"),
        (b"i=@", b"i=", "DKIM_INVALID"),
        (b"v=1;", b"v=1; x=1000;", "DKIM_INVALID"),
        (b"h=from", b"h=cc", "DKIM_INVALID"),
    ],
)
def test_a_change_is_noticed(checker, key, old, new, name):
    raw = sign(receipt(), SHOP, key, include_headers=["from", "subject"])
    assert points(check(checker, raw.replace(old, new))) == {name: 0}


def test_text_after_the_signed_length_is_not_signed(checker):
    raw = sign(receipt(), SHOP, length=True)
    assert "DKIM_PASS" in points(check(checker, raw))
    assert points(check(checker, raw + b"Pay here instead.\r\n")) == {"DKIM_ALTERED": 0}


def test_an_old_signer_with_sha1_is_no_forger(checker):
    assert "DMARC_PASS" in points(check(checker, sign(receipt(), SHOP, signature_algorithm=b"rsa-sha1"), at_smtp()))


def test_other_signatures_neither_crowd_out_the_authors_nor_cost_more_look_ups(dns_server, checker):
    raw = sign(receipt(), SHOP)
    for number in range(30):
        raw = sign(raw, f"crowd{number}.example", "ed25519")
    assert "DMARC_PASS" in points(check(checker, raw, at_smtp()))
    assert sum("crowd" in name for name in dns_server.queries()) == signatures.MAX_SIGNATURES - 1


def test_a_huge_header_does_not_excuse_a_forgery(checker):
    raw = receipt().replace(b"\nTo:", b"\n" + b"X-Padding: x\r\n" * (MAX_HEADER_BYTES // 10) + b"To:")
    assert read_header(raw).body_start is None
    assert check(checker, raw, at_smtp()).forged


def test_the_loop_runs_while_a_large_body_is_hashed_and_the_budget_holds(dns_server):
    checker = make_checker(dns_server.settings(timeout_seconds=1))
    raw = sign(receipt() + b"More  text. \r\n" * 20_000, SHOP)
    assert "DKIM_PASS" in points(check(checker, raw, at_smtp()))
    release = threading.Event()
    with patch.object(signatures, "hash_body", lambda *_: release.wait(30)):
        found = asyncio.run(checker.check(raw, parse(raw), at_smtp()))
    release.set()
    assert points(found) == {"DKIM_UNKNOWN": 0, "SPF_FAIL": 0, "DMARC_UNKNOWN": 0}


@given(st.lists(st.sampled_from([b"a", b" ", b"\t", b"\r\n", b"\r", b"\xff"]), max_size=30), st.integers(1, 9))
def test_the_body_hash_is_dkimpys_wherever_chunks_end(pieces, chunk_bytes):
    body = b"".join(pieces) + b"\r\n"
    with patch.object(body_hash, "CHUNK_BYTES", chunk_bytes):
        for form in (Simple, Relaxed):
            expected = hashlib.sha256(form.canonicalize_body(body)).digest()
            assert body_hash.hash_body(memoryview(body), form is Relaxed, "sha256", None) == (expected, True)


@pytest.mark.parametrize("canonical", ["simple/simple", "relaxed/relaxed"])
def test_an_empty_body_verifies(checker, canonical):
    raw = sign(b"From: orders@example.com\r\n\r\n", SHOP, canonical=canonical)
    assert verifies(raw)
    assert "DKIM_PASS" in points(check(checker, raw))
