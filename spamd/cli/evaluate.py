import json
from argparse import ArgumentParser, Namespace
from typing import Any

from spamd.cli.options import add_common_options, config_from
from spamd.model.loading import load_model
from spamd.terminal import printable
from spamd.training.evaluation import report, score_offline, score_online
from spamd.training.samples import read_samples

_HEADINGS = ("ham", "spam", "accuracy", "precision", "recall", "F1", "AUC", "ham 5+", "spam 5+", "at 0.1% FP", "at 1% FP")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="folders, mbox files or Maildirs named ham and spam")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--online", action="store_true", help="replay in order of arrival, learning after each message")
    add_common_options(parser)


def run(options: Namespace) -> int:
    model = load_model(config_from(options).model)
    samples = read_samples(options.data)
    figures = report(samples, (score_online if options.online else score_offline)(model, samples))
    print(json.dumps(figures) if options.json else _table(figures))
    return 0


def _table(figures: dict[str, Any]) -> str:
    sources = figures["sources"] if len(figures["sources"]) > 1 else {}
    rows = [["", *_HEADINGS], *([printable(name), *_cells(row)] for name, row in [*sources.items(), ("all", figures)])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def _cells(row: dict[str, Any]) -> list[str]:
    shares = ["-" if row[key] is None else f"{row[key]:.2%}" for key in ("accuracy", "precision", "recall", "f1")]
    caught = [f"{at['caught']} ({at['recall']:.1%})" if at else "-" for at in row["at_false_positive_rate"].values()]
    area = "-" if row["auc"] is None else f"{row['auc']:.5f}"
    return [str(row["ham"]), str(row["spam"]), *shares, area, *map(str, row["flagged"].values()), *caught]
