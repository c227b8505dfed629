"""DNS lists, their settings, and what `spamd doctor` says of them."""

import re

import msgspec
import pytest

from spamd.auth.checks import check_dns
from spamd.auth.dns_lists import MAX_LINK_DOMAINS
from spamd.config import load_config
from spamd.config.dns import Dns, server_address
from spamd.errors import ConfigError
from tests.auth.world import at_smtp, check, make_checker, points
from tests.support.dns import ALLOWED_CLIENT, OTHER_CLIENT, dns_settings, silent_dns
from tests.support.mail import REPOSITORY, make_message

CLIENTS = {"name": "clients", "zone": "clients.example", "codes": {"127.0.0.2": 2, "127.0.0.4/30": 4}}
LINKS = {"name": "links", "zone": "links.example", "bits": {2: 3, 4: 5, 8: 1}}
REFUSING = [f"{why}.refusing.example" for why in ("public", "blocked", "excessive", "parked")]


def hits(checker, text="Hello.", envelope=None):
    return {
        name: value for name, value in points(check(checker, make_message(text), envelope)).items() if "_IN_" in name
    }


@pytest.fixture
def checker(dns_server):
    return make_checker(dns_server.settings(client_lists=[CLIENTS], link_lists=[LINKS]))


@pytest.mark.parametrize(
    ("client", "weight"), [(OTHER_CLIENT, 4), ("2001:db8::1", 2), (ALLOWED_CLIENT, 0), ("127.0.0.2", 0)]
)
def test_a_client_gets_the_weight_of_its_heaviest_code(checker, client, weight):
    assert hits(checker, envelope=at_smtp(client)) == ({"CLIENT_IN_CLIENTS": weight} if weight else {})


def test_a_list_of_link_domains_counts_once(checker):
    assert hits(checker, "https://good.example/ https://www.Bad.example/a") == {"LINK_IN_LINKS": 3}
    assert hits(checker, "https://worse.example/ https://bad.example/") == {"LINK_IN_LINKS": 5}


def test_only_a_few_link_domains_are_asked_for_and_no_address(dns_server, checker):
    before = len(dns_server.queries())
    hits(checker, "http://192.0.2.1/ " + " ".join(f"https://a.site{number}.example/" for number in range(30)))
    expected = {f"site{number}.example.links.example" for number in range(MAX_LINK_DOMAINS)}
    assert set(dns_server.queries()[before:]) == expected


@pytest.mark.parametrize("zone", [*REFUSING, "down.example"])
def test_a_refusal_is_never_a_hit(dns_server, zone):
    lists = [{"name": "any", "zone": zone, "codes": {"127.0.0.0/8": 9}, "bits": {254: 9}}]
    checker = make_checker(dns_server.settings(client_lists=lists, link_lists=lists))
    assert hits(checker, "https://bad.example/", at_smtp()) == {}
    assert f"bad.example.{zone}" in dns_server.queries()


def doctor(settings):
    return list(check_dns(msgspec.convert(settings, Dns)))


def test_the_doctor_accepts_working_lists(dns_server):
    assert [good for good, _ in doctor(dns_server.settings(client_lists=[CLIENTS], link_lists=[LINKS]))] == [True] * 3


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        *((zone, "refuses queries") for zone in REFUSING),
        ("down.example", "no answer"),
        ("absent.example", "lacks the test entry"),
        ("closed.example", "lists everything"),
    ],
)
def test_the_doctor_says_what_is_wrong_with_a_list_but_not_its_zone(dns_server, zone, words):
    good, line = doctor(dns_server.settings(client_lists=[CLIENTS | {"zone": zone}]))[1]
    assert not good
    assert words in line
    assert zone not in line


def test_the_doctor_notices_a_silent_resolver():
    with silent_dns() as port:
        ((good, line),) = doctor(dns_settings(port, timeout_seconds=0.1))
    assert not good
    assert f"no answer from 127.0.0.1:{port}" in line


def test_the_documented_settings_load(tmp_path):
    blocks = re.findall(r"```yaml\n(.*?)```", (REPOSITORY / "docs/authentication.md").read_text(), re.S)
    assert blocks
    for block in blocks:
        (tmp_path / "config.yaml").write_text(block)
        assert load_config(tmp_path / "config.yaml").dns.own_id


@pytest.mark.parametrize(
    "section",
    [
        "servers: [dns.example]",
        "servers: ['127.0.0.1:99999']",
        "relays: [gateway]",
        "own_id: 'a; dmarc=pass'",
        "link_lists: [{name: a, zone: a.example}]",
        "link_lists: [{name: bayes, zone: a.example, bits: {2: 1}}]",
        "link_lists: [{name: a, zone: a.example, codes: {10.0.0.2: 1}}]",
    ],
)
def test_a_mistake_in_the_settings_is_one_line(tmp_path, section):
    (tmp_path / "config.yaml").write_text(f"dns: {{{section}}}")
    with pytest.raises(ConfigError, match=r"\A[^\n]*`dns[^\n]*\Z"):
        load_config(tmp_path / "config.yaml")


def test_server_addresses():
    servers = ["192.0.2.1", "192.0.2.1:5353", "::1", "[::1]:5353"]
    assert list(map(server_address, servers)) == [("192.0.2.1", 53), ("192.0.2.1", 5353), ("::1", 53), ("::1", 5353)]
