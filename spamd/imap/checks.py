"""Trying an account without changing anything."""

from spamd.config.imap import Account
from spamd.imap.connection import connect
from spamd.imap.folders import INBOX, Folders
from spamd.imap.summaries import SPAM_KEYWORD


def check_account(account: Account) -> str:
    """Log in and say what will happen to spam. Raises SpamdError, saying how to mend the account."""
    with connect(account) as connection:
        folders = connection.folders(account)
        connection.open(INBOX)
        pace = "as it arrives" if connection.offers("IDLE") else f"every {account.poll_seconds:g} s"
    return f"logged in; mail is judged {pace}; {fate_of_spam(account, folders)}"


def fate_of_spam(account: Account, folders: Folders) -> str:
    if folders.junk is None:
        return f"there is no Junk folder, so spam only gets the keyword {SPAM_KEYWORD}: make one, or set `junk_folder`"
    if not account.move:
        return f"moving is off, so spam only gets the keyword {SPAM_KEYWORD}"
    return f"spam moves to {folders.junk}"
