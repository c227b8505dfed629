from argparse import ArgumentParser, Namespace

from spamd.cli.options import add_common_options, config_from


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)
    parser.add_argument("--check", action="store_true", help="only read the configuration and the model, then exit")


def run(options: Namespace) -> int:
    from spamd.daemon.generation import Generation
    from spamd.daemon.supervisor import Supervisor

    if options.check:
        Generation(config_from(options))
    else:
        Supervisor(lambda: config_from(options)).run()
    return 0
