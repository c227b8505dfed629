import pytest

from tests.imap.helpers import Home, assert_harmless
from tests.support.dovecot import NO_EXTENSIONS, private_dovecot


@pytest.fixture(scope="package")
def dovecot():
    with private_dovecot() as server:
        yield server


@pytest.fixture(scope="package")
def dovecot_without_move():
    with private_dovecot(f"{NO_EXTENSIONS} UIDPLUS") as server:
        yield server


@pytest.fixture(scope="package")
def bare_dovecot():
    with private_dovecot(NO_EXTENSIONS) as server:
        yield server


@pytest.fixture
def mailbox(request):
    """On the server that the test's parameter names, if it has one."""
    mailbox = request.getfixturevalue(getattr(request, "param", "dovecot")).new_mailbox()
    yield mailbox
    mailbox.client.logout()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def watched(home, mailbox):
    """A home whose first run on `mailbox` is over."""
    home.configure(mailbox.account()).once()
    yield home
    assert_harmless(mailbox)
