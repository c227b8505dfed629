from argparse import ArgumentParser, Namespace

from spamd.cli.options import add_common_options, config_from


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)
    parser.add_argument("--reload", action="store_true", help="have the running daemon reload, and wait until it has")


def run(options: Namespace) -> int:
    if options.reload:
        from spamd.daemon.reloading import reload_daemon

        reload_daemon(config_from(options).state)
    else:
        from spamd.daemon.supervisor import Supervisor

        Supervisor(lambda: config_from(options)).run()
    return 0
