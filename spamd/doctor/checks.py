"""The checks, in order. None changes anything or delivers a message."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from spamd.config import Config
from spamd.daemon.front_ends import FrontEnd, front_ends
from spamd.daemon.generation import NOTHING_TO_SERVE, Generation
from spamd.doctor.finding import Finding, attempt
from spamd.doctor.postfix import check_postfix
from spamd.doctor.state import check_state
from spamd.errors import ConfigError, SpamdError
from spamd.model.loading import load_model
from spamd.servers.listening import parse_endpoint
from spamd.servers.peers import is_local
from spamd.status import read_status

_IF_EXPOSED = {
    "milter": "the protocol has no login, so let a firewall admit only your mail servers",
    "web": "the token and the mail cross the network unencrypted, so use an SSH tunnel or a proxy with TLS",
}


def examine(config: Config, postfix_folder: Path | None) -> Iterator[Finding]:
    listeners = front_ends(config)
    try:
        model = load_model(config.model)
    except SpamdError as error:
        yield Finding("FAIL", "model", f"{error}; correct `model`, or remove it to use the one that ships with spamd")
    else:
        yield Finding("ok", "model", f"{config.model or 'the one that ships with spamd'} is whole")
        if listeners:
            try:
                Generation(config, model)
            except ConfigError as error:
                yield Finding("FAIL", "configuration", str(error))
                return
    yield from check_state(config.state)
    if listeners or config.imap:
        yield from _check_daemon(config, needed=bool(listeners))  # `spamd imap` watches mailboxes without one
    else:
        yield Finding("warn", "daemon", NOTHING_TO_SERVE)
    yield from (finding for listener in listeners for finding in _check_listener(listener, config))
    if config.milter or config.proxy:
        yield from check_postfix(config, postfix_folder)
    if config.dns:
        from spamd.auth.checks import check_dns

        yield from (Finding("ok" if works else "FAIL", "dns", text) for works, text in check_dns(config.dns))
    for account in config.imap:
        from spamd.imap.checks import check_account

        finding = attempt("imap", partial(check_account, account))
        yield finding._replace(text=f"{account.user} at {account.host}: {finding.text}")


def _check_daemon(config: Config, needed: bool) -> Iterator[Finding]:
    try:
        status = read_status(config.state)
    except SpamdError as error:
        yield Finding("warn", "daemon", str(error))
        return
    if status is None or not status.running:
        if needed:
            start = "start it with `systemctl start spamd-filter` or `spamd serve`"
            yield Finding("FAIL", "daemon", f"none is running with the state folder {config.state}; {start}")
        return
    yield Finding("ok", "daemon", f"running as process {status.pid}, with {len(status.workers)} workers")
    if status.reload_problem:
        yield Finding("FAIL", "daemon", f"the last reload was refused: {status.reload_problem}; mend that and reload")
    if unscanned := status.count("unscanned"):
        yield Finding("warn", "daemon", f"{unscanned} messages went unscanned; the log says why, at level `error`")
    # Our own login proves nothing for the daemon, which runs as another user and sees fewer files.
    for mailbox in status.mailboxes:
        if mailbox["state"] in ("retrying", "login_failed"):
            yield Finding("FAIL", "daemon", f"it cannot watch {mailbox['name']}: {mailbox['detail']}")


def _check_listener(listener: FrontEnd, config: Config) -> Iterator[Finding]:
    yield attempt(listener.name, partial(listener.probe, config))
    if (advice := _IF_EXPOSED.get(listener.name)) and not is_local(parse_endpoint(listener.listen)):
        yield Finding("warn", listener.name, f"{listener.listen} can be reached from other machines; {advice}")
