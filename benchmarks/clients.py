"""Clients that do as little as their protocols allow, since they share the machine with what they measure.

Each opens a connection for every message, and fails unless the message was accepted or scored.
"""

import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.milter import END, MAIL, content, milter_client
from tests.support.processes import HOST

CONNECTIONS = 4
TIMEOUT_SECONDS = 120
REPLY_BYTES = 1024 * 1024


def timed_calls(send, messages, connections=CONNECTIONS, until=lambda: False):
    """The seconds that each message took, with `connections` of them under way at all times."""
    remaining = iter(messages)

    def keep_sending(_):
        seconds = []
        for message in remaining:
            began = time.perf_counter()
            send(message)
            seconds.append(time.perf_counter() - began)
            if until():
                break
        return seconds

    with ThreadPoolExecutor(connections) as pool:
        return [each for seconds in pool.map(keep_sending, range(connections)) for each in seconds]


def request(port, data):
    with socket.create_connection((HOST, port), TIMEOUT_SECONDS) as connection:
        connection.sendall(data)
        return b"".join(iter(lambda: connection.recv(REPLY_BYTES), b""))


def http_post(port, path, raw, fields=b""):
    return request(port, b"POST %b HTTP/1.0\r\n%bContent-Length: %d\r\n\r\n%b" % (path, fields, len(raw), raw))


def spamc(port, raw, verb=b"CHECK"):
    reply = request(port, b"%b SPAMC/1.5\r\nContent-length: %d\r\n\r\n%b" % (verb, len(raw), raw))
    assert reply.startswith(b"SPAMD/1.1 0 EX_OK"), reply[:200]


def milter_packets(raw):
    head, blank, body = raw.partition(b"\r\n\r\n")
    return MAIL + content(re.sub(rb"\r\n(?=[ \t])", b"", head) + blank + body) + END


def milter(port, packets):
    with milter_client(port) as client:
        client.send(packets)
        assert "X-Spam-Verdict" in client.added()


def smtp(port, raw, recipient=b"to@example.test"):
    """With pipelining, as between two MTAs. `raw` ends with CRLF."""
    dialogue = (
        (b"", b"220"),
        (b"EHLO client.example.test\r\n", b"250"),
        (b"MAIL FROM:<from@example.test> BODY=8BITMIME\r\nRCPT TO:<%b>\r\nDATA\r\n" % recipient, b"250 250 354"),
        ((b"\n" + raw).replace(b"\n.", b"\n..")[1:] + b".\r\nQUIT\r\n", b"250 221"),
    )
    with socket.create_connection((HOST, port), TIMEOUT_SECONDS) as connection, connection.makefile("rb") as replies:
        for data, codes in dialogue:
            connection.sendall(data)
            for code in codes.split():
                while (line := replies.readline())[3:4] == b"-":
                    pass
                assert line.startswith(code), line
