"""Exit 0 unless a check fails; then 78."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from spamd.cli.options import add_common_options, config_from
from spamd.doctor.finding import Finding
from spamd.errors import ConfigError
from spamd.terminal import printable


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)
    parser.add_argument("--postfix-config", type=Path, metavar="DIR", help="default: Postfix's own, /etc/postfix")


def run(options: Namespace) -> int:
    failed = False
    for level, subject, text in _findings(options):
        print(f"{level:<5} {subject:<14} {printable(text)}", flush=True)
        failed |= level == "FAIL"
    return os.EX_CONFIG if failed else 0


def _findings(options: Namespace) -> Iterator[Finding]:
    from spamd.config import find_config
    from spamd.doctor.checks import examine

    try:
        config = config_from(options)
    except ConfigError as error:
        yield Finding("FAIL", "configuration", str(error))
        return
    yield Finding("ok", "configuration", str(find_config(options.config) or "there is no file, so defaults apply"))
    yield from examine(config, options.postfix_config)
