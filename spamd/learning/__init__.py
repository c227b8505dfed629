"""What one user or site has taught spamd."""
