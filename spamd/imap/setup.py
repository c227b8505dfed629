"""`spamd imap setup`: from a few questions to a tested account in the configuration."""

import getpass
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from spamd.auth.results import topmost_id
from spamd.config import CREDENTIALS_FOLDER, Config
from spamd.config.dns import Dns
from spamd.config.imap import STANDARD_PORTS, Account
from spamd.errors import UsageError
from spamd.imap.checks import fate_of_spam
from spamd.imap.config_file import save_account, write_whole
from spamd.imap.connection import Connection, connect
from spamd.imap.download import download
from spamd.imap.folders import INBOX
from spamd.imap.journal import account_id
from spamd.imap.judging import Judge, plan_for
from spamd.imap.summaries import read_headers, summarise
from spamd.model.loading import Model
from spamd.terminal import printable, progress

PREVIEW_MESSAGES = 200
# An id on nearly all mail is the provider's. One on only some may be written by senders.
TRUSTED_ID_SHARE = 0.9
TRUSTED_ID_MIN_MESSAGES = 5

MICROSOFT = "outlook.office365.com"
_PROVIDERS = {
    "imap.gmail.com": "gmail.com googlemail.com",
    "imap.mail.me.com": "icloud.com me.com mac.com",
    "imap.fastmail.com": "fastmail.com fastmail.fm",
    "imap.mail.yahoo.com": "yahoo.com ymail.com",
    MICROSOFT: "outlook.com hotmail.com live.com msn.com",
}
_HOSTS = {domain: host for host, domains in _PROVIDERS.items() for domain in domains.split()}
_NEXT = "Next: `spamd imap learn` learns from your folders, and `spamd imap` watches."
_NEXT_FOR_THE_SERVICE = (
    "Next: `spamd-filter imap learn` learns from your folders, and `systemctl restart spamd-filter` starts watching."
)


def set_up(config: Config, path: Path, model: Model, given: dict[str, Any]) -> None:
    """`given` holds the account's keys that need not be asked for. Nothing is written until all has worked."""
    entry = _ask_for_server(given)
    password = None if "token_command" in entry else _ask_for_password()
    account = _as_account(entry if password is None else entry | {"password_file": "unwritten"})
    with connect(account, password) as connection:
        folders = connection.folders(account)
        sent = next(iter(folders.having("sent")), "not found")
        print(printable(f"Logged in. Junk: {folders.junk or 'not found'}. Sent: {sent}."))
        connection.open(INBOX)
        uids = connection.search(newest=PREVIEW_MESSAGES)
        provider = _provider_id(connection, uids)
    # Each step has its own connection: a server would not wait for the answers.
    if provider and _ask_for_trust(provider, config):
        entry["trusted_id"] = provider
        config = msgspec.structs.replace(config, dns=config.dns or Dns())
        account = msgspec.structs.replace(account, trusted_id=provider)
    _preview(config, account, password, model, folders.junk)
    destination = folders.junk or "Junk, once there is such a folder,"
    entry["move"] = _confirm(f"Move new spam to {destination} from now on?")
    # The system's service can read no secret of root's but those that systemd copies from this folder at its start.
    is_service = (path.parent / CREDENTIALS_FOLDER).is_dir()
    if password is not None:
        name = f"imap-{account_id(account)}.secret"
        entry["password_file"] = f"{CREDENTIALS_FOLDER}/{name}" if is_service else name
        write_whole(path.parent / entry["password_file"], f"{password}\n", private=True)
    positions = {known.identity: position for position, known in enumerate(config.imap)}
    save_account(path, entry, positions.get(account.identity))
    fate = fate_of_spam(msgspec.structs.replace(account, move=entry["move"]), folders)
    print(printable(f"Wrote {path}: {fate}."))
    print(_NEXT_FOR_THE_SERVICE if is_service else _NEXT)


def _ask_for_server(given: dict[str, Any]) -> dict[str, Any]:
    user = given.get("user") or _ask("Address or user name")
    domain = user.rpartition("@")[2].lower() if "@" in user else ""
    host = given.get("host") or _ask("IMAP server", _HOSTS.get(domain, domain and f"imap.{domain}"))
    entry = {"host": host, "user": user} | given
    name, _, port = host.partition(":")
    if port.isdecimal():
        entry |= {"host": name, "port": int(port)}
    if entry.get("port") == STANDARD_PORTS["starttls"]:
        entry.setdefault("tls", "starttls")
    if entry["host"] == MICROSOFT and "token_command" not in entry:
        entry["token_command"] = _ask("Microsoft takes no passwords. A command that prints an OAuth2 access token")
    return entry


def _ask_for_password() -> str:
    question = "Password (an app password for Gmail, iCloud, Fastmail and Yahoo)"
    if password := _read_answer(f"{question}: ", hidden=sys.stdin.isatty()):
        return password
    raise UsageError("no password was given; for OAuth2, use --token-command")


def _as_account(entry: dict[str, Any]) -> Account:
    try:
        return msgspec.convert(entry, Account, dec_hook=lambda _, value: Path(value))
    except msgspec.ValidationError as error:
        raise UsageError(str(error).replace("`$.", "`")) from error


def _provider_id(connection: Connection, uids: list[int]) -> str | None:
    ids = Counter(topmost_id(head) for _, head in read_headers(connection, uids))
    for found, count in ids.most_common(1):
        if count >= max(TRUSTED_ID_MIN_MESSAGES, TRUSTED_ID_SHARE * ids.total()):
            return found
    return None


def _ask_for_trust(provider: str, config: Config) -> bool:
    print(f"Your recent mail carries DKIM, SPF and DMARC results from {provider}. They show forged senders.")
    note = "" if config.dns else " This turns on DNS look-ups."
    return _confirm(f"Is that your provider, and should spamd trust them?{note}")


def _preview(config: Config, account: Account, password: str | None, model: Model, junk: str | None) -> None:
    with connect(account, password) as connection:
        connection.open(INBOX)
        summaries = list(summarise(connection, connection.search(newest=PREVIEW_MESSAGES)))
        judged = Judge(config, account, model).judge(progress(download(connection, summaries), "judging"))
        spam = [str(one) for one in judged if plan_for(one, account, junk or "Junk").folder]
    print(f"Of the last {len(summaries)} messages in the Inbox, {len(spam)} would have been moved. They stay there.")
    for line in spam:
        print(line)


def _confirm(question: str) -> bool:
    return _ask(f"{question} (yes/no)", "no").lower() in ("y", "yes")


def _ask(question: str, default: str = "") -> str:
    prompt = printable(f"{question} [{default}]: " if default else f"{question}: ")
    while not (answer := _read_answer(prompt).strip() or default):
        print("This needs an answer.")
    return answer


def _read_answer(prompt: str, hidden: bool = False) -> str:
    try:
        return (getpass.getpass(prompt) if hidden else input(prompt)).removesuffix("\r")
    except EOFError:
        raise UsageError("the input ended before the questions did; nothing was written") from None
