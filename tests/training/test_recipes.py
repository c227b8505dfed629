"""Each published recipe on a tiny generated set. TensorFlow and NLTK stay in processes of their own."""

import json
import os
import pickle
import shutil
import subprocess
import sys
import zipfile

import pytest

from spamd.errors import DataError
from spamd.model.bundle import read_bundle
from spamd.model.loading import load_model
from spamd.training.recipes.declarations import Sequences
from spamd.training.recipes.vocabulary import Encoder, learn_vocabulary
from tests.support.labelled import texts, write_nltk_data, write_table
from tests.support.processes import run_spamd


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return os.environ | {"NLTK_DATA": str(write_nltk_data(tmp_path_factory.mktemp("nltk")))}


@pytest.fixture
def train(tmp_path, environment):
    def train(recipe, rows, *options, out="model"):
        table = write_table(tmp_path / "data.csv", rows)
        arguments = ["--recipe", recipe, "--out", tmp_path / out, "--json", *options]
        done = run_spamd("train", table, *arguments, env=environment)
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout), tmp_path / out

    return train


def python(code, environment):
    """Runs with NLTK_DATA as NLTK's only folder, whatever else the machine has."""
    code = f"import nltk; nltk.data.path[1:] = []; {code}"
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, timeout=120)


def test_lstm_email_balances_stops_early_and_is_stored_for_keras(train):
    figures, model = train("lstm-email", texts(["ham"], 400) + texts(["spam"], 200))
    assert (figures["ham"], figures["spam"]) == (40, 40)
    assert figures["accuracy"] > 0.9
    assert len(read_bundle(model).training["curves"][0]["val_accuracy"]) < 20
    assert 'alt="Training curves of lstm-email"' in (model / "report.html").read_text()
    with zipfile.ZipFile(next(model.glob("*.keras"))) as stored:
        layers = json.loads(stored.read("config.json"))["config"]["layers"]
    assert [layer["config"]["units"] for layer in layers if "units" in layer["config"]] == [16, 32, 1]
    with pytest.raises(DataError, match="works only in classify and evaluate"):
        load_model(model)


def test_lstm_sms_classifies_bare_texts(train):
    _, model = train("lstm-sms", texts(["ham", "spam"], 400), "--no-report")
    asked = [
        "Hello mother, dinner tonight?",
        "URGENT: claim your cash prize!",
        "Sale today! Free offer, call 0800 1234",
    ]
    done = run_spamd("classify", "--model", model, *(f"--text={text}" for text in asked))
    assert (done.returncode, [line.split()[0] for line in done.stdout.splitlines()]) == (1, [b"ham", b"spam", b"spam"])


def test_tfidf_dnn_learns_categories(train):
    figures, _ = train("tfidf-dnn", texts(["sport", "money", "space"]), "--no-report")
    assert list(figures["classes"]) == ["money", "space", "sport"]
    assert figures["accuracy"] > 0.9


def test_the_ensemble_reports_each_member_and_evaluate_compares_it(train, tmp_path, environment):
    figures, model = train("ensemble", texts(["ham", "spam"]), "--no-report")
    assert len(figures["members"]) == 5
    assert all(each["accuracy"] > 0.9 for each in (figures, *figures["members"].values()))
    done = run_spamd("evaluate", tmp_path / "data.csv", "--model", model, env=environment)
    assert b"random forest alone" in done.stdout


def test_the_smallest_categories_that_are_allowed_train_the_ensemble(train):
    assert train("ensemble", texts(["sport", "money", "space"], 10), "--no-report")[0]["messages"] == 6


def test_a_stored_vote_with_a_foreign_type_is_not_loaded():
    import skops.io

    from spamd.training.recipes.vote import StoredVote

    with pytest.raises(DataError, match="does not load: posix"):
        StoredVote(skops.io.dumps({"member": os.getcwd}))


@pytest.mark.parametrize("form", ["json", "pickle"])
def test_the_steps_use_nltk_with_its_tagger_in_either_form(form, tmp_path):
    write_nltk_data(tmp_path)
    if form == "pickle":
        shutil.rmtree(tmp_path / "taggers/averaged_perceptron_tagger_eng")
        older = tmp_path / "taggers/averaged_perceptron_tagger/averaged_perceptron_tagger.pickle"
        older.parent.mkdir(0o700)
        older.touch(0o600)
        older.write_bytes(pickle.dumps(({"bias": {"NN": 1.0}}, {"were": "VBD"}, {"NN", "VBD"}), 2))
    code = (
        "from spamd.training.recipes.steps import *;"
        "print(stem('running'), lemmatise_by_part_of_speech(drop_stop_words('the geese were')), lemmatise('were'))"
    )
    assert python(code, os.environ | {"NLTK_DATA": str(tmp_path)}).stdout == "run goose be were\n"


def test_missing_nltk_data_gives_the_command(tmp_path):
    arguments = ["train", str(write_table(tmp_path / "t.csv", texts(["ham", "spam"]))), "--out", str(tmp_path)]
    code = f"from spamd.cli import main; exit(main({[*arguments, '--recipe', 'ensemble']}))"
    done = python(code, os.environ | {"NLTK_DATA": str(tmp_path)})
    assert done.returncode == 69
    assert "-m nltk.downloader stopwords" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(("unknown_token", "expected"), [(True, [[0, 3, 1], [2, 2, 2]]), (False, [[0, 0, 3], [2] * 3])])
def test_sequences_are_padded_cut_and_limited_to_the_commonest_words(unknown_token, expected):
    features = Sequences(3, max_words=2, unknown_token=unknown_token)
    encoder = Encoder(features, learn_vocabulary(features, ["a a a b b c"]))
    assert encoder.encode(["b c", "a a a b"]).tolist() == expected
