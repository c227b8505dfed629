import base64
import io
import json

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from spamd.cli import main
from tests.support.labelled import TOPICS, texts, write_table

HOSTILE = "<script>alert(1)</script><img src=//example.org/x>"


def pictures(page):
    """By their descriptions. Each must be inside the page, and not blank."""
    found = {}
    for node in page.css("img"):
        data = base64.b64decode(node.attrs["src"].removeprefix("data:image/png;base64,"), validate=True)
        found[node.attrs["alt"]] = len(Image.open(io.BytesIO(data)).convert("L").getcolors())
    assert min(found.values()) > 5
    return set(found)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    table = write_table(folder / "training.csv", [*texts(["ham", "spam"]), ("ham", "")])
    assert main(["train", str(table), "--out", str(folder / "model")]) == 0
    return folder


def test_training_on_everything_reports_the_data(folder):
    report = folder / "model/report.html"
    page = LexborHTMLParser(report.read_text())
    assert pictures(page) == {"Class balance", "Word counts by class", "Word cloud of ham", "Word cloud of spam"}
    assert "skipped 1 row without text" in page.text()
    key_words = {row.css_first("th").text(): row.css_first("td").text().split(", ") for row in page.css("tr")}
    assert set(key_words["spam"]) == set(TOPICS["spam"].split())
    assert report.stat().st_mode & 0o777 == 0o600


def test_evaluate_compares_models_and_quotes_mistakes_as_text(folder, capsys):
    mistakes = [("ham", "prize claim hello cash"), ("ham", f"{TOPICS['spam']} {HOSTILE}")]
    table = write_table(folder / "test.csv", texts(["ham", "spam"], 5, seed=1) + mistakes)
    first, second = folder / "model", folder / "model/../model"
    arguments = ["evaluate", table, "--json", "--model", first, "--model", second, "--report", folder / "both.html"]
    assert main(list(map(str, arguments))) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["model"], line["accuracy"]) for line in lines] == [(str(first), 10 / 12), (str(second), 10 / 12)]
    page = LexborHTMLParser((folder / "both.html").read_text())
    assert pictures(page) >= {"The models side by side", "ROC", "Calibration", f"Confusion matrix of {second}"}
    assert [HOSTILE in cell.text() for cell in page.css(".quote")].count(True) == 2
    assert not page.css("script, link, a")


def test_odd_names_of_categories_and_a_test_of_one_class_are_drawn(tmp_path):
    names = {"sport": r"$\broken{$", "money": "お金", "space": "<b>" + "long" * 15}
    table = write_table(tmp_path / "t.csv", [(names[label], text) for label, text in texts(names, 10)])
    test = write_table(tmp_path / "test.csv", [(names["money"], TOPICS["money"])])
    assert main(["train", str(table), "--test", str(test), "--out", str(tmp_path)]) == 0
    assert pictures(LexborHTMLParser((tmp_path / "report.html").read_text())) >= {
        f"Word cloud of {name}" for name in names.values()
    }
