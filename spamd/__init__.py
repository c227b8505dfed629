"""A spam filter for Postfix, IMAP mailboxes and files."""

__version__ = "0.2.0"
