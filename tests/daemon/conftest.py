import pytest

from tests.support.processes import HOST, free_port


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def milter(port):
    return {"listen": f"{HOST}:{port}"}
