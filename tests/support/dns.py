"""A private dnsmasq that forwards nothing, and mail signed with the keys that it publishes."""

import re
import socket
from base64 import b64encode
from contextlib import contextmanager
from functools import cache

import dkim
from cryptography.hazmat.primitives.asymmetric import ed25519, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from tests.support.processes import HOST, free_port, listening, open_folder, running, wait_until

OWN_ID = "mx.example.test"
ALLOWED_CLIENT = "192.0.2.10"  # in the SPF record of `domain_records`
OTHER_CLIENT = "203.0.113.66"


@cache
def _keys(selector):
    """The private key as dkimpy takes it, and the public one as DNS has it."""
    if selector == "ed25519":
        key = ed25519.Ed25519PrivateKey.generate()
        return b64encode(key.private_bytes_raw()), key.public_key().public_bytes_raw()
    key = rsa.generate_private_key(65537, 2048)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption())
    return private, key.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)


def key_record(selector):
    return f"v=DKIM1; k={selector}; p={b64encode(_keys(selector)[1]).decode()}"


def sign(raw, domain, key="rsa", canonical="relaxed/relaxed", selector=None, **options):
    """`raw` with a signature on top. `key` is rsa or ed25519, which are also the published selectors."""
    options.setdefault("signature_algorithm", f"{key}-sha256".encode())
    forms = canonical.encode().split(b"/")
    return (
        dkim.sign(raw, (selector or key).encode(), domain.encode(), _keys(key)[0], canonicalize=forms, **options) + raw
    )


def verifies(raw):
    """Whether dkimpy alone accepts the topmost signature that `sign` made."""
    return dkim.verify(raw, dnsfunc=lambda name, timeout: key_record(name.decode().partition(".")[0]).encode())


def txt(name, text):
    strings = ",".join(f'"{text[start : start + 255]}"' for start in range(0, len(text), 255))
    return f"txt-record={name},{strings}"


def address(name, value):
    return f"host-record={name},{value}"


def domain_records(domain, dmarc="p=reject", spf=f"ip4:{ALLOWED_CLIENT} -all"):
    """Both DKIM keys, and an SPF and a DMARC record unless they are None."""
    records = [txt(f"{key}._domainkey.{domain}", key_record(key)) for key in ("rsa", "ed25519")]
    records += [txt(domain, f"v=spf1 {spf}")] if spf else []
    return records + ([txt(f"_dmarc.{domain}", f"v=DMARC1; {dmarc}")] if dmarc else [])


def dns_settings(port, **more):
    """A `dns:` section that asks only the server at this port."""
    return {"servers": [f"{HOST}:{port}"], "own_id": OWN_ID} | more


def send_as_client(postfix, port, raw, client, sender):
    """Loopback is no real client, so name another. Postfix must allow XCLIENT, and let that client relay."""
    with postfix.connect(port) as smtp:
        smtp.ehlo()
        assert smtp.docmd("XCLIENT", f"ADDR={client}")[0] == 220
        smtp.ehlo()
        smtp.sendmail(sender, "to@example.test", raw)


class DnsServer:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port

    def settings(self, **more):
        return dns_settings(self.port, **more)

    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def queries(self):
        """The names asked for so far."""
        return re.findall(r"query\[\w+\] (\S+) from", self.log())


@contextmanager
def private_dns(records=(), ttl=300):
    """`records` are lines of dnsmasq's configuration. No other name exists."""
    with open_folder() as folder:
        port = free_port()
        options = [f"port={port}", f"listen-address={HOST}", "bind-interfaces", "no-resolv", "no-hosts", "local=/#/"]
        options += [f"local-ttl={ttl}", "log-queries", "log-facility=-", "pid-file="]
        (folder / "dnsmasq.conf").write_text("".join(f"{line}\n" for line in (*options, *records)))
        with running(
            ["dnsmasq", "--keep-in-foreground", f"--conf-file={folder}/dnsmasq.conf"], folder / "log"
        ) as process:
            server = DnsServer(folder, port)
            wait_until(lambda: listening(port) or process.poll() is not None, explain=server.log)
            assert process.poll() is None, server.log()
            yield server


@contextmanager
def silent_dns():
    """The port of a server that takes queries and never answers."""
    with socket.socket(type=socket.SOCK_DGRAM) as server:
        server.bind((HOST, 0))
        yield server.getsockname()[1]
