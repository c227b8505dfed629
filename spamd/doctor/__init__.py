"""`spamd doctor`: each check says what it found, and how to mend what is wrong."""
