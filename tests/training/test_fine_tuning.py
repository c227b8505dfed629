from random import Random

import numpy as np
import pytest

from spamd.cli import main
from spamd.errors import DataError
from spamd.features.words import read_words
from spamd.mail.message import Message, parse
from spamd.model.bundle import read_bundle, shipped_model
from spamd.model.loading import load_model
from spamd.model.text import Lstm
from spamd.training import fine_tuning
from spamd.training.evaluation import score_offline
from spamd.training.lstm_model import Texts
from spamd.training.lstm_restore import restore_lstm
from spamd.training.ngram_model import NgramWeights, ngram_matrix
from spamd.training.samples import Sample, read_samples
from tests.support.invented import invented
from tests.support.labelled import write_folders
from tests.support.mail import HAM, REPOSITORY, SPAM

EXAMPLES = [Sample("", label, "", "", parse(raw)) for label, raw in (("ham", HAM), ("spam", SPAM))]


@pytest.fixture(scope="module")
def shipped():
    return read_bundle(shipped_model())


@pytest.fixture(scope="module")
def rehearsal():
    return fine_tuning.rehearsal_texts()


def test_a_restored_lstm_is_the_bundles_own_and_new_words_change_nothing(shipped):
    assert restore_lstm(shipped, np.zeros(1, np.uint32)).files().items() <= shipped.files.items()
    texts = [read_words(sample.message) for sample in [*EXAMPLES, *invented("spam", 3)]]
    grown, served = restore_lstm(shipped, texts[-1].hashes), Lstm(shipped)
    assert len(grown.vocabulary) > len(served.vocabulary)
    assert grown.logits(texts) == pytest.approx([served.logit(text) for text in texts], abs=1e-3)


def test_ngrams_move_with_the_support_and_only_where_the_data_speaks(model, rehearsal):
    base = NgramWeights(model.ngrams.weights, model.ngrams.bias)
    texts = fine_tuning.training_texts(invented("ham", 30) + invented("spam", 30), Random(0))
    little, much = (fine_tuning.changed_ngrams(base, texts, rehearsal, support) for support in (1, 30))
    unseen = ngram_matrix([read_words(sample.message) for sample in invented("spam", 10, seed=1)])
    assert base.logits(unseen).mean() < little.logits(unseen).mean() < much.logits(unseen).mean()
    assert set(np.flatnonzero(much.weights != base.weights)) <= set(ngram_matrix(texts.words).indices)


def test_rehearsal_keeps_narrow_ham_from_making_all_else_spam(model, rehearsal):
    """The spam here is ordinary prose, and the ham is not."""
    base = NgramWeights(model.ngrams.weights, model.ngrams.bias)
    junk = read_samples([str(REPOSITORY / "data/written/junk-en.yaml")])[:100]
    texts = fine_tuning.training_texts(invented("ham", 100) + junk, Random(0))
    even = Texts(*(part[::2] for part in rehearsal))
    other_ham = ngram_matrix(rehearsal.words[1::2])[rehearsal.labels[1::2] == 0]
    unrehearsed, rehearsed = (
        np.maximum(fine_tuning.changed_ngrams(base, texts, kept, 100).logits(other_ham) - base.logits(other_ham), 0)
        for kept in (Texts(*(part[:1] for part in even)), even)
    )
    assert rehearsed.mean() < unrehearsed.mean() / 2


def test_lopsided_data_teaches_and_leaves_the_rest_of_the_model(shipped, model, tmp_path):
    rows = [(sample.label, sample.message.text) for sample in invented("ham", 10) + invented("spam", 150)]
    data, out = write_folders(tmp_path / "mail", rows), tmp_path / "model"
    assert main(["train", str(data), "--from", "default", "--out", str(out), "--no-report"]) == 0
    bundle, tuned = read_bundle(out), load_model(out)
    assert bundle.files["sites.npy"] == shipped.files["sites.npy"]
    assert bundle.settings == shipped.settings
    assert bundle.training["support"] <= 10
    unseen = [read_words(sample.message) for sample in invented("spam", 20, seed=1)]
    assert np.isin(unseen[0].hashes, tuned.lstm.vocabulary).all()
    ham = [read_words(sample.message) for sample in invented("ham", 20, seed=1)]
    for old, new in ((model.lstm, tuned.lstm), (model.ngrams, tuned.ngrams)):
        gaps = [sum(map(part.logit, unseen)) - sum(map(part.logit, ham)) for part in (old, new)]
        assert gaps[1] > gaps[0]
    before, after = ([verdict.score for verdict in score_offline(each, EXAMPLES)] for each in (model, tuned))
    assert after == pytest.approx(before, abs=1.0)


def test_the_models_mistakes_alone_are_refused(shipped):
    flagged = [sample._replace(message=Message(text=sample.message.text, gtube=True)) for sample in invented("ham", 20)]
    with pytest.raises(DataError, match="too little ordinary mail"):
        fine_tuning.fine_tune(shipped, flagged + invented("spam", 20), 0, print)


def test_another_kind_of_model_is_refused(shipped):
    with pytest.raises(DataError, match="not one of kind 'text-spam'"):
        fine_tuning.fine_tune(shipped._replace(kind="text-spam"), EXAMPLES, 0, print)


@pytest.mark.parametrize(
    ("labels", "arguments", "code", "problem"),
    [
        (["spam"], ["default"], 65, "only one class"),
        (["news", "sport"], ["default"], 65, "takes ham and spam"),
        (["ham", "spam"], ["nowhere"], 66, "no model here"),
        (["ham", "spam"], ["default", "--false-positive-rate", "0.1"], 64, "--from keeps"),
    ],
)
def test_a_mistake_gets_one_line(labels, arguments, code, problem, tmp_path, capsys):
    rows = [(label, sample.message.text) for label in labels for sample in invented(label, 10)]
    data = write_folders(tmp_path / "mail", rows)
    assert main(["train", str(data), "--out", str(tmp_path / "model"), "--from", *arguments]) == code
    assert problem in capsys.readouterr().err.splitlines()[-1]
