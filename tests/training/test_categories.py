"""The default recipe on categories and on bare texts."""

import json
import os

import pytest

from spamd.cli import main
from spamd.config import Actions, Config
from spamd.learning.store import Store
from spamd.mail.message import parse
from spamd.model.bundle import read_bundle
from spamd.model.loading import load_model
from spamd.policy import decide
from spamd.scanner import Scanner
from tests.support.labelled import TOPICS, texts, write_folders, write_table
from tests.support.mail import make_message
from tests.support.processes import run_spamd


def trained(folder, data, *options):
    assert main(["train", str(data), "--out", str(folder / "model"), "--no-report", *options]) == 0
    return folder / "model"


def headers(model, text):
    verdict = Scanner(Config(), load_model(model), Store.in_memory()).scan(parse(make_message(text, text[:12])))
    return dict(decide(verdict, Actions()).headers)


def printed(capsys, *arguments):
    capsys.readouterr()
    return main(list(map(str, arguments))), capsys.readouterr().out


@pytest.fixture(scope="module")
def topics(tmp_path_factory):
    folder = tmp_path_factory.mktemp("topics")
    return trained(folder, write_folders(folder / "mail", texts(["sport", "money", "space"])))


def test_classify_prints_the_category_and_calls_none_spam(topics, capsys):
    for topic in ("sport", "money", "space"):
        code, out = printed(capsys, "classify", "--model", topics, "--text", TOPICS[topic])
        assert (code, out.split()[:2]) == (0, [topic, "0.0"])
    for text in (TOPICS["spam"], ""):
        assert (
            json.loads(printed(capsys, "classify", "--json", "--model", topics, "--text", text)[1])["verdict"] == "ham"
        )


def test_filter_puts_the_category_in_a_header_without_the_training_libraries(topics):
    mail = make_message(TOPICS["space"], X_Spam_Category="forged")
    done = run_spamd("filter", "--model", topics, stdin=mail, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert b"\r\nX-Spam-Category: space\r\n" in done.stdout
    assert b"forged" not in done.stdout
    assert b"spamd.model.categories" in done.stderr
    assert not [name for name in (b"tensorflow", b"keras", b"sklearn", b"scipy") if name in done.stderr]


def test_evaluate_gives_figures_by_category_and_counts_what_it_skips(topics, tmp_path, capsys):
    rows = texts(["sport", "money"], 5, seed=1) + [("money", TOPICS["sport"])] * 2 + [("cookery", "soup")]
    assert main(["evaluate", "--json", "--model", str(topics), str(write_table(tmp_path / "t.csv", rows))]) == 0
    out, err = capsys.readouterr()
    figures = json.loads(out)
    assert figures["accuracy"] == 10 / 12
    assert (figures["classes"]["money"]["recall"], figures["classes"]["sport"]["precision"]) == (5 / 7, 5 / 7)
    assert "skipped 1 cookery" in err


def test_data_of_other_classes_is_refused(topics, tmp_path, capsys):
    assert main(["evaluate", "--model", str(topics), str(write_table(tmp_path / "t.csv", texts(["ham"])))]) == 65
    assert "knows money, space, sport, but the data has 40 ham" in capsys.readouterr().err


def test_a_class_named_spam_is_scored_and_the_others_are_categories(tmp_path):
    rows = [("Geld ü" if label == "money" else label, text) for label, text in texts(["sport", "money", "spam"])]
    model = trained(tmp_path, write_table(tmp_path / "t.csv", rows), "--holdout", "0.2")
    wanted, junk = headers(model, TOPICS["money"]), headers(model, TOPICS["spam"])
    assert (wanted["X-Spam-Verdict"], wanted["X-Spam-Category"]) == ("ham", "Geld %C3%BC")
    assert (junk["X-Spam-Verdict"], junk.get("X-Spam-Category")) == ("spam", None)


def test_bare_texts_train_a_spam_model_that_the_seed_fixes(tmp_path, capsys):
    table = write_table(tmp_path / "t.csv", texts(["ham", "spam"]))
    first, again = (trained(tmp_path / name, table, "--seed", "3") for name in "ab")
    assert read_bundle(first).files == read_bundle(again).files
    assert headers(first, TOPICS["ham"])["X-Spam-Verdict"] == "ham"
    code, out = printed(capsys, "classify", "--json", "--explain", "--model", first, "--text", "claim a cash prize")
    line = json.loads(out)
    assert (code, line["verdict"], "category" in line) == (1, "spam", False)
    assert {"claim", "cash", "prize"} <= set(line["words"]["spam"])


def test_a_test_with_copies_gives_both_figures(tmp_path, capsys):
    rows = texts(["ham", "spam"])
    test = write_table(tmp_path / "test.csv", [*rows[:3], ("ham", TOPICS["spam"])])
    trained(tmp_path, write_table(tmp_path / "t.csv", rows), "--test", str(test), "--json")
    figures = json.loads(capsys.readouterr().out)
    assert (figures["accuracy"], figures["unseen"]["accuracy"]) == (0.75, 0.0)


@pytest.mark.parametrize(
    "options",
    [["--holdout", "20"], ["--holdout", ".2", "--test", "x"], ["--json"], ["--seed", "-1"], ["--max-words", "0"]],
)
def test_a_wrong_option_is_refused_before_any_work(options, tmp_path, capsys):
    assert main(["train", "missing.csv", "--out", str(tmp_path), *options]) == 64
    assert options[0] in capsys.readouterr().err


def test_0_and_1_can_be_two_categories(tmp_path, capsys):
    table = write_table(
        tmp_path / "t.csv", [(int(label == "sport"), text) for label, text in texts(["sport", "money"])]
    )
    model = trained(tmp_path, table, "--categories")
    code, out = printed(capsys, "classify", "--model", model, "--text", TOPICS["sport"])
    assert (code, out.split()[0]) == (0, "1")
    assert json.loads(printed(capsys, "evaluate", "--json", "--model", model, table)[1])["accuracy"] == 1
