import json
import sys
import time
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spamd import __version__
from spamd.cli.data_options import add_data_options, reading_from
from spamd.cli.options import add_common_options, config_from
from spamd.errors import DataError, UsageError
from spamd.model.bundle import Bundle, read_bundle, shipped_model, write_bundle
from spamd.model.loading import load_model
from spamd.terminal import printable
from spamd.training.evaluation import all_figures, evaluate
from spamd.training.figure_table import figure_table
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.recipes import open_published
from spamd.training.recipes.declarations import RECIPES, TEST_SHARE
from spamd.training.samples import Reading, Sample, read_groups, read_samples
from spamd.training.site_list import read_site_table
from spamd.training.splits import Protocol, class_names, describe, divide, unseen_rows

REPORT_NAME = "report.html"
SHIPPED = "default"
_SPAM_OPTIONS = "--false-positive-rate, --text-only, --groups, --sites and --word-vectors"


def add_arguments(parser: ArgumentParser) -> None:
    add_data_options(parser)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="where the model bundle goes")
    add("--recipe", choices=["default", *RECIPES], default="default", help="the others rebuild published models")
    add("--from", dest="base", metavar="MODEL", help=f"fine-tune this model's folder; `{SHIPPED}` is the shipped one")
    add("--seed", type=int, default=0)
    add("--categories", action="store_true", help="every folder is a class, even beside ham; so are 0 and 1")
    add("--report", type=Path, metavar="FILE", help=f"where the HTML report goes (default: DIR/{REPORT_NAME})")
    add("--no-report", action="store_true", help="write none")
    add("--json", action="store_true", help="print the test's figures as one JSON object")
    add = parser.add_argument_group("choosing and splitting the data").add_argument
    add("--test", nargs="+", default=[], metavar="DATA", help="measure the model on this")
    add("--holdout", type=float, metavar="SHARE", help=f"or on this share (default: 0; published: {TEST_SHARE})")
    add("--published-split", action="store_true", help="let copies of a text fall on both sides, as tutorials do")
    add("--balance", action=BooleanOptionalAction, help="downsample to the smallest class (default: as the recipe)")
    add("--max-words", type=int, metavar="N", help="drop longer messages, before balancing")
    add = parser.add_argument_group("the default recipe on ham and spam").add_argument
    add("--false-positive-rate", type=float, metavar="SHARE", help="of held-out ham that may reach 5.0 (default 0.005)")
    add("--text-only", nargs="+", default=[], metavar="DATA", help="old or headerless mail, for wording")
    add("--groups", type=Path, metavar="TSV", help="which sources are held out together")
    add("--sites", type=Path, metavar="TSV", help="ranked hosts; also refits the evidence's weights")
    add("--word-vectors", type=Path, metavar="NPZ", help="pretrained vectors for the LSTM to start from")
    add_common_options(parser)


def run(options: Namespace) -> int:
    _check(options)
    notes: list[str] = []
    reading = reading_from(options, notes, options.categories)
    groups = read_groups(options.groups) if options.groups else {}
    training, test = _read_parts(options, groups, reading)
    text_only = read_samples(options.text_only, groups, reading._replace(categories=False))
    if "spam" not in class_names(training) and _tunes_spam(options):
        raise UsageError(f"{_SPAM_OPTIONS} need a class named spam")
    if not set(class_names(text_only)) <= set(HAM_AND_SPAM):
        raise DataError(f"--text-only takes ham and spam, but found {describe(text_only)}")
    options.out.mkdir(parents=True, exist_ok=True)
    _say(f"training on {describe(training)}" + (f"; testing on {describe(test)}" if test else ""))
    bundle = _train(options, training, text_only)
    facts = {"recipe": options.recipe, "seed": options.seed, "messages": Counter(sample.label for sample in training)}
    made = {"created": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), "spamd": __version__}
    write_bundle(options.out, bundle._replace(training=facts | bundle.training | made))

    results, figures = [], []
    if test:
        results = [evaluate(options.recipe, load_model(options.out, open_published), test, reading.note)]
        figures = [all_figures(results[0])]
        unseen = unseen_rows(results[0].samples, [*training, *text_only])
        if copies := len(results[0].samples) - len(unseen):
            reading.note(f"{copies} of {len(results[0].samples)} test messages have a copy in the training data")
            figures[0] |= {"unseen": results[0].figures(unseen)} if unseen else {}
        print(json.dumps(figures[0]) if options.json else figure_table(figures))
    written = [options.out]
    if not options.no_report:
        from spamd.training.report import Contents, write_report

        written.append(options.report or options.out / REPORT_NAME)
        parts = {"training": training} | ({"test": test} if test else {})
        curves = {options.recipe: bundle.training.get("curves", [])}
        title = f"Training: {options.recipe} recipe, seed {options.seed}"
        write_report(written[-1], Contents(title, notes, parts, curves, results, figures))
    print(printable(f"wrote {' and '.join(map(str, written))}"), file=sys.stderr if options.json else sys.stdout)
    return 0


def _check(options: Namespace) -> None:
    rate = options.false_positive_rate
    if rate is not None and not 0 <= rate < 0.5:
        raise UsageError("--false-positive-rate is a share, such as 0.001")
    if options.holdout is not None and not 0 <= options.holdout <= 0.5:
        raise UsageError("--holdout is a share of at most 0.5, such as 0.2")
    if options.holdout and options.test:
        raise UsageError("give --test or --holdout, not both")
    if options.max_words is not None and options.max_words < 1:
        raise UsageError("--max-words must be 1 or more")
    if not 0 <= options.seed < 2**32:
        raise UsageError(f"--seed must be from 0 to {2**32 - 1}")
    if options.recipe in RECIPES and _tunes_spam(options):
        raise UsageError(f"{_SPAM_OPTIONS} are for the default recipe")
    if options.base is not None and (options.recipe in RECIPES or options.categories or _tunes_spam(options)):
        raise UsageError(f"--from keeps the model's settings: leave out --recipe, --categories, {_SPAM_OPTIONS}")
    if options.json and not options.test and not _holdout(options):
        raise UsageError("--json prints the figures of a test: add --test or --holdout")
    if options.report and not options.report.parent.is_dir() and options.report.parent != options.out:
        raise UsageError(f"--report: there is no folder {options.report.parent}")


def _tunes_spam(options: Namespace) -> bool:
    data = (options.text_only, options.groups, options.sites, options.word_vectors)
    return options.false_positive_rate is not None or any(data)


def _holdout(options: Namespace) -> float:
    by_default = TEST_SHARE if options.recipe in RECIPES and not options.test else 0.0
    return by_default if options.holdout is None else float(options.holdout)


def _read_parts(options: Namespace, groups: dict[str, str], reading: Reading) -> tuple[list[Sample], list[Sample]]:
    balance = options.balance
    if balance is None:
        balance = options.recipe in RECIPES and RECIPES[options.recipe].balance
    protocol = Protocol(options.max_words, balance, _holdout(options), options.published_split, options.seed)
    training, test = divide(read_samples(options.data, groups, reading), protocol, reading.note)
    if class_names(training) != HAM_AND_SPAM:
        reading = reading.for_categories()
    return training, test or read_samples(options.test, groups, reading)


def _train(options: Namespace, samples: Sequence[Sample], text_only: Sequence[Sample]) -> Bundle:
    if options.recipe in RECIPES:
        from spamd.training.recipes.published import train_published

        return train_published(options.recipe, samples, options.seed, _say)
    if options.base is not None:
        base = read_bundle(shipped_model() if options.base == SHIPPED else Path(options.base))
        from spamd.training.fine_tuning import fine_tune

        return fine_tune(base, samples, options.seed, _say)
    from spamd.training.default_recipe import Choices, train_default

    evidence = partial(_evidence, options)
    choices = Choices(evidence, text_only, options.false_positive_rate, options.seed, options.word_vectors)
    return train_default(samples, choices, _say)


def _evidence(options: Namespace) -> tuple[NDArray[np.uint32], dict[str, float] | None]:
    """The established sites, and the signs' weights unless they are to be fitted anew."""
    if options.sites:
        return read_site_table(options.sites), None
    base = read_bundle(config_from(options).model or shipped_model())
    if "fusion" not in base.settings:  # a model that reads only text has neither
        base = read_bundle(shipped_model())
    return base.array("sites.npy"), base.settings["fusion"]["signs"]


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr)
