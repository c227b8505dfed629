"""One DNS server for every test here, with a few invented domains."""

import pytest

from tests.auth.world import RECORDS, make_checker
from tests.support.dns import private_dns


@pytest.fixture(scope="package")
def dns_server():
    with private_dns(RECORDS) as server:
        yield server


@pytest.fixture
def checker(dns_server):
    return make_checker(dns_server.settings(trusted_ids=["MX.provider.example"]))
