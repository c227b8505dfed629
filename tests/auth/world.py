"""The domains that the tests' DNS server knows, and mail from them."""

import msgspec

from spamd.auth.checker import Checker
from spamd.config.dns import Dns
from spamd.envelope import Envelope
from spamd.mail.message import parse
from tests.support.dns import ALLOWED_CLIENT, OTHER_CLIENT, address, domain_records, txt
from tests.support.mail import make_message

SHOP = "example.com"  # p=reject
LIST_CLIENT = "198.51.100.7"
LIST_SENDER = "garden-bounces@lists.example.net"
NINE_INCLUDES = " ".join(["include:nobody.example"] * 9)

RECORDS = [
    *domain_records(SHOP),
    *domain_records("example.org"),
    *domain_records("lists.example.net", None, f"ip4:{LIST_CLIENT} -all"),
    *domain_records("forger.example", None, f"ip4:{OTHER_CLIENT} -all"),
    *domain_records("careful.example", "p=quarantine; sp=none"),
    *domain_records("strict.example", "p=reject; adkim=s; aspf=s"),
    *domain_records("mail.strict.example", None),
    *domain_records("trying.example", "p=reject; pct=10"),
    *domain_records("open.example", None),
    txt(f"revoked._domainkey.{SHOP}", "v=DKIM1; p="),
    txt(f"garbled._domainkey.{SHOP}", "v=DKIM1; p=AAAA"),
    txt("nobody.example", "v=spf1 -all"),
    txt("nested.example", "v=spf1 include:nobody.example include:example.com ~all"),
    txt("hosts.example", "v=spf1 mx ip6:2001:db8::/32 -all"),
    "mx-host=hosts.example,in.hosts.example",
    address("in.hosts.example", ALLOWED_CLIENT),
    txt("macro.example", "v=spf1 exists:%{l}.users.macro.example -all"),
    address("ann.users.macro.example", "127.0.0.2"),
    txt("loop.example", "v=spf1 include:loop.example -all"),
    txt("endless.example", "v=spf1 " + " ".join(f"a:{number}.endless.example" for number in range(39)) + " -all"),
    *domain_records("long.example", spf=f"{NINE_INCLUDES} include:nobody.example include:example.com -all"),
    "server=/down.example/#",  # there is no upstream server, so dnsmasq refuses
    f"server=/down._domainkey.{SHOP}/#",
    address("2.0.0.127.clients.example", "127.0.0.2"),
    address("66.113.0.203.clients.example", "127.0.0.2"),
    address("66.113.0.203.clients.example", "127.0.0.5"),
    address("10.2.0.192.clients.example", "127.0.0.99"),
    address("1.0.0.0." + "0." * 20 + "8.b.d.0.1.0.0.2.clients.example", "127.0.0.2"),
    address("test.links.example", "127.0.0.2"),
    address("bad.example.links.example", "127.0.0.10"),
    address("worse.example.links.example", "127.0.0.4"),
    "address=/public.refusing.example/127.255.255.254",
    "address=/blocked.refusing.example/127.0.0.1",
    "address=/excessive.refusing.example/127.0.0.255",
    "address=/parked.refusing.example/192.0.2.2",
    "address=/closed.example/127.0.0.2",
]

RECEIPT_TEXT = """\
Hello Ann,

Thank you for your order.  We have received your payment of 24.90 EUR for two packets of seed and a trowel.
The parcel leaves us tomorrow. Your receipt is at https://www.example.com/orders/4711

Example Garden Shop"""


def receipt(domain=SHOP, **fields):
    return make_message(RECEIPT_TEXT, "Your receipt for order 4711", f"Example <orders@{domain}>", **fields)


def through_a_list(raw):
    fields = b"List-Id: Gardening <garden.lists.example.net>\r\nList-Post: <mailto:garden@lists.example.net>\r\n"
    footer = b"_" * 47 + b"\r\ngarden mailing list\r\ngarden@lists.example.net\r\n"
    return fields + raw.replace(b"\nSubject: ", b"\nSubject: [garden] ") + footer


def make_checker(settings):
    return Checker(msgspec.convert(settings, Dns))


def at_smtp(client=OTHER_CLIENT, sender=f"orders@{SHOP}", **more):
    return Envelope("milter", client_address=client, sender=sender, **{"helo": "client.example.test"} | more)


def check(checker, raw, envelope=None):
    """Without an envelope the message is a stored copy."""
    return checker.check_blocking(raw, parse(raw), envelope or Envelope("imap"))


def points(authentication):
    return {reason.name: reason.points for reason in authentication.reasons}
