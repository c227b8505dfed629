import json
import os

import numpy as np
import pytest

from spamd.errors import DataError
from spamd.features.words import hash_words
from spamd.model.bundle import Bundle, array_file, read_bundle, shipped_model, write_bundle
from spamd.model.loading import load_model


def bundle(number):
    return Bundle("test", {"bias": number / 3}, {"weights.npy": array_file(np.full((2, 3), number, np.float16))}, {})


def test_a_bundle_replaces_its_predecessor_and_nothing_else(tmp_path):
    (tmp_path / "notes.txt").touch()
    write_bundle(tmp_path, bundle(1))
    write_bundle(tmp_path, bundle(2))
    assert read_bundle(tmp_path) == bundle(2)
    assert read_bundle(tmp_path).array("weights.npy").tolist() == [[2] * 3] * 2
    assert sorted(path.name[:7] for path in tmp_path.iterdir()) == ["manifes", "notes.t", "weights"]


@pytest.mark.parametrize("successes", [0, 1])
def test_a_failed_write_leaves_the_old_bundle(tmp_path, monkeypatch, successes):
    write_bundle(tmp_path, bundle(1))
    remaining = iter(range(successes))
    monkeypatch.setattr(os, "fsync", lambda _: next(remaining))
    with pytest.raises(StopIteration):
        write_bundle(tmp_path, bundle(2))
    assert read_bundle(tmp_path) == bundle(1)


def test_an_lstm_of_format_1_still_reads_repeated_words(tmp_path):
    shipped = read_bundle(shipped_model())
    settings = {name: value for name, value in shipped.settings.items() if name != "lstm_repeats"}
    write_bundle(tmp_path / "old", shipped._replace(settings=settings))
    manifest = tmp_path / "old/manifest.json"
    manifest.write_text(manifest.read_text().replace('"format": 2', '"format": 1'))
    write_bundle(tmp_path / "rewritten", read_bundle(tmp_path / "old"))
    once, often = (hash_words(b"free money now".split() * times) for times in (1, 9))
    today = load_model().lstm
    assert today.logit(often) == today.logit(once)
    for folder in ("old", "rewritten"):
        lstm = load_model(tmp_path / folder).lstm
        assert lstm.logit(often) != lstm.logit(once) == today.logit(once)


@pytest.mark.parametrize(("change", "cause"), [({"format": 3}, "format 3"), ({"settings": {"bias": 9}}, "checksum")])
def test_a_changed_manifest_is_refused(tmp_path, change, cause):
    write_bundle(tmp_path, bundle(1))
    manifest = tmp_path / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(DataError, match=cause):
        read_bundle(tmp_path)
