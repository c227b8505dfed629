"""Debian's Exim, unpacked but not installed, because its package conflicts with Postfix's."""

import os
import subprocess
from contextlib import contextmanager

from tests.support.processes import open_folder

PACKAGE = "exim4-daemon-heavy"  # the light one has no `spam` condition
USER = "Debian-exim"


@contextmanager
def unpacked_exim():
    """Yields a function that plays an SMTP dialogue to Exim's test mode, which runs the ACLs and delivers nothing."""
    with open_folder() as folder:
        subprocess.run(["apt-get", "download", PACKAGE], cwd=folder, check=True, capture_output=True)
        subprocess.run(["dpkg", "-x", next(folder.glob("*.deb")), folder / "root"], check=True)
        # Exim's user is compiled in. nss_wrapper shows it one without adding it to the machine.
        (folder / "passwd").write_text(f"root:x:0:0::/:/bin/false\n{USER}:x:65534:65534::/:/bin/false\n")
        (folder / "group").write_text(f"root:x:0:\n{USER}:x:65534:\n")
        (folder / "spool").mkdir()
        os.chown(folder / "spool", 65534, 65534)
        environment = {
            "LD_PRELOAD": "libnss_wrapper.so",
            "NSS_WRAPPER_PASSWD": folder / "passwd",
            "NSS_WRAPPER_GROUP": folder / "group",
        }

        def play(main_section, data_acl, dialogue):
            (folder / "exim.conf").write_text(
                f"primary_hostname = mx.example.test\nspool_directory = {folder}/spool\nkeep_environment =\n"
                f"log_file_path = {folder}/spool/%slog\ntls_advertise_hosts =\n{main_section}\n"
                f"acl_smtp_rcpt = accept\nacl_smtp_data = data\nbegin acl\ndata:\n{data_acl}\n"
            )
            command = [folder / "root/usr/sbin/exim4", "-C", folder / "exim.conf", "-bh", "127.0.0.1"]
            return subprocess.run(command, input=dialogue, env=environment, capture_output=True, timeout=60)

        yield play
