"""The options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spamd.config import Config


def add_common_options(parser: ArgumentParser, model: bool = True) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="default: the user's, else the system's")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where corrections are kept")
    if model:
        parser.add_argument("--model", type=Path, metavar="DIR", help="default: the model that ships with spamd")


def config_from(options: Namespace) -> "Config":
    from spamd.config import load_config

    return load_config(options.config, state_dir=options.state_dir, model=getattr(options, "model", None))
