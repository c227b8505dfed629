import json
import os

import numpy as np
import pytest

from spamd.errors import DataError
from spamd.model.bundle import Bundle, array_file, read_bundle, write_bundle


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


@pytest.mark.parametrize(("change", "cause"), [({"format": 2}, "format 2"), ({"settings": {"bias": 9}}, "checksum")])
def test_a_changed_manifest_is_refused(tmp_path, change, cause):
    write_bundle(tmp_path, bundle(1))
    manifest = tmp_path / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(DataError, match=cause):
        read_bundle(tmp_path)
