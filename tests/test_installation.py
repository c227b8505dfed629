"""spamd installed outside the checkout, on Debian's own Python and without the `train` extra."""

import subprocess

import pytest

from tests.support.mail import REPOSITORY


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run("/usr/bin/python3", "-m", "venv", folder, check=True)
    return folder / "bin"


def test_from_a_wheel_and_from_a_git_url(programs, tmp_path):
    pip, spamd = programs / "pip", programs / "spamd"
    run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, REPOSITORY, check=True)
    (wheel,) = tmp_path.glob("spamd-*.whl")
    assert wheel.stat().st_size < 15_000_000
    options = {"cwd": tmp_path, "env": {"HOME": str(tmp_path)}}
    for source in (wheel, f"git+{REPOSITORY.as_uri()}"):
        run(pip, "install", "--no-compile", source, check=True)
        result = run(spamd, "classify", REPOSITORY / "examples/spam.eml", **options)
        assert (result.returncode, result.stdout[:4], result.stderr) == (1, "spam", "")
        result = run(spamd, "train", REPOSITORY / "data/written", "--out", tmp_path / "model", **options)
        assert result.returncode == 69 and "[train]" in result.stderr
        run(pip, "uninstall", "--yes", "spamd", check=True)


def test_mail_is_read_the_same_there(programs):
    """Python 3.11.2's regular expressions differ from later ones'."""
    run(programs / "pip", "install", "--no-compile", REPOSITORY, "pytest", "hypothesis", check=True)
    result = run(programs / "pytest", "-q", "-p", "no:cacheprovider", "tests/mail", "tests/features", cwd=REPOSITORY)
    assert result.returncode == 0, result.stdout[-3000:]
