from argparse import ArgumentParser, Namespace

from spamd.cli.options import add_common_options, config_from


def add_arguments(parser: ArgumentParser) -> None:
    add_common_options(parser)


def run(options: Namespace) -> int:
    from spamd.daemon.run import serve

    serve(config_from(options))
    return 0
