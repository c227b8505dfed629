"""A completion script, made from the same parser that reads the arguments."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import shtab

from spamd.cli import COMMANDS, build_parser

_PATHS = {"PATH": shtab.FILE, "FILE": shtab.FILE, "DATA": shtab.FILE, "TSV": shtab.FILE}
_PATHS |= {"DIR": shtab.DIRECTORY, "MODEL": shtab.DIRECTORY}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh"), help="the shell that will read the script")


def run(options: Namespace) -> int:
    parser = build_parser(list(COMMANDS))
    # A system-wide installation calls the command spamd-filter, since SpamAssassin has the name spamd.
    if (name := Path(sys.argv[0]).name).startswith(parser.prog):
        parser.prog = name
    _mark_paths(parser)
    print(shtab.complete(parser, options.shell))
    return 0


def _mark_paths(parser: ArgumentParser) -> None:
    for action in parser._actions:
        if completer := _PATHS.get(str(action.metavar)):
            action.complete = completer  # type: ignore[attr-defined]
        for subparser in action.choices.values() if isinstance(action.choices, dict) else ():
            _mark_paths(subparser)
