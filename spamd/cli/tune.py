"""Exit 0 whether or not a model is adopted: neither is a failure of the timer."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from spamd.cli.options import add_common_options
from spamd.config import Config, load_config
from spamd.daemon.reloading import reload_daemon
from spamd.errors import ConfigError, UsageError
from spamd.status import read_status
from spamd.terminal import printable
from spamd.tuning.ledger import adopted_model, editing, read_ledger


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--rollback", action="store_true", help="go back to the model before the one in use, and pause tuning")
    add("--resume", action="store_true", help="end that pause, and tune")
    add_common_options(parser, model=False)


def run(options: Namespace) -> int:
    config = load_config(options.config, state_dir=options.state_dir)
    if options.rollback:
        _roll_back(config)
    else:
        _tune(config, options.resume)
    return 0


def _tune(config: Config, resume: bool) -> None:
    from spamd.tuning.tuner import NotAdopted, tune

    if config.model:
        raise ConfigError("`model` is configured, so a tuned one would not be used: remove it, or use `train --from`")
    if resume and read_ledger(config.state).paused:
        with editing(config.state) as ledger:
            ledger.paused, ledger.tried = False, ""
    try:
        folder = tune(config, _say)
    except NotAdopted as reason:
        _say(f"not adopted: {reason}")
    else:
        _say(f"adopted {folder}; `spamd tune --rollback` goes back")
        _reload(config.state)


def _roll_back(config: Config) -> None:
    if not read_ledger(config.state).models:
        raise UsageError(f"nothing to roll back: no tuned model is in use in {config.state}")
    with editing(config.state) as ledger:
        ledger.models, ledger.paused = ledger.models[:-1], True
    _say(f"rolled back to {adopted_model(config.state) or 'the shipped model'}")
    _say("tuning is paused until `spamd tune --resume`")
    if config.model:
        _say(f"{config.model} stays in use while `model` is configured")
    _reload(config.state)


def _reload(state_dir: Path) -> None:
    if (status := read_status(state_dir)) and status.running:
        reload_daemon(state_dir)
        _say("the daemon has reloaded")


def _say(line: str) -> None:
    print(printable(line), flush=True)
