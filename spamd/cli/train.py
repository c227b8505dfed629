import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from spamd import __version__
from spamd.cli.options import add_common_options, config_from
from spamd.errors import UsageError
from spamd.model.bundle import read_bundle, shipped_model, write_bundle
from spamd.terminal import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="folders, mbox files or Maildirs named ham and spam")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the model bundle goes")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--false-positive-rate", type=float, metavar="SHARE", help="of held-out ham that may reach 5.0 (default 0.005)"
    )
    parser.add_argument("--text-only", nargs="+", default=[], metavar="DATA", help="old or headerless mail, for wording")
    parser.add_argument("--groups", type=Path, metavar="TSV", help="which sources are held out together")
    parser.add_argument("--sites", type=Path, metavar="TSV", help="ranked hosts; also refits the evidence's weights")
    add_common_options(parser)


def run(options: Namespace) -> int:
    from spamd.training.corpus import require_enough
    from spamd.training.samples import read_groups, read_samples
    from spamd.training.site_list import read_site_table

    rate = options.false_positive_rate
    if rate is not None and not 0 <= rate < 0.5:
        raise UsageError("--false-positive-rate is a share, such as 0.001")
    if options.sites:
        site_table, signs = read_site_table(options.sites), None
    else:
        base = read_bundle(config_from(options).model or shipped_model())
        site_table, signs = base.array("sites.npy"), base.settings["fusion"]["signs"]
    groups = read_groups(options.groups) if options.groups else {}
    samples, text_only = read_samples(options.data, groups), read_samples(options.text_only, groups)
    require_enough(samples, ("ham", "spam"))
    options.out.mkdir(parents=True, exist_ok=True)

    from spamd.training.spam_recipe import Plan, train_spam_model

    plan = Plan(site_table, signs, seed=options.seed)
    bundle = train_spam_model(samples, text_only, plan if rate is None else plan._replace(false_positive_rate=rate), _say)
    bundle.training.update(created=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), spamd=__version__)
    write_bundle(options.out, bundle)
    held_out = bundle.training["validation"]
    flagged = held_out["flagged"]
    _say(f"held out: {flagged['spam']} of {held_out['spam']} spam caught, {flagged['ham']} of {held_out['ham']} ham flagged")
    print(f"wrote {printable(str(options.out))}")
    return 0


def _say(line: str) -> None:
    print(line, file=sys.stderr)
