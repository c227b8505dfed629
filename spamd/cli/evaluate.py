import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from spamd.cli.data_options import add_data_options, reading_from
from spamd.cli.options import add_common_options, config_from
from spamd.model.bundle import read_bundle, shipped_model
from spamd.model.loading import load_model
from spamd.training.evaluation import all_figures, classes_of, evaluate
from spamd.training.figure_table import figure_table
from spamd.training.labels import HAM_AND_SPAM
from spamd.training.recipes import open_published
from spamd.training.samples import read_samples


def add_arguments(parser: ArgumentParser) -> None:
    add_data_options(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, one for each model")
    parser.add_argument("--online", action="store_true", help="replay in order of arrival, learning after each message")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write an HTML report")
    parser.add_argument(
        "--model", dest="models", action="append", type=Path, metavar="DIR", help="repeat it to compare several"
    )
    add_common_options(parser, model=False)


def run(options: Namespace) -> int:
    configured = config_from(options).model
    folders = {str(folder or "shipped"): folder or shipped_model() for folder in options.models or [configured]}
    models = {name: load_model(folder, open_published) for name, folder in folders.items()}
    notes: list[str] = []
    reading = reading_from(options, notes)
    if any(classes_of(model) != HAM_AND_SPAM for model in models.values()):
        reading = reading.for_categories()
    samples = read_samples(options.data, reading=reading)
    results = [evaluate(name, model, samples, reading.note, options.online) for name, model in models.items()]
    figures = list(map(all_figures, results))
    print("\n".join(map(json.dumps, figures)) if options.json else figure_table(figures))
    if options.report:
        from spamd.training.report import Contents, write_report

        curves = {name: read_bundle(folder).training.get("curves", []) for name, folder in folders.items()}
        write_report(options.report, Contents("Evaluation", notes, {"test": samples}, curves, results, figures))
    return 0
