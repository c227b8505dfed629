"""The helpers that the other tests lean on."""

import socket
import struct
import subprocess
import sys

from tests.support.mail import REPOSITORY
from tests.support.postfix import Sink
from tests.support.processes import FIRST_EPHEMERAL_PORT, HOST, free_port


def test_free_ports_are_never_repeated_nor_ephemeral():
    ports = [free_port() for _ in range(20)]
    elsewhere = [sys.executable, "-c", "from tests.support.processes import free_port; print(free_port())"]
    ports.append(int(subprocess.check_output(elsewhere, cwd=REPOSITORY)))
    assert len(set(ports)) == len(ports)
    assert max(ports) < FIRST_EPHEMERAL_PORT


def test_the_sink_is_quiet_about_a_reset(capfd):
    with Sink() as sink:
        sink.daemon_threads = False  # so that closing waits for the session
        with socket.create_connection((HOST, sink.port)) as client:
            assert client.recv(100) == b"220 sink\r\n"
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert capfd.readouterr().err == ""
