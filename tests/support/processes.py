"""Starting, waiting for and stopping real programs on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import yaml

HOST = "127.0.0.1"
SPAMD = [sys.executable, "-m", "spamd"]
# The kernel gives clients their ports from here up, so it could take one of those before its server has started.
FIRST_EPHEMERAL_PORT = int(Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split()[0])

_untried_ports = iter(range(FIRST_EPHEMERAL_PORT - 1, 1023, -1))
_claims = []  # abstract sockets, which last as long as this process


def free_port():
    """A port that no earlier call has returned, in this test run or in one beside it."""
    for port in _untried_ports:
        claim = socket.socket(socket.AF_UNIX)
        try:
            claim.bind(f"\0spamd-test-port-{port}")
            socket.create_server((HOST, port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise AssertionError("no port is left")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def wait_until(condition, seconds=60, explain=lambda: ""):
    """Return the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out\n{explain()}"
        time.sleep(0.02)
    return value


@contextmanager
def open_folder():
    """A temporary folder that a server can still enter after it has dropped root."""
    folder = Path(tempfile.mkdtemp(prefix="spamd-test-"))
    folder.chmod(0o755)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def running(command, log, **options):
    """A process in a session of its own, which ends with the block."""
    with open(log, "ab") as output:
        options = {"stdout": output, "stderr": output, "stdin": subprocess.DEVNULL} | options
        process = subprocess.Popen([str(word) for word in command], start_new_session=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(20)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def run_spamd(*arguments, stdin=b"", **options):
    return subprocess.run([*SPAMD, *map(str, arguments)], input=stdin, capture_output=True, timeout=600, **options)


class Daemon:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.config, self.state_dir = folder / "config.yaml", folder / "state"

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def events(self, name):
        lines = [json.loads(line) for line in self.log().splitlines(keepends=True) if line.endswith("}\n")]
        return [line for line in lines if line["event"] == name]

    def wait_for(self, name, count=1):
        """The `count`th event of this name."""
        return wait_until(lambda: self.events(name)[count - 1 :], explain=self.log)[0]

    def status(self):
        return json.loads((self.state_dir / "status.json").read_text())

    def configure(self, **settings):
        self.config.write_text(yaml.safe_dump({"state_dir": "state"} | settings))

    def reload(self):
        """Send SIGHUP and return the event that answers it: `reloaded` or `reload_failed`."""
        before = {name: len(self.events(name)) for name in ("reloaded", "reload_failed")}
        self.process.send_signal(signal.SIGHUP)
        return wait_until(
            lambda: [event for name, seen in before.items() for event in self.events(name)[seen:]], explain=self.log
        )[0]


@contextmanager
def spamd_daemon(**settings):
    """`spamd serve` with these settings, once it has logged that it is ready."""
    with open_folder() as folder:
        (folder / "config.yaml").write_text(yaml.safe_dump({"state_dir": "state"} | settings))
        with running([*SPAMD, "serve", "--config", folder / "config.yaml"], folder / "log") as process:
            daemon = Daemon(folder, process)
            wait_until(lambda: daemon.events("ready") or process.poll() is not None, explain=daemon.log)
            assert process.poll() is None, daemon.log()
            yield daemon
