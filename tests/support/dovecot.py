"""A private Dovecot with TLS. Any user name logs in with PASSWORD, which also serves as an XOAUTH2 token."""

import itertools
import shutil
import ssl
from contextlib import ExitStack, contextmanager

import trustme
from imapclient import IMAPClient
from imapclient.imap_utf7 import encode as encode_folder_name

from tests.support.processes import HOST, free_port, listening, open_folder, running, wait_until

PASSWORD = "sesame-4711"
FOLDERS = {"Junk": r"\Junk", "Trash": r"\Trash", "Sent": r"\Sent", "Archive": r"\Archive"}
NO_EXTENSIONS = "imap_capability = IMAP4rev1 LITERAL+ MULTIAPPEND SPECIAL-USE"  # hides MOVE, UIDPLUS and IDLE

CONFIGURATION = """\
base_dir = {folder}/run
state_dir = {folder}/lib
log_path = {folder}/log
protocols = imap
listen = {host}
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_mechanisms = plain login xoauth2
auth_failure_delay = 0
mail_location = maildir:~/Maildir
mail_fsync = never
mail_max_userip_connections = 100
mailbox_list_index = yes
rawlog_dir = {folder}/traffic/%u
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid=nobody gid=nogroup home={folder}/homes/%u
}}
service anvil {{
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  service_count = 0
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
namespace inbox {{
  inbox = yes
  prefix = {prefix}
{mailboxes}
}}
{settings}
"""
MAILBOX = '  mailbox "{}" {{\n    special_use = {}\n    auto = subscribe\n  }}'


class Mailbox:
    """One user's mail, as the user's own client sees it."""

    def __init__(self, server, user):
        self.server, self.user = server, user
        self.maildir = server.folder / "homes" / user / "Maildir"
        self._traffic = server.folder / "traffic" / user
        self.log_in()

    def log_in(self):
        """Dovecot records a session only if the folder for that exists at login, so this one goes unrecorded."""
        hidden = self._traffic.with_name(f"{self.user}.hidden")
        if self._traffic.exists():
            self._traffic.rename(hidden)
        self.client = IMAPClient(HOST, self.server.port, ssl_context=self.server.context, timeout=60)
        self.client.login(self.user, PASSWORD)
        self.client.noop()
        hidden.mkdir(exist_ok=True)
        shutil.chown(hidden, "nobody")
        hidden.rename(self._traffic)

    def account(self, **settings):
        """An entry for the `imap:` list of the configuration."""
        files = {"password_file": str(self.server.folder / "password"), "ca_file": str(self.server.ca_file)}
        return {"host": HOST, "port": self.server.port, "user": self.user} | files | settings

    def deliver(self, raw, folder="INBOX", flags=(), when=None):
        self.client.append(folder, raw, flags, when)

    def fetch(self, folder="INBOX"):
        """The bytes and the flags of each message, by UID."""
        self.client.select_folder(folder)
        found = self.client.fetch(self.client.search(), ["BODY.PEEK[]", "FLAGS"])
        return {
            uid: (data[b"BODY[]"], {flag.decode() for flag in data[b"FLAGS"]} - {r"\Recent"})
            for uid, data in found.items()
            if data.get(b"BODY[]")
        }

    def messages(self, folder="INBOX"):
        r"""Without those marked \Deleted, as clients show a folder."""
        return [raw for raw, flags in self.fetch(folder).values() if r"\Deleted" not in flags]

    def count(self, folder):
        return self.client.folder_status(folder, ["MESSAGES"])[b"MESSAGES"]

    def uid(self, raw, folder="INBOX"):
        """Leaves `folder` selected."""
        return max(uid for uid, (found, _) in self.fetch(folder).items() if found == raw)

    def flags(self, raw, folder="INBOX"):
        return self.fetch(folder)[self.uid(raw, folder)][1]

    def move(self, raw, source, target, method="MOVE"):
        uid = self.uid(raw, source)
        if method == "MOVE":
            self.client._imap.uid("MOVE", str(uid), b'"%b"' % encode_folder_name(target))
            return
        if method == "COPY":
            self.client.copy([uid], target)
        else:
            self.deliver(b"X-TUID: 0123456789ab\r\n" + raw, target)  # as mbsync does
        self.client.delete_messages([uid])
        self.client.expunge([uid])

    def commands(self):
        """What other clients have sent since logging in, without tags."""
        lines = [line for path in sorted(self._traffic.glob("*.in")) for line in path.read_text().splitlines()]
        return [line.split(" ", 2)[-1] for line in lines]

    def bytes_served(self):
        """To other clients, time stamps of the record included."""
        return sum(path.stat().st_size for path in self._traffic.glob("*.out"))


class Dovecot:
    def __init__(self, folder):
        self.folder, self.ca_file = folder, folder / "ca.pem"
        self.port, self.starttls_port = free_port(), free_port()
        self._process, self._numbers = ExitStack(), itertools.count(1)
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        self.context = ssl.create_default_context(cafile=self.ca_file)

    def log(self):
        return "".join(path.read_text() for path in (self.folder / "output", self.folder / "log") if path.exists())

    def start(self):
        command = ["dovecot", "-F", "-c", self.folder / "dovecot.conf"]
        process = self._process.enter_context(running(command, self.folder / "output"))
        wait_until(lambda: listening(self.port) or process.poll() is not None, explain=self.log)
        assert process.poll() is None, self.log()

    def stop(self):
        self._process.close()

    def new_mailbox(self):
        return Mailbox(self, f"user{next(self._numbers)}")


@contextmanager
def private_dovecot(settings="", folders=FOLDERS, prefix=""):
    """`settings` go at the end of dovecot.conf. `folders` gives the special use of each folder that a user has."""
    with open_folder() as folder:
        server = Dovecot(folder)
        for name in ("homes", "traffic"):
            (folder / name).mkdir()
            shutil.chown(folder / name, "nobody")
        (folder / "password").write_text(f"{PASSWORD}\n")
        mailboxes = "\n".join(MAILBOX.format(name, use) for name, use in folders.items())
        values = {"host": HOST, "password": PASSWORD, "prefix": prefix, "mailboxes": mailboxes, "settings": settings}
        (folder / "dovecot.conf").write_text(CONFIGURATION.format(**vars(server), **values))
        try:
            server.start()
            yield server
        finally:
            server.stop()
