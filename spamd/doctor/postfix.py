"""Whether Postfix is wired to spamd, as `postconf` tells it."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from spamd.config import Config
from spamd.config.proxy import Proxy
from spamd.doctor.finding import Finding
from spamd.errors import ConfigError
from spamd.servers.listening import parse_endpoint

POSTCONF_SECONDS = 30.0
SEARCH_PATH = f"{os.environ.get('PATH', '')}:/usr/sbin:/usr/local/sbin"

_FILTER_KEYS = {"after_queue": "content_filter", "before_queue": "smtpd_proxy_filter"}
_LIST_ENTRY = re.compile(r"\{([^}]*)\}|([^\s,]+)")

Settings = dict[str, str]


def check_postfix(config: Config, folder: Path | None) -> Iterator[Finding]:
    try:
        main, servers = _read_postfix(folder)
    except ConfigError as error:
        yield Finding("FAIL" if folder else "warn", "postfix", f"its wiring is not checked: {error}")
        return
    if config.milter:
        yield from _check_milter(config.milter.listen, main, servers)
    if config.proxy:
        yield from _check_proxy(config.proxy, servers)


def _read_postfix(folder: Path | None) -> tuple[Settings, dict[str, Settings]]:
    """The settings of main.cf, and those in force for each `smtpd` of master.cf, by its address."""
    program = shutil.which("postconf", path=SEARCH_PATH)
    if program is None:
        raise ConfigError("there is no `postconf` here; run this where Postfix is")

    def postconf(*options: str) -> Settings:
        command = [program, *(["-c", str(folder)] if folder else []), *options]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=POSTCONF_SECONDS)
        if done.returncode:
            raise ConfigError(f"{done.stderr.strip()}; name its folder with --postfix-config")
        return {key.strip(): value.strip() for key, _, value in (x.partition("=") for x in done.stdout.splitlines())}

    main, fields, overrides = postconf("-x"), postconf("-F"), postconf("-Px")
    servers = {}
    for key, command in fields.items():
        # Behind postscreen, smtpd is a `pass` service.
        service, _, field = key.rpartition("/")
        if field == "command" and command.split()[:1] == ["smtpd"]:
            own = {
                name.rpartition("/")[2]: value for name, value in overrides.items() if name.startswith(f"{service}/")
            }
            servers[service.rpartition("/")[0]] = main | own | {"chroot": fields[f"{service}/chroot"]}
    return main, servers


def _check_milter(listen: str, main: Settings, servers: dict[str, Settings]) -> Iterator[Finding]:
    endpoint, spool = parse_endpoint(listen), main["queue_directory"]
    if isinstance(endpoint, str):
        name = f"unix:{endpoint.removeprefix(spool + '/')}"
    else:
        name = f"inet:{'127.0.0.1' if endpoint[0] in ('0.0.0.0', '::') else endpoint[0]}:{endpoint[1]}"
    line = f"{{ {name}, default_action=accept, content_timeout=30s }}"
    wired = False
    for address, settings in servers.items():
        entries = [braced or bare for braced, bare in _LIST_ENTRY.findall(settings["smtpd_milters"])]
        for entry in entries:
            target = next(iter(entry.replace(",", " ").split()), "")
            if not _names(target, listen, spool):
                continue
            wired = True
            action = re.search(r"default_action\s*=\s*(\w+)", entry)
            if settings["smtpd_proxy_filter"]:
                problem = "shows Milters no message, as it has `smtpd_proxy_filter`; use only one of the two"
            elif (action[1] if action else settings["milter_default_action"]) != "accept":
                problem = f"would refuse all mail while spamd is stopped; write the entry as `{line}`"
            elif settings["chroot"] == "y" and target.partition(":")[2] == endpoint:
                problem = f"runs in a chroot and cannot reach {target}; put the socket under {spool}, named from there"
            else:
                yield Finding("ok", "postfix", f"the smtpd on {address} uses the Milter")
                continue
            yield Finding("FAIL", "postfix", f"the smtpd on {address} {problem}")
    if not wired:
        yield Finding("FAIL", "postfix", f"no smtpd uses the Milter; add `{line}` to `smtpd_milters` in main.cf")


def _check_proxy(proxy: Proxy, servers: dict[str, Settings]) -> Iterator[Finding]:
    def feeds(settings: Settings, key: str) -> bool:
        # A content filter is named as transport:destination.
        return _names(settings[key].partition(":")[2] if key == "content_filter" else settings[key], proxy.listen)

    problems = []
    back = next((settings for address, settings in servers.items() if _names(address, proxy.next_hop)), None)
    if back is None:
        text = f"no smtpd here listens on the next hop {proxy.next_hop}; unless it is elsewhere, add one to master.cf"
        yield Finding("warn", "postfix", text)
    else:
        loops = [key for key in _FILTER_KEYS.values() if feeds(back, key)]
        problems += [f"the smtpd on {proxy.next_hop} sends mail back to spamd; give it `-o {key}=`" for key in loops]
    if proxy.layout != "port_25":
        if not any(feeds(settings, key) for settings in servers.values() for key in _FILTER_KEYS.values()):
            problems.append(f"no smtpd has `{_FILTER_KEYS[proxy.layout]}` set to {proxy.listen}; add it in master.cf")
    elif back and proxy.pass_client_by == "proxy_protocol" and back["smtpd_upstream_proxy_protocol"] != "haproxy":
        problems.append(f"give the smtpd on {proxy.next_hop} `-o smtpd_upstream_proxy_protocol=haproxy`")
    elif back and proxy.pass_client_by == "xclient" and not back["smtpd_authorized_xclient_hosts"]:
        problems.append(f"give the smtpd on {proxy.next_hop} `-o smtpd_authorized_xclient_hosts=127.0.0.1`")
    if proxy.layout == "before_queue" and any(feeds(settings, "content_filter") for settings in servers.values()):
        problems.append("as a `content_filter`, a refusal would bounce to a forged sender; set `layout: after_queue`")
    yield from (Finding("FAIL", "postfix", problem) for problem in problems)
    if back and not problems:
        yield Finding("ok", "postfix", f"it is wired for the proxy's {proxy.layout} layout")


def _names(target: str, listen: str, spool: str = "") -> bool:
    """Whether an address in Postfix's settings means `listen`."""
    ours = parse_endpoint(listen)
    if isinstance(ours, str):
        path = re.sub(r"^(unix|local):", "", target)
        return ours in (os.path.join(spool, path), spool + path)
    try:
        theirs = parse_endpoint(target)
    except ConfigError:
        return False
    hosts = {host.replace("localhost", "127.0.0.1") for host in (theirs[0], ours[0])}
    return theirs[1:] == ours[1:] and (len(hosts) == 1 or not hosts.isdisjoint(("0.0.0.0", "::")))
