"""Recent decisions, kept for the web page and only while there is a `web:` section."""
