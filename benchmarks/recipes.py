"""Each published recipe beside the default, on the data that it was published on. Prints docs/recipes.md's table.

    python -m benchmarks.recipes DATA [--rows ROW...] [--keep DIR]

DATA holds `tables`, `enron-spam` and `20news-bydate`. NLTK's data must be installed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

RANDOM_SPLIT = ("--holdout", "0.2", "--published-split")


class Row(NamedTuple):
    recipe: str
    data: str
    options: tuple[str, ...]  # given to both recipes, which therefore get the same split
    published: str
    target: float
    test: str | None = None
    measure: str = "accuracy"
    seeds: int = 1


ROWS = {
    "lstm-email": Row(
        "lstm-email", "tables/spam_ham_dataset.csv", ("--balance", *RANDOM_SPLIT), "97.83%", 0.989, seeds=5
    ),
    "max-words": Row(
        "lstm-email", "tables/emails.csv", ("--max-words", "1500", "--balance", *RANDOM_SPLIT), "none", 0.993, seeds=5
    ),
    "lstm-sms": Row("lstm-sms", "tables/train-data.tsv", (), "about 98%", 0.993, "tables/valid-data.tsv"),
    "ensemble": Row("ensemble", "enron-spam", RANDOM_SPLIT, "98.6%", 0.993, measure="f1"),
    "tfidf-dnn": Row("tfidf-dnn", "20news-bydate/train", (), "80.7%", 0.865, "20news-bydate/test"),
}


def train(data, work, name, recipe, seed):
    """The figures of one run, which is not repeated if `work` has them already."""
    row, out = ROWS[name], work / f"{name}-{recipe}-{seed}"
    saved = out / "figures.json"
    if not saved.exists():
        command = [sys.executable, "-m", "spamd", "train", data / row.data, *row.options, "--recipe", recipe]
        command += ["--seed", str(seed), "--out", out, "--json", *(["--no-report"] if seed else [])]
        command += ["--test", data / row.test] if row.test else []
        saved.write_bytes(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return json.loads(saved.read_text())


def mean(runs, measure):
    return statistics.fmean(run[measure] for run in runs)


def cell(runs, measure):
    unseen = [run.get("unseen", run) for run in runs]
    return f"{mean(runs, measure):.2%} ({mean(unseen, measure):.2%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--keep", type=Path, help="keep models, reports and figures here, and reuse those it has")
    options = parser.parse_args()
    print("| Recipe | Data | Measure | Published | Recipe, measured | Default, measured | Target |")
    print("| --- " * 7 + "|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.rows:
            row = ROWS[name]
            published, default = (
                [train(options.data, options.keep or Path(scratch), name, recipe, seed) for seed in range(row.seeds)]
                for recipe in (row.recipe, "default")
            )
            cells = [
                f"`{row.recipe}{' --max-words 1500' * ('--max-words' in row.options)}`",
                row.data.removeprefix("tables/").removesuffix("/train"),
                row.measure.replace("f1", "F1") + (f", mean of {row.seeds} seeds" if row.seeds > 1 else ""),
                row.published,
                cell(published, row.measure),
                cell(default, row.measure),
                f"{row.target:.1%}, {'met' if mean(default, row.measure) >= row.target else 'missed'}",
            ]
            print(f"| {' | '.join(cells)} |", flush=True)
    print("\nIn brackets: on the test messages that have no copy in the training part.")


if __name__ == "__main__":
    main()
