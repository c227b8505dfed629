"""The `spamd` command. Each subcommand is a module with `add_arguments` and `run`, imported only when it runs."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from spamd import __version__
from spamd.errors import SpamdError, UsageError
from spamd.terminal import complain

COMMANDS = {
    "classify": "say whether messages are spam",
    "filter": "copy a message from standard input to standard output, with X-Spam headers",
    "learn": "correct a verdict, or list, export or reset the corrections",
    "serve": "run everything that the configuration turns on",
    "imap": "watch IMAP mailboxes, moving spam to Junk and learning from your moves",
    "web": "serve the web page alone, and print its address",
    "doctor": "check the set-up and say how to mend it",
    "status": "say what the daemon has been doing",
    "train": "build a model from labelled mail",
    "tune": "fine-tune the model on the corrections, and adopt the result if it is better",
    "evaluate": "measure a model on labelled mail",
    "completion": "print a script that completes spamd's commands and options in bash or zsh",
}
_TRAIN_EXTRA = {"keras", "matplotlib", "nltk", "onnx", "scipy", "sklearn", "skops", "tensorflow", "wordcloud"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def build_parser(commands: Sequence[str]) -> Parser:
    """The parser, with the arguments of `commands` filled in."""
    parser = Parser(prog="spamd", description="A spam filter for Postfix, IMAP mailboxes and files.")
    parser.add_argument("--version", action="version", version=f"spamd {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name in commands:
            module = import_module(f"spamd.cli.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # spamd's arrays are too small for NumPy's thread pool, which costs start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = build_parser(arguments[:1]).parse_args(arguments)
        code: int = options.run(options)
        sys.stdout.flush()
        return code
    except UsageError as error:
        complain(error)
        # A mistyped delivery rule must not cost mail either.
        return import_module("spamd.cli.filter").pass_on() if arguments[:1] == ["filter"] else error.exit_code
    except SpamdError as error:
        complain(error)
        return error.exit_code
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return os.EX_IOERR
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] in _TRAIN_EXTRA:
            complain(
                f"this needs {error.name}: in spamd's folder, run `scripts/install train` or `pip install '.[train]'`"
            )
            return os.EX_UNAVAILABLE
        if os.environ.get("SPAMD_DEBUG"):
            raise
        complain(f"internal error: {error!r} (set SPAMD_DEBUG=1 for a traceback)")
        return os.EX_SOFTWARE
