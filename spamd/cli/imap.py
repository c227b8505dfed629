import os
import re
import signal
import sys
import time
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from spamd.cli.options import add_common_options, config_from, with_tuned_model
from spamd.errors import ConfigError, SpamdError, UsageError
from spamd.terminal import complain, printable

if TYPE_CHECKING:
    from spamd.config import Config
    from spamd.config.imap import Account
    from spamd.imap.judging import Judged, Plan
    from spamd.service import Outcome

IMPORTED_MESSAGES = 2_000  # of each label: a few minutes' download, and far below Gmail's daily limit
MAX_IMPORTED_MESSAGES = 20_000  # they are held in memory
_UNIT_SECONDS = {"m": 60, "h": 3_600, "d": 86_400, "w": 604_800}
_WHEN = "30m, 12h, 7d, 2w or a date such as 2027-01-31"
_SETUP_KEYS = ("host", "port", "user", "tls", "ca_file", "token_command", "junk_folder")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--once", action="store_true", help="catch up and exit, as for cron")
    parser.add_argument("--dry-run", action="store_true", help="print what would move, and change nothing")
    parser.add_argument("--since", type=_when, metavar="WHEN", help=f"also judge older Inbox mail: {_WHEN}")
    actions = parser.add_subparsers(dest="action", metavar="[ACTION]", help="with none, watch")
    # Without defaults of their own, the actions keep an option that stands before their name.
    setup, learn, undo = (
        actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.", argument_default=SUPPRESS)
        for name, summary in {
            "setup": "add an account to the configuration, asking for what is needed",
            "learn": "learn from the mail that is already in the folders",
            "undo": "put back what spamd moved in a period",
        }.items()
    )
    setup.add_argument("--user", help="default: ask")
    setup.add_argument("--host", help="default: ask")
    setup.add_argument("--port", type=int, help="default: 993")
    setup.add_argument("--tls", choices=("implicit", "starttls", "none"), help="default: implicit, except on port 143")
    setup.add_argument("--ca-file", type=os.path.abspath, metavar="FILE", help="a private authority's certificate")
    setup.add_argument("--token-command", metavar="COMMAND", help="prints an OAuth2 token, in place of a password")
    setup.add_argument("--junk-folder", metavar="NAME", help="default: ask the server")
    learn.add_argument(
        "--limit", type=_limit, default=IMPORTED_MESSAGES, metavar="N", help="of ham and of spam; default: %(default)s"
    )
    undo.add_argument("--since", type=_when, metavar="WHEN", help=f"the start of the period: {_WHEN}")
    undo.add_argument("--until", type=_when, default=float("inf"), metavar="WHEN", help="its end; default: now")
    undo.add_argument("--dry-run", action="store_true", help="only list the messages")
    for command in (parser, learn, undo):
        command.add_argument("--account", metavar="NAME", help="only the account with this name or user")
    for command in (parser, setup, learn, undo):
        add_common_options(command)


def run(options: Namespace) -> int:
    from spamd.log import configure_logging

    if options.action in ("setup", "learn") and (options.dry_run or options.since is not None):
        raise UsageError(f"`imap {options.action}` takes neither --dry-run nor --since")
    if options.action == "undo" and options.since is None:
        raise UsageError(f"`imap undo` needs --since: {_WHEN}")
    if options.action == "setup":
        return _setup(options)
    config = _chosen_accounts(config_from(options), options.account)
    configure_logging(config.log_format)
    if options.action is None:
        return _watch(config, options)
    code = 0
    for account in config.imap:
        try:
            (_learn if options.action == "learn" else _undo)(config, account, options)
        except SpamdError as error:
            complain(f"{account.title}: {error}")
            code = error.exit_code
    return code


def _when(text: str) -> float:
    if period := re.fullmatch(r"(\d{1,9})([mhdw])", text.lower()):
        return time.time() - int(period[1]) * _UNIT_SECONDS[period[2]]
    try:
        return datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError):
        raise ArgumentTypeError(f"{text!r} is not like {_WHEN}") from None


def _limit(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MAX_IMPORTED_MESSAGES:
        raise ArgumentTypeError(f"give a number from 1 to {MAX_IMPORTED_MESSAGES}")
    return int(text)


def _chosen_accounts(config: "Config", name: str | None) -> "Config":
    import msgspec

    if not config.imap:
        raise ConfigError("the configuration has no IMAP account: run `spamd imap setup`")
    chosen = tuple(account for account in config.imap if name in (None, account.title, account.user))
    if not chosen:
        raise UsageError(f"no account is called {name}; there are: {', '.join(one.title for one in config.imap)}")
    return msgspec.structs.replace(config, imap=chosen)


def _watch(config: "Config", options: Namespace) -> int:
    if config.web is None or options.dry_run:
        return _run_watchers(config, options, None)
    from spamd.history.recorder import Recorder

    with closing(Recorder(config.web, config.state)) as recorder:
        return _run_watchers(config, options, recorder.observe)


def _run_watchers(config: "Config", options: Namespace, observe: "Callable[[Outcome], None] | None") -> int:
    from spamd.imap.watching import Watchers
    from spamd.model.loading import load_model

    preview = _print_plan if options.dry_run else None
    watchers = Watchers(config, load_model(config.model), observe, since=options.since, preview=preview)
    if options.dry_run and options.since is None:
        print("Only new mail is judged. To try older mail, add --since 7d.", file=sys.stderr)
    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        watchers.start(options.once)
        failures = [failure for failure in watchers.wait() if failure]
        return getattr(failures[0], "exit_code", SpamdError.exit_code) if failures else 0
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # asking twice must not cut a move short
    watchers.stop()
    return 0


def _print_plan(account: "Account", judged: "Judged", plan: "Plan") -> None:
    if plan.folder or plan.keyword:
        action = f"would move to {plan.folder}" if plan.folder else f"would mark {plan.keyword}"
        print(printable(f"{account.title}: {action}: {judged}") + "\n", end="", flush=True)


def _setup(options: Namespace) -> int:
    from spamd.config import Config, find_config, load_config, user_config
    from spamd.imap.setup import set_up
    from spamd.model.loading import load_model

    found = find_config(options.config)
    path: Path = found if found and (options.config or os.access(found, os.W_OK)) else user_config()
    overrides = {"state_dir": options.state_dir, "model": options.model}
    config = load_config(path, **overrides) if path.exists() else Config(**overrides)
    given = {key: getattr(options, key) for key in _SETUP_KEYS if hasattr(options, key)}
    set_up(config, path, load_model(with_tuned_model(config).model), given)
    return 0


def _learn(config: "Config", account: "Account", options: Namespace) -> None:
    from spamd.imap.importing import import_account
    from spamd.model.loading import load_model

    labels, sent, (held_out, before, after), store = import_account(
        config, account, load_model(config.model), options.limit
    )
    learnt = f"{labels['ham']} ham, {labels['spam']} spam and the correspondents of {sent} sent messages"
    print(printable(f"{account.title}: learnt {learnt}: {store}"))
    if not held_out.total():
        print("That is too little mail to hold some out for a test.")
        return
    print("On the newest fifth, held out from a trial that learnt the rest:")
    print(f"  spam moved:        {after['spam']} of {held_out['spam']} (without learning: {before['spam']})")
    print(f"  wanted mail moved: {after['ham']} of {held_out['ham']} (without learning: {before['ham']})")


def _undo(config: "Config", account: "Account", options: Namespace) -> None:
    from spamd.imap.refiling import undo

    messages = undo(config, account, options.since, options.until, options.dry_run)
    print(printable(f"{account.title}: {'would put' if options.dry_run else 'put'} back {len(messages)}"))
    for message in messages:
        print(printable(f"  {message.sender}  {message.subject}"))
