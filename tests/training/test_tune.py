import json
import os
import shutil
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from spamd.cli import main
from spamd.learning.learner import learn
from spamd.learning.store import Store
from spamd.model.bundle import read_bundle, shipped_model, write_bundle
from spamd.tuning import ledger
from spamd.tuning.holding_out import divide, signatures
from spamd.tuning.tuner import objection
from tests.support.invented import invented
from tests.support.mail import HAM, REPOSITORY
from tests.support.processes import HOST, free_port, spamd_daemon

NOTHING = signatures([])


def teach(state, ham, spam, seed=0, **changes):
    with closing(Store.for_writing(state)) as store:
        for label, count in (("ham", ham), ("spam", spam)):
            learn(store, [replace(sample.message, **changes) for sample in invented(label, count, seed)], label, "test")


def shifted(points):
    """The shipped model with every score raised."""
    bundle = read_bundle(shipped_model())
    bundle.settings["fusion"]["bias"] += points
    return bundle


def adopt(state, bundle):
    with ledger.editing(state) as entries:
        return ledger.add_model(state, entries, bundle)


@pytest.fixture
def state(tmp_path):
    (tmp_path / "state").mkdir()
    return tmp_path / "state"


@pytest.fixture
def spamd(state, capsys):
    def run(*arguments, code=0):
        assert main([*map(str, arguments), "--state-dir", str(state)]) == code
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def score(spamd):
    def classify(*arguments):
        line = spamd("classify", REPOSITORY / "examples/ham.eml", "--json", *arguments).splitlines()[0]
        return json.loads(line)["score"]

    return classify


def test_a_better_model_is_adopted_served_and_rolled_back(capsys):
    port = free_port()
    with spamd_daemon(spamc={"listen": f"{HOST}:{port}"}, workers=1) as daemon:

        def tune(*arguments):
            assert main(["tune", "--config", str(daemon.config), *arguments]) == 0
            return capsys.readouterr().out

        def served():
            text = invented("spam", 1, seed=9)[0].message.text
            mail = HAM.partition(b"\r\n\r\n")[0] + f"\r\n\r\n{text}\r\n".encode()
            answer = subprocess.run(["spamc", "-x", "-c", "-d", HOST, "-p", str(port)], input=mail, capture_output=True)
            return float(answer.stdout.partition(b"/")[0])

        teach(daemon.state_dir, 300, 300)
        before, output = served(), tune()
        assert "training on 100 ham, 100 spam; testing on 200 ham, 200 spam" in output
        assert "the daemon has reloaded" in output, output
        assert served() > before
        assert all(path.stat().st_mode & 0o077 == 0 for path in (daemon.state_dir / "tuned").rglob("*"))
        assert "have not changed" in tune()

        rollback = [sys.executable, "-X", "importtime", "-m", "spamd", "tune", "--rollback", "--config", daemon.config]
        done = subprocess.run(rollback, capture_output=True, text=True, check=True)
        assert "rolled back to the shipped model" in done.stdout
        assert "spamd.tuning.ledger" in done.stderr
        assert "tensorflow" not in done.stderr
        assert served() == before
        teach(daemon.state_dir, 1, 1, seed=1)
        assert "paused since a rollback" in tune()


def test_a_worse_model_is_not_adopted(state, spamd, monkeypatch):
    teach(state, 250, 250)
    monkeypatch.setattr("spamd.training.fine_tuning.fine_tune", lambda *_: shifted(50))
    assert "not adopted: the candidate has more false positives" in spamd("tune")
    assert ledger.adopted_model(state) is None


def test_a_rollback_during_a_run_stands(state, spamd, monkeypatch):
    def interrupted(*_):
        with ledger.editing(state) as entries:
            entries.paused = True
        return shifted(0)

    teach(state, 250, 250)
    monkeypatch.setattr("spamd.training.fine_tuning.fine_tune", interrupted)
    assert "came in between" in spamd("tune")


@pytest.mark.parametrize(
    ("ham", "spam", "changes", "reason"),
    [
        (0, 0, {}, "has 0 ham and 0 spam"),
        (260, 199, {}, "has 200 ham and 199 spam"),
        (260, 210, {}, "has 60 ham and 10 spam"),
        (250, 250, {"gtube": True}, "mostly the model's mistakes"),
    ],
)
def test_it_says_what_the_corrections_lack(state, spamd, ham, spam, changes, reason):
    teach(state, ham, spam, **changes)
    assert reason in spamd("tune")


@pytest.mark.parametrize(
    ("ham", "spam", "expected"),
    [
        ([0, 6], [5, 9], ""),
        ([0, 0], [4, 9], "the candidate catches no more spam: 1 against 1"),
        ([5, 6], [5, 9], "the candidate has more false positives at a score of 5.0: 2 against 1"),
        ([0, 8], [5, 9], "the candidate has more false positives at a score of 8.0: 1 against 0"),
    ],
)
def test_the_rule_for_adoption(ham, spam, expected):
    before = {"ham": np.array([0, 6]), "spam": np.array([4, 9])}
    assert objection(before, {"ham": np.array(ham), "spam": np.array(spam)}, [8.0]) == expected


def near_copy(sample):
    return sample._replace(message=replace(sample.message, text=f"dear {sample.message.text} bye"))


def paths(samples):
    return {sample.path for sample in samples}


def test_near_copies_stay_on_one_side_and_count_once():
    originals = invented("spam", 260)
    division = divide(originals + [near_copy(sample) for sample in originals[:100]], NOTHING)
    assert len(division.test) == len(paths(division.test)) == 200
    assert paths(division.training) == paths(originals) - paths(division.test)


def test_nothing_that_the_model_in_use_learnt_is_held_out_even_as_a_copy():
    old, new = invented("spam", 260), invented("spam", 30, seed=1)
    first = divide(old, NOTHING)
    second = divide([*first.test, *new, *map(near_copy, first.training)], first.trained)
    assert len(second.test) == 200
    assert paths(new) <= paths(second.test)
    assert not paths(second.test) & paths(first.training)


def test_rollbacks_go_back_one_model_at_a_time(state, spamd, score):
    plain = score()
    for points in (-1, -2, -3, -4):
        adopt(state, shifted(points))
    for points in (-4, -3, -2):
        assert score() == pytest.approx(plain + points)
        spamd("tune", "--rollback")
    assert score() == plain
    assert not list((state / "tuned").glob("model-*"))
    assert "nothing to roll back" in spamd("tune", "--rollback", code=64)
    assert "too few corrections" in spamd("tune", "--resume")


def test_a_configured_model_wins(state, spamd, score, tmp_path):
    plain = score()
    adopt(state, shifted(-2))
    (tmp_path / "config.yaml").write_text(f"model: {shipped_model()}\n")
    assert score("--config", tmp_path / "config.yaml") == plain
    assert "`model` is configured" in spamd("tune", "--config", tmp_path / "config.yaml", code=78)


def test_a_newer_shipped_model_retires_the_tuned_one(state, tmp_path, monkeypatch):
    folder = adopt(state, shifted(-2))
    monkeypatch.setattr(ledger, "shipped_model", lambda: tmp_path / "shipped")
    shutil.copytree(shipped_model(), tmp_path / "shipped")
    assert ledger.adopted_model(state) == folder
    write_bundle(tmp_path / "shipped", shifted(1))
    assert ledger.adopted_model(state) is None


@pytest.mark.parametrize("damaged", ["ledger.json", "model-1/ngrams-*"])
def test_damage_falls_back_to_the_shipped_model(state, spamd, score, damaged):
    plain = score()
    adopt(state, shifted(-2))
    next((state / "tuned").glob(damaged)).write_bytes(b"\xff")
    assert score() == plain
    assert "using the shipped model" in spamd("learn", "--list")


def test_what_root_adopts_belongs_to_the_service(state):
    os.chown(state, 4321, 4321)
    adopt(state, shifted(0))
    assert {path.stat().st_uid for path in state.rglob("*")} == {4321}


def test_the_units_are_valid_and_well_confined(tmp_path):
    for unit in (REPOSITORY / "systemd").glob("spamd-filter-tune.*"):
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/spamd-filter/bin/spamd", sys.executable))
    service, timer = sorted(tmp_path.iterdir())
    verify = ["systemd-analyze", "verify", "--recursive-errors=no", service, timer]
    assert subprocess.run(verify, capture_output=True, check=True).stderr == b""
    subprocess.run(["systemd-analyze", "security", "--offline=true", "--threshold=20", service], check=True)
