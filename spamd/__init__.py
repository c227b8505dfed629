"""A spam filter for Postfix, IMAP mailboxes and files."""

__version__ = "0.1.0"
