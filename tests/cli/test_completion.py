"""Completion, by pressing Tab in real shells that have run the lines of docs/commands.md."""

import os
import pty
import re
import select
import sys
from pathlib import Path

import pytest

from tests.support.mail import REPOSITORY
from tests.support.processes import running, wait_until

PAGE = (REPOSITORY / "docs/commands.md").read_text()
SHELLS = {"bash": (["bash", "--norc"], ""), "zsh": (["zsh", "-f"], "autoload compinit; compinit -uD; ")}
TYPED_AND_COMPLETED = {
    "cla": "classify",
    "classify --expl": "classify --explain",
    "classify mes": "classify message.eml",
    "learn --state-dir m": "learn --state-dir mail",
    "imap und": "imap undo",
    "imap setup --tls st": "imap setup --tls starttls",
}


@pytest.mark.parametrize(("shell", "name"), [("bash", "spamd"), ("bash", "spamd-filter"), ("zsh", "spamd")])
def test_tab_completes_commands_options_choices_and_paths(tmp_path, shell, name):
    (tmp_path / "message.eml").touch()
    (tmp_path / "mail").mkdir()
    (tmp_path / name).symlink_to(Path(sys.executable).with_name("spamd"))
    command, preparation = SHELLS[shell]
    load = re.search(rf"^eval .*completion {shell}\S*", PAGE, re.M)[0].replace("spamd", name)
    keyboard, terminal = pty.openpty()
    screen = bytearray()

    def shown():
        while select.select([keyboard], [], [], 0)[0]:
            screen.extend(os.read(keyboard, 4096))
        return screen.decode(errors="replace")

    def enter(line, count):
        os.write(keyboard, f"{line}\n".encode())
        wait_until(lambda: shown() and log.exists() and log.read_text().count("\n") == count, explain=shown)

    log, environment = tmp_path / "ran", {"PATH": f"{tmp_path}:/usr/bin:/bin", "HOME": str(tmp_path), "TERM": "xterm"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with running(["setsid", "-cw", *command], tmp_path / "log", cwd=tmp_path, env=environment, **streams) as process:
        # From here on the command only records what it was given.
        enter(f'{preparation}{load}; {name}() {{ echo "$*" >> ran; }}; : > ran', 0)
        for count, typed in enumerate(TYPED_AND_COMPLETED, 1):
            enter(f"{name} {typed}\t", count)
        os.write(keyboard, b"exit\n")
        wait_until(lambda: shown() and process.poll() is not None, explain=shown)
    os.close(keyboard)
    os.close(terminal)
    assert [line.rstrip("/") for line in log.read_text().splitlines()] == list(TYPED_AND_COMPLETED.values())
