import numpy as np
import pytest

from spamd.features.domains import Sites
from spamd.features.words import read_words
from spamd.mail.headers import Address
from spamd.mail.message import Message
from spamd.model.bundle import Bundle, read_bundle, shipped_model, write_bundle
from spamd.model.fusion import Fusion
from spamd.model.loading import load_model
from spamd.model.text import Lstm
from spamd.training.augment import without_mangled_sender
from spamd.training.corpus import assign_folds, is_backscatter, unique_indices
from spamd.training.evaluation import score_offline
from spamd.training.fusion_fit import Predictions, scores, with_threshold
from spamd.training.lstm_model import LstmSettings, Texts, fit_lstm
from spamd.training.metrics import auc, caught_at
from spamd.training.samples import Sample, read_samples
from spamd.training.spam_recipe import Plan, train_spam_model
from tests.support.mail import REPOSITORY

QUICK = LstmSettings(min_messages=2, batch_size=16, min_epochs=1, max_epochs=2, learning_rate=0.02)


@pytest.fixture(scope="module")
def samples():
    files = ("junk-de", "personal-de", "bulk-de", "letters-de")
    return read_samples([str(REPOSITORY / f"data/written/{name}.yaml") for name in files])


def test_onnx_runtime_agrees_with_keras(samples):
    words = [read_words(sample.message) for sample in samples] + [read_words(Message())]
    labels = np.array([sample.label == "spam" for sample in samples] + [False])
    fitted = fit_lstm(Texts(words, labels, np.ones(len(words))), None, QUICK, 0, lambda line: None)
    served = Lstm(Bundle("", fitted.window.settings(), fitted.files(), {}))
    expected = fitted.logits(words)
    assert expected.std() > 0.5
    assert np.abs(np.array([served.logit(text) for text in words]) - expected).max() < 1e-4


@pytest.mark.parametrize("one_site", [False, True])
def test_the_recipe_learns_and_carries_the_evidence_over(samples, tmp_path, one_site):
    samples = [sample._replace(group="site") for sample in samples] if one_site else samples
    shipped = read_bundle(shipped_model())
    signs = shipped.settings["fusion"]["signs"]
    plan = Plan(shipped.array("sites.npy"), signs, folds=2, lstm=QUICK)
    write_bundle(tmp_path, train_spam_model(samples[::2] * 2, [], plan, lambda line: None))
    trained = read_bundle(tmp_path)
    assert sum(trained.training["messages"].values()) == len(samples[::2])
    assert trained.settings["fusion"]["signs"] == signs
    assert ("origins.npy" in trained.files) == (trained.settings["fusion"]["origin"] > 0) == one_site
    assert trained.files["sites.npy"] == shipped.files["sites.npy"]
    scores = np.array([verdict.score for verdict in score_offline(load_model(tmp_path), samples[1::2])])
    is_spam = np.array([sample.label == "spam" for sample in samples[1::2]])
    assert auc(scores[~is_spam], scores[is_spam]) > 0.95


def sample(label, group, text=""):
    return Sample("", label, group, group, Message(text=text))


def test_duplicates_go_and_so_do_texts_with_two_labels():
    samples = [sample("ham", "", "a 1"), sample("ham", "", "A 2"), sample("ham", "", "b"), sample("spam", "", "b")]
    assert unique_indices(samples, [read_words(item.message) for item in samples]) == [0]


def test_a_bounce_is_backscatter_only_if_it_was_filed_as_spam():
    bounce = "Your message could not be delivered."
    found = [is_backscatter(sample(*row)) for row in (("spam", "", bounce), ("ham", "", bounce), ("spam", "", "Pills"))]
    assert found == [True, False, False]


def test_an_address_that_an_archive_garbled_is_dropped():
    sites = Sites(read_bundle(shipped_model()).array("sites.npy"))
    garbled, whole = (Message(sender=Address("Jo", address)) for address in ("jo@gm", "jo@gmail.com"))
    assert [without_mangled_sender(message, sites) for message in (garbled, whole)] == [Message(), whole]


def test_spare_standing_does_not_move_the_threshold():
    fusion = Fusion(1.0, 0.0, {"SENDER_NAMED": -3.0}, bias=0.0, threshold=0.0)
    held_out = Predictions(np.array([4.5]), np.zeros(1), np.zeros(1), [{"SENDER_NAMED": "x"}], np.zeros(1), np.ones(1))
    assert scores(with_threshold(fusion, held_out, 0.0), held_out) == pytest.approx([4.99])


def test_folds_hold_out_whole_groups():
    samples = [sample(label, f"{label}{group}") for label in ("ham", "spam") for group in range(6) for _ in range(9)]
    folds = assign_folds(samples, 3).tolist()
    assert len({(item.group, fold) for item, fold in zip(samples, folds, strict=True)}) == 12
    assert len({(item.label, fold) for item, fold in zip(samples, folds, strict=True)}) == 6


def test_metrics_by_hand():
    ham, spam = np.array([0.0, 1, 2, 3]), np.array([2.0, 4])
    assert auc(ham, spam) == 6.5 / 8
    assert caught_at(ham, spam, 0.25) == {"recall": 0.5, "caught": 1, "false_positives": 1}
