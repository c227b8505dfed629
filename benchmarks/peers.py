"""Debian's Rspamd, bogofilter and SpamAssassin, offline. Run as root.

python -m benchmarks.peers CORPUS... --cache DIR

trains Rspamd and bogofilter on each CORPUS/train ahead of time. Install them with
`scripts/apt-install bogofilter iproute2 redis-server rspamd spamassassin spamd`.
"""

import argparse
import hashlib
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from benchmarks.clients import http_post, spamc, timed_calls
from benchmarks.corpus import LABELS, label_of, labelled_files
from tests.support.processes import HOST, free_port, listening, open_folder, running, wait_until

WORKERS = 2
START_SECONDS = 180  # Rspamd compiles its Hyperscan databases when it finds none
RSPAMD_NETWORK_MODULES = frozenset(
    """arc asn bimi dkim dkim_signing dmarc emails fuzzy_check greylist history_redis multimap mx_check neural ratelimit
    rbl replies reputation rspamd_update spf surbl url_redirector whitelist""".split()  # noqa: SIM905
)
SELF_SCAN = 'upstream "local" { default = yes; self_scan = yes; }'  # Rspamd's cheapest way to be a Milter


def isolate():
    """Start this program again in a network namespace that has only loopback."""
    if [name for _, name in socket.if_nameindex()] != ["lo"] or "BENCHMARK_ISOLATED" not in os.environ:
        command = ["unshare", "--net", sys.executable, *sys.orig_argv[1:]]
        os.execvpe("unshare", command, os.environ | {"BENCHMARK_ISOLATED": "1"})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped


def set_quick_acks(on):
    """Without them, Postfix and Rspamd's Milter wait 40 ms a message for a delayed ACK. Only after `isolate`."""
    subprocess.run(f"ip route replace local {HOST} dev lo table local quickack {int(on)}".split(), check=True)


@contextmanager
def offline_rspamd(folder, overrides, modules_off=RSPAMD_NETWORK_MODULES):
    """Debian's configuration without its remote maps. It refuses no mail, and has only the workers in `overrides`."""
    etc, state = Path(shutil.copytree("/etc/rspamd", folder / "etc")), folder / "state"
    for module in etc.glob("modules.d/*.conf"):
        without_remote_maps = re.sub(r'(?m)^\s*"(glob;)?https?://.*\n', "", module.read_text())
        module.write_text(without_remote_maps.replace("fallback+", ""))
    off = [f"{module}.conf" for module in modules_off]
    off += [f"worker-{kind}.inc" for kind in ("normal", "controller", "proxy")]
    defaults = {"logging.inc": 'type = "console";', "actions.conf": "reject = null; greylist = null;"}
    for name, text in (dict.fromkeys(off, "enabled = false;") | defaults | overrides).items():
        (etc / "override.d" / name).write_text(text + "\n")
    state.mkdir(exist_ok=True)
    subprocess.run(["chown", "-R", "nobody", state], check=True)
    places = {"CONFDIR": etc, "LOCAL_CONFDIR": etc, "DBDIR": state, "RUNDIR": state, "LOGDIR": state}
    command = ["rspamd", "-f", "-u", "nobody", "-g", "nogroup", "-c", etc / "rspamd.conf"]
    with running(command + [f"--var={name}={path}" for name, path in places.items()], folder / "log") as process:
        yield process


class Rspamd:
    def __init__(self, state, pids, ports):
        self.state, self.pids, self.ports = state, pids, ports

    def scan(self, raw):
        reply = http_post(self.ports["normal"], b"/checkv2", raw)
        assert b'"is_skipped":false' in reply, reply[:500]
        return reply

    def learn(self, files):
        """How many it took: it declines duplicates and very short messages."""
        replies = []

        def post(path):
            # Without the field it also declines whatever it already classifies with confidence.
            url, bulk = f"/learn{label_of(path)}".encode(), b"Learn-Type: bulk\r\n"
            replies.append(http_post(self.ports["controller"], url, path.read_bytes(), bulk))

        timed_calls(post, files)
        return sum(b'"success":true' in reply for reply in replies)


@contextmanager
def rspamd(trained, workers=("normal",), bayes_data=True):
    """With Bayes in Redis, on a copy of the state in `trained`. `normal` speaks HTTP, and `proxy` is the Milter."""
    ports = {name: free_port() for name in (*workers, "redis")}
    details = {"normal": f"count = {WORKERS};", "proxy": f"count = {WORKERS}; {SELF_SCAN}", "controller": ""}
    overrides = {f"worker-{name}.inc": f'bind_socket = "{HOST}:{ports[name]}"; {details[name]}' for name in workers}
    overrides |= {
        "options.inc": 'filters = "chartable,regexp"; disable_monitored = true;'
        f'dns {{ nameserver = ["{HOST}"]; timeout = 0.001s; retransmits = 1; }}',
        "classifier-bayes.conf": f'servers = "{HOST}:{ports["redis"]}"; autolearn = false;',
        "phishing.conf": "phishtank_enabled = false;",
        # These ask DNS about the SMTP envelope.
        "hfilter.conf": "helo_enabled = false; hostname_enabled = false; from_enabled = false; rcpt_enabled = false;",
        "once_received.conf": "enabled = false;",
    }
    with open_folder() as folder, ExitStack() as stack:
        state, log = folder / "state", folder / "log"
        shutil.copytree(trained, state, ignore=None if bayes_data else shutil.ignore_patterns("*.rdb"))
        command = ["redis-server", "--bind", HOST, "--port", ports["redis"], "--save", "", "--dir", state]
        redis = stack.enter_context(running(command, log))
        wait_until(lambda: "Ready to accept connections" in log.read_text(), START_SECONDS, log.read_text)
        process = stack.enter_context(offline_rspamd(folder, overrides))

        def ready():
            # Until a scanner has loaded its Hyperscan database it falls back on PCRE, which is slower.
            assert process.poll() is None, log.read_text()
            loaded = set(re.findall(r"#(\d+)\((main|normal|rspamd_proxy)\).*full hyperscan database", log.read_text()))
            inherited = any(kind == "main" for _, kind in loaded)
            scanners = WORKERS * len({"normal", "proxy"}.intersection(workers))
            return (inherited or len(loaded) == scanners) and all(map(listening, ports.values()))

        wait_until(ready, START_SECONDS, log.read_text)
        yield Rspamd(state, [redis.pid, process.pid], ports)


def _train_rspamd(files, folder):
    with rspamd(folder, ("normal", "controller")) as peer:
        print(f"Rspamd learnt {peer.learn(files)} of {len(files)}", file=sys.stderr)
        subprocess.run(["redis-cli", "-p", str(peer.ports["redis"]), "save"], check=True, capture_output=True)
        for path in filter(Path.is_file, peer.state.iterdir()):  # Redis's dump, and the Hyperscan databases
            shutil.copy(path, folder)


def _train_bogofilter(files, folder):
    for label, flag in zip(LABELS, ("-n", "-s"), strict=True):
        names = b"".join(bytes(path) + b"\n" for path in files if label_of(path) == label)
        subprocess.run(["bogofilter", "-C", "-d", folder, flag, "-b"], input=names, check=True)


def trained_state(peer, files, cache):
    """The folder in `cache` that holds what `peer` has learnt from `files`. It is trained if there is none."""
    listing = "\n".join(f"{label_of(path)} {path.name} {path.stat().st_size}" for path in files)
    folder = cache / f"{peer}-{hashlib.sha256(os.fsencode(listing)).hexdigest()[:12]}"
    if not folder.exists():
        print(f"training {peer} on {len(files)} messages", file=sys.stderr)
        draft = folder.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        {"rspamd": _train_rspamd, "bogofilter": _train_bogofilter}[peer](files, draft)
        draft.rename(folder)
    return folder


@contextmanager
def bogofilter(trained):
    """It has no socket. This is its cheapest mode: one lasting process that is given names of files."""
    command = ["stdbuf", "-oL", "bogofilter", "-C", "-d", trained, "-b", "-TT"]
    with running(command, os.devnull, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def scan(path):
            os.write(process.stdin.fileno(), bytes(path) + b"\n")
            return float(process.stdout.readline().split()[-1])

        yield SimpleNamespace(pids=[process.pid], scan=scan)


@contextmanager
def spamassassin_options():
    """Local rules only. Leaving Bayes out makes it faster and smaller."""
    with open_folder() as folder:
        etc = Path(shutil.copytree("/etc/spamassassin", folder / "etc"))
        (etc / "zz.cf").write_text("dns_available no\nuse_razor2 0\nuse_pyzor 0\nuse_bayes 0\n")
        yield ["--local", "-x", f"--siteconfigpath={etc}"]


@contextmanager
def spamassassin():
    with spamassassin_options() as options, open_folder() as folder:
        port, log = free_port(), folder / "log"
        children = [f"--{limit}={WORKERS}" for limit in ("min-children", "max-children", "max-spare")]
        command = ["/usr/sbin/spamd", *options, *children, "-u", "nobody", "-s", "stderr", f"--listen={HOST}:{port}"]
        with running(command, log) as process:
            wait_until(lambda: log.read_text().count("successfully spawned child") >= WORKERS, explain=log.read_text)
            yield SimpleNamespace(pids=[process.pid], scan=partial(spamc, port))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--cache", type=Path, required=True, metavar="DIR")
    options = parser.parse_args()
    isolate()
    for corpus in options.corpora:
        for peer in ("rspamd", "bogofilter"):
            print(trained_state(peer, labelled_files(corpus / "train"), options.cache))


if __name__ == "__main__":
    main()
