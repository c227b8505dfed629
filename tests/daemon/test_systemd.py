"""The shipped unit, installed by the lines in docs/service.md, under a real systemd."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.mail import REPOSITORY
from tests.support.processes import open_folder, running, wait_until

UNIT = REPOSITORY / "systemd/spamd-filter.service"
INSTALL = re.search(r"```sh\n(.*?)```", (REPOSITORY / "docs/service.md").read_text(), re.S)[1].splitlines()
WATCHDOG_SECONDS = 3  # as private-systemd.sh sets it
WITH_A_SECRET = """
milter:
proxy: {certificate_file: credentials/tls.pem}
"""


def test_the_unit_is_well_confined():
    subprocess.run(["systemd-analyze", "security", "--offline=true", "--threshold=20", UNIT], check=True)


@contextmanager
def private_systemd():
    """Yields a function that runs a shell command as root inside, and returns its output."""
    with open_folder() as folder:
        script = Path(__file__).with_name("private-systemd.sh")
        places = [folder, sys.base_prefix, sysconfig.get_path("purelib"), REPOSITORY, f"python3.{sys.version_info[1]}"]
        unshare = ["unshare", "-pfmniu", "--mount-proc", "--kill-child", "sh", script, *places]
        with running(unshare, folder / "log") as process:
            first = wait_until(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text).strip()

            def inside(command, fails=False):
                enter = ["nsenter", "--all", f"--target={first}", "sh", "-ec", f"cd /opt/source; {command}"]
                settings = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "XDG_RUNTIME_DIR": "/run"}
                done = subprocess.run(enter, env=settings, capture_output=True, text=True, timeout=120)
                service_log = Path(f"/proc/{first}/root/run/log")
                logs = [path.read_text() for path in (folder / "log", service_log) if path.exists()]
                assert bool(done.returncode) == fails, "\n".join([done.stdout, done.stderr, *logs])
                return done.stdout

            try:
                ready = f"/proc/{first}/root/run/units/default.target", f"/proc/{first}/root/run/systemd/private"
                wait_until(lambda: all(map(os.path.exists, ready)), explain=(folder / "log").read_text)
                inside("chmod 666 /run/systemd/notify")  # a user's manager expects no other user
                yield inside
            finally:
                process.kill()


def test_the_unit_starts_filters_reloads_and_stops():
    with private_systemd() as inside:

        def show(name):
            return inside(f"systemctl --user show --value -p {name} spamd-filter").strip()

        def daemon():
            return json.loads(inside("spamd-filter status --json"))["daemon"]

        steps = "\n".join(line for line in INSTALL if line.startswith(("useradd", "install", "ln")))
        inside("echo milter: > /run/config.yaml; " + steps.replace("config/config.yaml", "/run/config.yaml"))
        inside("systemd-analyze verify --recursive-errors=no /etc/systemd/system/spamd-filter.service")
        inside("systemctl --user daemon-reload; systemctl --user start spamd-filter")
        started, pid = time.monotonic(), show("MainPID")
        assert inside(f"stat -c %U /proc/{pid} /var/lib/spamd-filter/status.json").split() == ["spamd-filter"] * 2
        assert "Seccomp:\t2" in inside(f"cat /proc/{pid}/status")
        assert re.search(r"ok +milter .* scored the test message", inside("spamd-filter doctor || true"))

        inside("echo 'model: nowhere' >> /etc/spamd-filter/config.yaml")
        inside("systemctl --user reload spamd-filter", fails=True)
        inside("echo '{milter: {}, spamc: {}}' > /etc/spamd-filter/config.yaml; systemctl --user reload spamd-filter")
        assert [listener["name"] for listener in daemon()["listeners"]] == ["milter", "spamc"]
        wait_until(lambda: time.monotonic() > started + WATCHDOG_SECONDS + 1)
        assert (show("MainPID"), show("ActiveState")) == (pid, "active")

        inside(
            "cd /etc/spamd-filter/credentials; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            " -subj /CN=localhost -keyout tls.pem >> tls.pem"
        )
        inside(f"echo '{WITH_A_SECRET}' > /etc/spamd-filter/config.yaml; systemctl --user restart spamd-filter")
        assert [listener["name"] for listener in daemon()["listeners"]] == ["milter", "proxy"]

        inside("systemctl --user stop spamd-filter")
        assert (show("ActiveState"), show("Result")) == ("inactive", "success")
        events = [json.loads(line)["event"] for line in inside("grep '^{' /run/log").splitlines()]
        assert events == ["ready", "message", "reload_failed", "reloaded", "stopped", "ready", "stopped"]
