"""The options that several commands share."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spamd.config import Config


def add_common_options(parser: ArgumentParser, model: bool = True) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="default: the user's, else the system's")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where corrections are kept")
    if model:
        parser.add_argument("--model", type=Path, metavar="DIR", help="default: the tuned model, else the shipped one")


def config_from(options: Namespace) -> "Config":
    from spamd.config import load_config

    model = getattr(options, "model", None)
    return with_tuned_model(load_config(options.config, state_dir=options.state_dir, model=model))


def with_tuned_model(config: "Config") -> "Config":
    """Unless a model is named or configured, `model` is the one that `spamd tune` has adopted, if any."""
    from msgspec.structs import replace

    from spamd import tuning

    if config.model or not os.path.exists(config.state / tuning.FOLDER):
        return config
    from spamd.tuning.ledger import adopted_model

    return replace(config, model=adopted_model(config.state))
