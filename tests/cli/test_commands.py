"""The commands as a user runs them."""

import json
import os
import pwd
import shutil
import subprocess
import sys

import pytest

from spamd.model.bundle import shipped_model
from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM, make_message
from tests.support.processes import SPAMD, run_spamd

HAM_FILE, SPAM_FILE = REPOSITORY / "examples/ham.eml", REPOSITORY / "examples/spam.eml"


def classified(*arguments, **options):
    return [json.loads(line) for line in run_spamd("classify", "--json", *arguments, **options).stdout.splitlines()]


def assert_one_clear_line(result, cause):
    assert result.returncode >= 64
    (line,) = result.stderr.decode().splitlines()
    assert cause in line and "internal error" not in line


def test_classify_exit_codes_and_lines():
    assert run_spamd("classify", HAM_FILE).returncode == 0
    result = run_spamd("classify", HAM_FILE, SPAM_FILE, "-", stdin=GTUBE_MESSAGE)
    assert result.returncode == 1
    assert [line.split()[0] for line in result.stdout.splitlines()] == [b"ham", b"spam", b"spam"]


def test_explanations_add_up_to_the_score():
    (line,) = classified("--explain", SPAM_FILE)
    assert sum(reason["points"] for reason in line["reasons"]) == pytest.approx(line["score"])
    assert {"LSTM", "NGRAMS", "BRAND_CLAIMED"} <= {reason["name"] for reason in line["reasons"]}
    assert line["probability"] > 0.99 and line["words"]["spam"]


def test_a_long_run_keeps_input_order(tmp_path):
    messages = [make_message(subject=f"number {number}") for number in range(450)]
    (tmp_path / "box").write_bytes(b"".join(b"From a Mon Jan  4 09:00:00 2027\n" + raw for raw in messages))
    assert [line["subject"] for line in classified(tmp_path / "box")] == [f"number {number}" for number in range(450)]


def test_mail_cannot_write_to_the_terminal():
    raw = make_message(subject="=?utf-8?q?a=1B[2J=0Ab=C2=9B?=", sender="=?utf-8?q?*=1B[1m?= <a@example.org>")
    output = run_spamd("classify", "--explain", "-", stdin=raw).stdout.decode()
    assert all(line.isprintable() for line in output.split("\n"))


def test_an_unreadable_file_does_not_stop_the_others(tmp_path):
    (tmp_path / "empty").touch()
    for name, cause in (("absent", "No such file"), ("empty", "is empty")):
        result = run_spamd("classify", tmp_path / name, SPAM_FILE)
        assert_one_clear_line(result, cause)
        assert result.stdout.startswith(b"spam")


@pytest.mark.parametrize("victim", ["lstm-*", "ngrams-*", "manifest.json"])
def test_a_truncated_model_is_named(tmp_path, victim):
    (path,) = shutil.copytree(shipped_model(), tmp_path / "model").glob(victim)
    path.write_bytes(path.read_bytes()[:100])
    assert_one_clear_line(run_spamd("classify", "--model", path.parent, HAM_FILE), "damaged")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wokers: 2", "unknown key `wokers`; did you mean `workers`?"),
        ("milter: {lisen: x}", "`lisen` in `milter`"),
        ("actions: {refuse_at: 1}", "refuse_at"),
        ("a: [", "not valid YAML"),
        ("allow: [a.example]\nallow: [b.example]", "line 2: not valid YAML: `allow` is given twice"),
        ("deadline_seconds: .inf", "deadline_seconds"),
    ],
)
def test_a_wrong_configuration_is_named(tmp_path, text, cause):
    (tmp_path / "c.yaml").write_text(text)
    assert_one_clear_line(run_spamd("classify", "--config", tmp_path / "c.yaml", HAM_FILE), cause)


def test_the_example_configuration_is_valid(tmp_path):
    from spamd.config import load_config

    config = load_config(REPOSITORY / "config/config.yaml")
    assert config.milter and config.dns and config.actions.refuse_at is None


def test_classify_writes_nothing_and_loads_no_heavy_library(tmp_path):
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "spamd",
        "classify",
        "--state-dir",
        tmp_path / "state",
        HAM_FILE,
    ]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert list(tmp_path.iterdir()) == []
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "onnxruntime" in loaded and loaded.isdisjoint({"tensorflow", "sklearn", "scipy", "dns", "asyncio"})


def test_filter_adds_headers_and_nothing_else():
    result = run_spamd("filter", stdin=b"X-SPAM-Flag: NO\r\n" + SPAM)
    assert result.returncode == 0
    assert result.stdout.startswith(b"X-Spam-Flag: YES\r\n") and result.stdout.endswith(b"\r\n" + SPAM)
    assert b"Flag: NO" not in result.stdout


@pytest.mark.parametrize("arguments", [("--model", "/nonexistent"), ("--config", "/nonexistent"), ("--misspelt",)])
def test_filter_passes_mail_on_when_anything_fails(arguments):
    result = run_spamd("filter", *arguments, stdin=SPAM)
    assert (result.returncode, result.stdout) == (0, SPAM)
    assert result.stderr


def test_filter_asks_for_a_retry_when_it_cannot_write():
    with open("/dev/full", "wb") as full:
        assert subprocess.run([*SPAMD, "filter"], input=HAM, stdout=full, stderr=subprocess.DEVNULL).returncode == 75


def test_learn_list_export_forget_and_reset(tmp_path):
    state = ("--state-dir", tmp_path / "state")
    before = classified(*state, HAM_FILE)
    tagged = run_spamd("filter", stdin=HAM).stdout
    assert str(tmp_path / "state").encode() in run_spamd("learn", "--spam", "-", *state, stdin=tagged).stdout
    assert (tmp_path / "state/corrections.sqlite").stat().st_mode & 0o777 == 0o600
    assert classified(*state, HAM_FILE)[0]["verdict"] == "spam"
    assert json.loads(run_spamd("learn", "--list", "--json", *state).stdout)["label"] == "spam"
    run_spamd("learn", "--export", tmp_path / "out", *state, check=True)
    run_spamd("learn", "--forget", tmp_path / "out/spam", *state, check=True)
    assert classified(*state, HAM_FILE) == before
    run_spamd("learn", "--spam", HAM_FILE, *state, check=True)
    run_spamd("learn", "--reset", *state, check=True)
    assert classified(*state, HAM_FILE) == before
    assert_one_clear_line(run_spamd("learn", "--ham", HAM_FILE, tmp_path / "absent", *state), "absent")
    assert run_spamd("learn", "--list", *state).stdout == b""


def test_learning_as_root_leaves_the_store_with_the_folders_owner(tmp_path):
    nobody = pwd.getpwnam("nobody").pw_uid
    os.chown(tmp_path, nobody, -1)
    run_spamd("learn", "--spam", SPAM_FILE, "--state-dir", tmp_path, check=True)
    assert {path.stat().st_uid for path in tmp_path.iterdir()} == {nobody}


def test_evaluate_offline_and_online(tmp_path):
    for label, raws in {"ham": [HAM, SPAM.replace(b"24", b"1")], "spam": [GTUBE_MESSAGE]}.items():
        (tmp_path / "box" / label).mkdir(parents=True)
        for number, raw in enumerate(raws):
            (tmp_path / "box" / label / f"180000000{number}.eml").write_bytes(raw)
    (tmp_path / "box/ham/1800000005.eml").write_bytes(SPAM)
    offline, online = (
        json.loads(run_spamd("evaluate", "--json", *flag, tmp_path).stdout) for flag in ([], ["--online"])
    )
    assert (offline["accuracy"], offline["auc"], offline["flagged"]) == (0.5, 1.0, {"ham": 2, "spam": 1})
    assert offline["sources"]["box"]["precision"] == pytest.approx(1 / 3)
    assert online["flagged"] == {"ham": 1, "spam": 1}
