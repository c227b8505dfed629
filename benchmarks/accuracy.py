"""A model's accuracy on one split, with each text model alone, and online beside bogofilter.

python -m benchmarks.accuracy MODERN_FOLDER dev|test [--model DIR]

MODERN_FOLDER holds train, dev, test and test-bodies. Choose on dev; test is only for reporting.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from spamd.features.words import read_words
from spamd.model.loading import load_model
from spamd.training.evaluation import score_offline, score_online
from spamd.training.metrics import auc, caught_at
from spamd.training.samples import read_samples
from spamd.verdict import SPAM_SCORE

COMMERCIAL = ("mail-and-packages", "lunchmoney-receipts", "partiu-flights")
STREAMS = ("kasan-dev", "linux-erofs")


def scores_of(verdicts):
    return np.array([verdict.score for verdict in verdicts])


def lost(ham, spam):
    return f"{100 * (1 - auc(ham, spam)):.3f}%"


def flagged(scores):
    return f"{(scores >= SPAM_SCORE).sum()} of {len(scores)} ({(scores >= SPAM_SCORE).mean():.1%})"


def offline(model, samples):
    spam = np.array([sample.label == "spam" for sample in samples])
    commercial = np.array([sample.source in COMMERCIAL for sample in samples])
    texts = [read_words(sample.message) for sample in samples]
    lstm, ngrams = (np.array([part.logit(words) for words in texts]) for part in (model.lstm, model.ngrams))
    fused = scores_of(score_offline(model, samples))
    both = model.fusion.lstm * lstm + model.fusion.ngrams * ngrams
    for name, values in {"LSTM": lstm, "n-grams": ngrams, "both": both, "with evidence": fused}.items():
        print(
            f"{name:14} 1-AUC {lost(values[~spam], values[spam])}, commercial {lost(values[commercial], values[spam])},"
            f" caught at 0.1% false positives {caught_at(values[~spam], values[spam], 0.001)['recall']:.1%}"
        )
    print(f"flagged: spam {flagged(fused[spam])}, ham {flagged(fused[~spam])}, commercial {flagged(fused[commercial])}")


def bogofilter_online(training, stream):
    """Trained on `training`, then told each message's label after scoring it."""
    with tempfile.TemporaryDirectory() as state:

        def bogofilter(flags, paths):
            command = ["bogofilter", "-C", "-d", state, "-b", *flags]
            return subprocess.run(command, input="\n".join(map(str, paths)) + "\n", capture_output=True, text=True)

        for label, flag in (("ham", "-n"), ("spam", "-s")):
            bogofilter([flag], training.glob(f"*/{label}/*")).check_returncode()
        scores = []
        for sample in stream:
            scores.append(float(bogofilter(["-TT"], [sample.path]).stdout.split()[-1]))
            bogofilter(["-s" if sample.label == "spam" else "-n"], [sample.path]).check_returncode()
    return np.array(scores)


def online(model, samples, training):
    for source in sorted({sample.source for sample in samples} & set(STREAMS)):
        stream = sorted((sample for sample in samples if sample.source == source), key=lambda sample: sample.arrival)
        spam = np.array([sample.label == "spam" for sample in stream])
        ours, theirs = scores_of(score_online(model, stream)), bogofilter_online(training, stream)
        print(
            f"{source} online: 1-AUC {lost(ours[~spam], ours[spam])}, bogofilter {lost(theirs[~spam], theirs[spam])};"
            f" spam {flagged(ours[spam])}, ham {flagged(ours[~spam])}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("modern", type=Path)
    parser.add_argument("split", choices=("dev", "test"))
    parser.add_argument("--model")
    options = parser.parse_args()
    model, samples = load_model(options.model), read_samples([str(options.modern / options.split)])
    offline(model, samples)
    if options.split == "test":
        for folder in (options.modern / "test-bodies", Path(__file__).parent / "personal-mail"):
            print(f"{folder.name}: flagged {flagged(scores_of(score_offline(model, read_samples([str(folder)]))))}")
        online(model, samples, options.modern / "train")


if __name__ == "__main__":
    main()
