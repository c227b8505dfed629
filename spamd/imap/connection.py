"""One logged-in connection (RFC 3501), for one thread. Every command that spamd sends is in this file.

Folders are opened read-only unless something is about to change. There is no plain EXPUNGE and no CLOSE: either
would destroy whatever the user has marked as deleted.
"""

import imaplib
import os
import selectors
import socket
import ssl
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any, NamedTuple

from imapclient import IMAPClient
from imapclient.datetime_util import format_criteria_date
from imapclient.exceptions import LoginError, ProtocolError

from spamd.config.imap import Account
from spamd.errors import ConfigError, SpamdError, UnavailableError
from spamd.imap.folders import Folders, find_folders
from spamd.imap.secret import read_secret
from spamd.log import log
from spamd.mail.message import MAX_MESSAGE_BYTES

DAY_SECONDS = 86_400
SEARCH_WINDOW_MESSAGES = 50_000  # keeps each answer under 600 KB
REOPEN_SECONDS = 600.0  # in case a server shows new mail only to a fresh SELECT
MOVE_GRACE_SECONDS = 10.0  # how long a stop waits for a move on a silent server; the journal covers the rest

# A sender can make a BODYSTRUCTURE longer than imaplib's 1,000,000 bytes, and would then block the mailbox for good.
imaplib._MAXLINE = MAX_MESSAGE_BYTES  # type: ignore[attr-defined]

# The server said no to one command and the connection is still good.
RefusedError = imaplib.IMAP4.error


class LoginRefusedError(SpamdError):
    exit_code = os.EX_NOPERM


class DroppedError(UnavailableError):
    """The connection is of no further use."""


class Mark(NamedTuple):
    """How far a folder has got. UIDs mean nothing under another `validity`."""

    validity: int
    next_uid: int


class _Client(IMAPClient):  # type: ignore[misc]
    def idle(self) -> bool:
        """Start IDLE and say whether there is news already.

        IMAPClient's own fails on news before the server's go-ahead, and misses news in the same packet as it.
        """
        self._idle_tag, news = self._imap._command("IDLE"), False
        while self._imap._get_response() is not None:
            if self._imap.tagged_commands[self._idle_tag]:
                raise RefusedError("IDLE was refused")
            news = True
        return bool(self.idle_check(0)) or news

    def synchronise(self) -> None:
        """Let the server catch up, and drop its news, which imaplib would mix into the next FETCH's answer."""
        self.noop()
        self._imap.untagged_responses.clear()

    def _poll_socket(self, sock: socket.socket, timeout: float | None = None) -> bool:
        return True  # so that idle_check reads what is buffered


class Connection:
    def __init__(self, client: _Client) -> None:
        self._client = client
        self.changing = threading.Lock()  # held through a move, so that `interrupt` cannot cut one in two
        self._folder, self._writable, self._opened_at = "", False, 0.0
        self._selected: dict[bytes, Any] = {}

    def offers(self, capability: str) -> bool:
        return bool(self._call("has_capability", capability))

    def folders(self, account: Account) -> Folders:
        return find_folders(self._call("list_folders"), account, is_gmail=self.offers("X-GM-EXT-1"))

    def mark(self, folder: str) -> Mark:
        if folder == self._folder:  # RFC 3501 section 6.3.10: STATUS may be stale for the open folder
            return self.keep_open(folder)
        status = self._call("folder_status", folder, ["UIDVALIDITY", "UIDNEXT"])
        return Mark(status[b"UIDVALIDITY"], status[b"UIDNEXT"])

    def open(self, folder: str, writable: bool = False) -> Mark:
        """The methods below work on the folder that was opened last."""
        self._folder = ""
        self._selected = self._call("select_folder", folder, readonly=not writable)
        self._folder, self._writable, self._opened_at = folder, writable, time.monotonic()
        return Mark(self._selected[b"UIDVALIDITY"], self._selected.get(b"UIDNEXT") or self._uid_after_last())

    def keep_open(self, folder: str, writable: bool = False) -> Mark:
        """Like `open`, which costs a server more the larger the folder is, but not enough for `search`."""
        if folder != self._folder or writable > self._writable or time.monotonic() - self._opened_at > REOPEN_SECONDS:
            return self.open(folder, writable)
        self._call("synchronise")
        self._selected[b"UIDNEXT"] = max(self._selected.get(b"UIDNEXT", 1), self._uid_after_last())
        return Mark(self._selected[b"UIDVALIDITY"], self._selected[b"UIDNEXT"])

    def search(self, criteria: str = "ALL", newest: int | None = None) -> list[int]:
        """UIDs in rising order. The search runs from the top down, so that an expunge meanwhile hides nothing."""
        found: set[int] = set()
        count = self._selected[b"EXISTS"]
        for top in range(count, 0, -SEARCH_WINDOW_MESSAGES):
            window = f"{max(top - SEARCH_WINDOW_MESSAGES, 0) + 1}:{top} " if count > SEARCH_WINDOW_MESSAGES else ""
            found.update(self._call("search", window + criteria))
            if newest and len(found) >= newest:
                break
        return sorted(found)[-(newest or 0) :]

    def search_between(self, first: int, mark: Mark, newest: int | None = None) -> list[int]:
        """From the UID `first` up to the mark. A range is read in either direction, so an empty one is not sent."""
        return self.search(f"UID {first}:{mark.next_uid - 1}", newest) if first < mark.next_uid else []

    def search_since(self, when: float, newest: int | None = None) -> list[int]:
        """Includes some older mail: SINCE counts whole days in the server's time zone."""
        day = date.fromtimestamp(max(when - 2 * DAY_SECONDS, 0))
        return self.search(f"SINCE {format_criteria_date(day).decode()}", newest)

    def among(self, uids: Sequence[int], criteria: str = "ALL") -> set[int]:
        """Those of `uids` that still exist and meet the criteria."""
        return set(self._call("search", f"UID {','.join(map(str, uids))} {criteria}")) & set(uids) if uids else set()

    def fetch(self, uids: Sequence[int], items: Sequence[str]) -> dict[int, dict[bytes, Any]]:
        """A message that has vanished, or that the server cannot read, is left out."""
        try:
            found: dict[int, dict[bytes, Any]] = self._call("fetch", uids, items)
        except RefusedError:
            if len(uids) == 1:
                log.warning("imap_message_unreadable", folder=self._folder, uid=uids[0])
                return {}
            found = {uid: data for one in uids for uid, data in self.fetch([one], items).items()}
            if not found:
                raise  # the fault is the server's, and may pass
        return found

    def add_keyword(self, uids: Sequence[int], keyword: str) -> bool:
        """False if the folder cannot keep it."""
        allowed = {flag.lower() for flag in self._selected.get(b"PERMANENTFLAGS", (rb"\*",))}
        if allowed.isdisjoint({rb"\*", keyword.lower().encode()}):
            return False
        try:
            self._call("add_flags", uids, [keyword], silent=True)
        except RefusedError:  # Dovecot and Cyrus limit the number of keywords
            return False
        return True

    def move(self, uids: Sequence[int], target: str) -> None:
        if self.offers("MOVE"):
            self._call("move", uids, target)
        else:
            self._call("copy", uids, target)
            self.remove_copied(uids)

    def remove_copied(self, uids: Sequence[int]) -> None:
        """Only for messages that are known to have a copy. Without UIDPLUS they stay, marked as deleted."""
        self._call("delete_messages", uids, silent=True)
        if self.offers("UIDPLUS"):
            self._call("uid_expunge", uids)

    def idle(self, seconds: float) -> None:
        """Return when the server has anything to say, or in time. Ending IDLE proves that the link is alive."""
        if not self._call("idle"):
            with selectors.DefaultSelector() as selector:
                selector.register(self._client.socket(), selectors.EVENT_READ)
                selector.select(seconds)
        self._call("idle_done")

    def interrupt(self) -> None:
        """From any thread: end whatever the owner is waiting for, once no move is under way."""
        between_moves = self.changing.acquire(timeout=MOVE_GRACE_SECONDS)
        with suppress(OSError):
            # Not SSLSocket's own method, which drops the encryption before it closes the line.
            socket.socket.shutdown(self._client.socket(), socket.SHUT_RDWR)
        if between_moves:
            self.changing.release()

    def _uid_after_last(self) -> int:
        last: int = max(self._call("search", "UID *"), default=0)
        return last + 1

    def _call(self, method: str, *arguments: object, **keywords: object) -> Any:
        try:
            return getattr(self._client, method)(*arguments, **keywords)
        except imaplib.IMAP4.readonly as error:  # imaplib counts this among its fatal errors
            raise RefusedError("the folder is read-only") from error
        # The libraries' own texts for these can quote mail.
        except ProtocolError as error:
            raise RefusedError("the answer could not be read") from error
        except (OSError, imaplib.IMAP4.abort) as error:
            raise DroppedError(
                "the server fell silent" if isinstance(error, TimeoutError) else "the connection was lost"
            ) from error


@contextmanager
def connect(account: Account, secret: str | None = None) -> Iterator[Connection]:
    """Raises SpamdError for whatever goes wrong with the server, in the block too."""
    secret = secret or read_secret(account)
    client = _reach(account)
    try:
        _log_in(client, account, secret)
        yield Connection(client)
        with suppress(OSError, imaplib.IMAP4.error):
            client.logout()
    except RefusedError as error:
        raise UnavailableError(f"the server refused a command: {error}") from error
    finally:
        with suppress(OSError):
            client.shutdown()


def _reach(account: Account) -> _Client:
    host, port = account.address
    try:
        context = ssl.create_default_context(cafile=account.ca_file)
    except OSError as error:
        raise ConfigError(f"`ca_file` {account.ca_file}: {error.strerror}") from error
    try:
        client = _Client(
            host, port, ssl=account.tls == "implicit", ssl_context=context, timeout=account.timeout_seconds
        )
        # IMAPClient sends a command and its line end apart, and the second would wait 40 ms for an ACK.
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if account.tls == "starttls":
            client.starttls(context)
    except ssl.SSLCertVerificationError as error:
        advice = "check `host`, or name your own authority's certificate in `ca_file`"
        raise UnavailableError(
            f"the certificate of {host} is not trusted ({error.verify_message}): {advice}"
        ) from error
    except (OSError, UnicodeError, imaplib.IMAP4.error) as error:
        problem = getattr(error, "strerror", None) or error
        raise UnavailableError(
            f"cannot connect to {host} port {port} ({problem}): check `host`, `port` and `tls`"
        ) from error
    client.normalise_times = False
    return client


def _log_in(client: _Client, account: Account, secret: str) -> None:
    try:
        if account.token_command:
            client.oauth2_login(account.user, secret)
        elif client.has_capability("AUTH=PLAIN") or not (account.user + secret).isascii():
            client.plain_login(account.user, secret)
        else:
            client.login(account.user, secret)
    except OSError as error:
        raise DroppedError("the connection was lost while logging in") from error
    except (LoginError, imaplib.IMAP4.abort) as error:
        answer = str(error).replace(secret, "...")
        if (
            any(isinstance(cause, imaplib.IMAP4.abort) for cause in (error, error.__context__))
            or "[UNAVAILABLE]" in answer
        ):
            raise DroppedError(f"the server cannot take a login now ({answer})") from None
        advice = "the token's scope" if account.token_command else "the password; most providers want an app password"
        raise LoginRefusedError(f"the login was refused ({answer}): check `user` and {advice}") from None
