"""The options with which `train` and `evaluate` read labelled data."""

from argparse import ArgumentParser, Namespace

from spamd.terminal import complain
from spamd.training.samples import Reading
from spamd.training.tables.layout import Columns


def add_data_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "data", nargs="+", metavar="DATA", help="CSV or TSV tables, or folders, mbox files or Maildirs named by class"
    )
    tables = parser.add_argument_group("tables")
    tables.add_argument("--text-column", metavar="COLUMN", help="its name, or its number from 1 (default: found)")
    tables.add_argument("--label-column", metavar="COLUMN", help="likewise")
    tables.add_argument("--spam-label", metavar="LABEL", help="the label that means spam; any other then means ham")


def reading_from(options: Namespace, notes: list[str], categories: bool = False) -> Reading:
    """What is found and skipped is shown at once, and kept in `notes` for the report."""

    def note(line: str) -> None:
        notes.append(line)
        complain(line)

    columns = Columns(options.text_column, options.label_column, options.spam_label, flags_mean_spam=not categories)
    return Reading(columns, categories, note)
