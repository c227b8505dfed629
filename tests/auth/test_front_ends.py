"""The checks behind a real Postfix, and in the commands."""

import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import yaml

from tests.auth.world import LIST_CLIENT, LIST_SENDER, SHOP, receipt, through_a_list
from tests.support.dns import (
    ALLOWED_CLIENT,
    OTHER_CLIENT,
    OWN_ID,
    dns_settings,
    send_as_client,
    sign,
    silent_dns,
    verifies,
)
from tests.support.mail import HAM, SPAM
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port, run_spamd, spamd_daemon

SENDER = f"orders@{SHOP}"
CLAIMED_PASS = f"Authentication-Results: {OWN_ID}; dmarc=pass header.from=example.com\r\n".encode()


@contextmanager
def filtered_postfix(dns, **settings):
    """Postfix and its ports by front end: the main one has the Milter, and a second the proxy."""
    milter, proxy, entrance, way_back = (f"{HOST}:{free_port()}" for _ in range(4))
    services = (
        f"{entrance} inet n - n - - smtpd -o smtpd_proxy_filter={proxy}\n"
        f"{way_back} inet n - n - - smtpd -o smtpd_authorized_xforward_hosts={HOST}\n"
    )
    listeners = {"milter": {"listen": milter}, "proxy": {"listen": proxy, "next_hop": way_back}}
    with (
        spamd_daemon(dns=dns, workers=1, **listeners, **settings),
        private_postfix(
            services,
            f"-o smtpd_milters=inet:{milter}",
            smtpd_authorized_xclient_hosts=HOST,
            mynetworks="0.0.0.0/0",  # the clients that XCLIENT names; Postfix listens on loopback only
        ) as postfix,
    ):
        yield postfix, {"milter": postfix.port, "proxy": int(entrance.partition(":")[2])}


@pytest.fixture(scope="module")
def servers(dns_server):
    with filtered_postfix(dns_server.settings(), allow=["friend@example.com"]) as running:
        yield running


@pytest.fixture(params=["milter", "proxy"])
def deliver(request, servers):
    postfix, ports = servers

    def deliver(raw, client, sender=SENDER):
        send_as_client(postfix, ports[request.param], raw, client, sender)
        return postfix.delivered()

    return deliver


def status(delivered):
    """Whether it is spam, and the names of the reasons."""
    found = re.search(rb"^X-Spam-Status: (\w+),.*?tests=(.*?)\r\n(?!\t)", delivered, re.M | re.S)
    return found[1] == b"Yes", set(re.findall(r"\w+", found[2].decode()))


@pytest.mark.parametrize(("key", "canonical"), [("rsa", "simple/simple"), ("ed25519", "relaxed/relaxed")])
def test_a_signed_receipt_passes_and_still_verifies_once_tagged(deliver, key, canonical):
    odd = receipt(Cc="  a@example.org,\n\t b@example.org ", Reply_To="\n orders@example.com") + b".\r\n.. \r\n\r\n"
    delivered = deliver(sign(odd.replace(b"To: you", b"To:you"), SHOP, key, canonical), ALLOWED_CLIENT)
    is_spam, names = status(delivered)
    assert not is_spam
    assert names >= {"DKIM_PASS", "SPF_PASS", "DMARC_PASS"}
    assert f"Authentication-Results: {OWN_ID};\r\n\tdkim=pass header.d=example.com".encode() in delivered
    assert verifies(delivered)


@pytest.mark.parametrize("fields", [{}, {"List_Id": "<garden.lists.example.net>"}])
def test_the_same_text_with_a_forged_from_is_spam_and_loses_its_claimed_pass(deliver, fields):
    delivered = deliver(CLAIMED_PASS + receipt(**fields), OTHER_CLIENT)
    is_spam, names = status(delivered)
    assert is_spam
    assert "DMARC_FAIL_REJECT" in names
    assert re.findall(rb"dmarc=\w+", delivered) == [b"dmarc=fail"]


def test_a_forged_from_is_not_on_the_allow_list(deliver):
    raw = re.sub(rb"From: .*", b"From: friend@example.com\r", SPAM, count=1)
    assert status(deliver(raw, ALLOWED_CLIENT)) == (False, {"ALLOW_LIST"})
    assert status(deliver(raw, OTHER_CLIENT))[0]


def test_a_message_that_a_list_changed_is_not_spam(deliver):
    is_spam, names = status(deliver(through_a_list(sign(HAM, "example.org")), LIST_CLIENT, LIST_SENDER))
    assert not is_spam
    assert "DMARC_FAIL_RELAYED" in names


def test_a_large_signed_message_verifies(deliver):
    raw = sign(receipt() + b"A line of the order,  one of many.\r\n" * 40_000, SHOP, canonical="relaxed/simple")
    assert status(deliver(raw, OTHER_CLIENT))[1] >= {"DKIM_PASS", "DMARC_PASS"}


def test_mail_flows_while_dns_is_silent_and_no_connection_waits_for_another():
    budget, count = 2, 8
    with silent_dns() as port, filtered_postfix(dns_settings(port, timeout_seconds=budget)) as (postfix, ports):
        mail = [sign(HAM, f"host{number}.example.org") for number in range(count)]
        began = time.monotonic()
        with ThreadPoolExecutor(count) as threads:
            list(threads.map(lambda raw: send_as_client(postfix, ports["milter"], raw, OTHER_CLIENT, SENDER), mail))
        assert time.monotonic() - began < budget * count / 2
        for _ in mail:
            is_spam, names = status(postfix.delivered())
            assert not is_spam
            assert "DKIM_UNKNOWN" in names


@pytest.fixture
def config(tmp_path, dns_server):
    def write(**more):
        (tmp_path / "config.yaml").write_text(
            yaml.safe_dump({"state_dir": "state", "dns": dns_server.settings(**more)})
        )
        return tmp_path / "config.yaml"

    return write


def test_classify_explains_each_result(config):
    output = run_spamd("classify", "--json", "--explain", "--config", config(), "-", stdin=sign(receipt(), SHOP)).stdout
    assert {"name": "DKIM_PASS", "points": 0, "text": "it is signed by example.com"} in json.loads(output)["reasons"]


@pytest.mark.parametrize("command", [["classify", "-"], ["filter"]])
def test_without_the_section_no_dns_code_is_even_loaded(command):
    imports = run_spamd(*command, stdin=sign(HAM, "example.org"), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    modules = set(re.findall(r"\| +(\S+)$", imports.stderr.decode(), re.M))
    assert "spamd.scanner" in modules
    assert modules.isdisjoint({"spamd.auth", "dns", "dkim", "spf", "cryptography"})


def test_filter_replaces_results_under_our_id(config):
    tagged = run_spamd("filter", "--config", config(), stdin=CLAIMED_PASS + sign(receipt(), SHOP)).stdout
    assert CLAIMED_PASS not in tagged
    assert b"\tdkim=pass header.d=example.com" in tagged
    assert verifies(tagged)


def test_filter_can_keep_and_use_what_was_found_at_smtp_time(config):
    raw = CLAIMED_PASS.replace(b"pass", b"fail") + receipt()
    tagged = run_spamd("filter", "--config", config(trusted_ids=[OWN_ID]), stdin=raw).stdout
    assert tagged.endswith(raw)
    assert "DMARC_FAIL_REJECT" in status(tagged)[1]
