"""An account's password or token, read afresh for each connection."""

import os
import subprocess
from pathlib import Path

from spamd.config.imap import Account
from spamd.errors import ConfigError

COMMAND_SECONDS = 120  # long enough to unlock a key ring


def read_secret(account: Account) -> str:
    """The first line of the source, which is where password managers print it."""
    if command := account.token_command or account.password_command:
        source, data = "`token_command`" if account.token_command else "`password_command`", _run(command)
    elif account.password_env:
        source, data = f"the variable {account.password_env}", os.fsencode(os.environ.get(account.password_env, ""))
    else:
        path = account.password_file or _credentials() / str(account.password_credential)
        try:
            source, data = str(path), path.read_bytes()
        except OSError as error:
            raise ConfigError(f"cannot read the password from {path}: {error.strerror}") from error
    secret = data.decode("utf-8-sig", "replace").partition("\n")[0].removesuffix("\r")
    if not secret:
        raise ConfigError(f"{source} gives no secret")
    return secret


def _credentials() -> Path:
    if folder := os.environ.get("CREDENTIALS_DIRECTORY"):
        return Path(folder)
    raise ConfigError("`password_credential` works only in a systemd unit that has LoadCredential=")


def _run(command: str) -> bytes:
    """Neither the command nor its output is ever quoted: either may hold the secret."""
    try:
        done = subprocess.run(
            command, shell=True, stdin=subprocess.DEVNULL, capture_output=True, timeout=COMMAND_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise ConfigError(f"the command for the secret did not end within {COMMAND_SECONDS} s") from None
    if done.returncode:
        raise ConfigError(f"the command for the secret ended with code {done.returncode}; run it by hand to see why")
    return done.stdout
