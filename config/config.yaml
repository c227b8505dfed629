# spamd's configuration. docs/configuration.md lists every key. A section that is present is on.

state_dir: /var/lib/spamd-filter   # corrections, and the daemon's own state
workers: 2                         # processes that scan
# model: /path/to/model            # default: the one `spamd tune` adopted, else the shipped one

# For Postfix. Add this to main.cf (docs/postfix.md):
#   smtpd_milters = { inet:127.0.0.1:11340, default_action=accept, content_timeout=30s }
milter:
  listen: "127.0.0.1:11340"        # or unix:PATH

# DKIM, SPF and DMARC (docs/authentication.md). Without this section spamd makes no DNS query.
dns:
  timeout_seconds: 2.0             # for all the checks of one message

# By default spam is only tagged. Each of these takes a score of 5.0 or more.
# actions:
#   tag_subject_at: 5.0
#   hold_at: 10.0
#   refuse_at: 15.0

# Addresses, or domains with their subdomains.
# allow: [friend@example.org, example.net]
# block: [pest.example]

# An SMTP proxy, instead of the Milter (docs/proxy.md).
# proxy:
#   listen: "127.0.0.1:10025"
#   next_hop: "127.0.0.1:10026"
#   layout: after_queue            # or before_queue, port_25

# For spamc and Exim (docs/spamassassin.md).
# spamc:
#   listen: "127.0.0.1:7830"
#   allow_tell: false              # true lets anyone who can connect teach spamd

# A page to check mail, see why, and correct it (docs/web.md).
# web:
#   listen: "127.0.0.1:11341"

# Mailboxes to watch. `spamd imap setup` writes this for you (docs/imap.md).
# imap:
#   - host: imap.example.com
#     user: me@example.com
#     password_file: secret.txt
