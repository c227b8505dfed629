"""A private Postfix that delivers everything to a sink in this process."""

import os
import queue
import shutil
import smtplib
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress

from tests.support.processes import HOST, free_port, listening, open_folder, running, wait_until

SERVICES = """\
cleanup  unix n - n - 0 cleanup
qmgr     unix n - n 300 1 qmgr
rewrite  unix - - n - - trivial-rewrite
bounce   unix - - n - 0 bounce
defer    unix - - n - 0 bounce
trace    unix - - n - 0 bounce
smtp     unix - - n - - smtp
error    unix - - n - - error
retry    unix - - n - - error
scache   unix - - n - 1 scache
anvil    unix - - n - 1 anvil
proxymap unix - - n - - proxymap
postlog  unix-dgram n - n - 1 postlogd
"""


class _SinkSession(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # tests kill the sink's clients on purpose
            self._converse()

    def _converse(self):
        self.wfile.write(b"220 sink\r\n")
        for command in self.rfile:
            verb = command[:4].upper()
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                lines = []
                while (line := self.rfile.readline()) != b".\r\n":
                    if not line:
                        return
                    lines.append(line.removeprefix(b"."))
                self.server.messages.put(b"".join(lines))
            replies = {b"EHLO": b"250-sink\r\n250-SMTPUTF8\r\n250 8BITMIME\r\n", b"QUIT": b"221 bye\r\n"}
            self.wfile.write(replies.get(verb, b"250 ok\r\n"))


class Sink(socketserver.ThreadingTCPServer):
    """Keeps each message's exact bytes, which smtp-sink does not."""

    daemon_threads = allow_reuse_address = True
    request_queue_size = 128

    def __init__(self, port=0, messages=None):
        super().__init__((HOST, port), _SinkSession)
        self.port = self.server_address[1]
        self.messages = messages or queue.Queue()
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Postfix:
    def __init__(self, folder, port, sink, process):
        self.folder, self.port, self.sink, self.process = folder, port, sink, process

    def log(self):
        path = self.folder / "log"
        return path.read_text(errors="replace") if path.exists() else ""

    def connect(self, port=None):
        return smtplib.SMTP(HOST, port or self.port, local_hostname="client.example.test", timeout=120)

    def delivered(self, seconds=60):
        """The next message to reach the sink."""
        try:
            return self.sink.messages.get(timeout=seconds)
        except queue.Empty:
            raise AssertionError(f"nothing was delivered\n{self.log()[-3000:]}") from None

    def deliver(self, raw, sender="from@example.test", port=None):
        with self.connect(port) as smtp:
            smtp.sendmail(sender, "to@example.test", raw)
        return self.delivered()


@contextmanager
def private_postfix(services="", smtpd_options="", **settings):
    """`settings` go into main.cf, `services` into master.cf, and `smtpd_options` after the main listener's command."""
    with open_folder() as folder, Sink() as sink:
        port, etc = free_port(), folder / "etc"
        for name in ("etc", "queue", "data"):
            (folder / name).mkdir()
        shutil.chown(folder / "data", "postfix")
        defaults = {
            "compatibility_level": "3.6",
            "queue_directory": folder / "queue",
            "data_directory": folder / "data",
            "maillog_file": folder / "log",
            "maillog_file_prefixes": folder,
            "myhostname": "mx.example.test",
            "inet_interfaces": HOST,
            "inet_protocols": "ipv4",
            "mynetworks": "127.0.0.0/8",
            "mydestination": "",
            "alias_maps": "",
            "default_transport": f"smtp:[{HOST}]:{sink.port}",
            "smtp_dns_support_level": "disabled",
            "smtpd_peername_lookup": "no",
            "in_flow_delay": 0,
            "message_size_limit": 50_000_000,
            "smtp_line_length_limit": 0,
            "local_header_rewrite_clients": "",  # as for mail from outside
        }
        (etc / "main.cf").write_text("".join(f"{key} = {value}\n" for key, value in (defaults | settings).items()))
        (etc / "master.cf").write_text(f"{HOST}:{port} inet n - n - - smtpd {smtpd_options}\n{SERVICES}{services}")
        for name in ("main.cf", "master.cf"):
            os.utime(etc / name, (0, 0))  # Postfix waits for a fresh file to settle
        subprocess.run(["postfix", "-c", etc, "check"], check=True, capture_output=True)
        with running(["/usr/lib/postfix/sbin/master", "-c", etc, "-s"], folder / "output") as process:
            postfix = Postfix(folder, port, sink, process)
            wait_until(lambda: listening(port), explain=postfix.log)
            yield postfix
