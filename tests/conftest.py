import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_real_configuration(tmp_path_factory):
    """Keep the tests away from the configuration and corrections of whoever runs them."""
    home = tmp_path_factory.mktemp("home")
    (home / "spamd-filter").mkdir()
    (home / "spamd-filter/config.yaml").write_text("state_dir: state\n")
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_STATE_HOME"] = str(home)


@pytest.fixture(scope="session")
def model():
    from spamd.model.loading import load_model

    return load_model()
