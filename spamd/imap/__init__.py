"""The mailbox watcher: judging new mail over IMAP, moving spam to Junk and learning from the user's moves."""
