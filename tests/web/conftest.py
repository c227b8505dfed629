import pytest

from tests.web.helpers import web_daemon


@pytest.fixture(scope="package")
def daemon():
    with web_daemon({"hosts": ["spam.example.test"]}, block=["blocked.example"]) as daemon:
        yield daemon
        assert not daemon.events("web_failed")
        assert all(line.startswith("{") for line in daemon.log().splitlines())


@pytest.fixture
def client(daemon):
    return daemon.client
