from email.message import EmailMessage
from email.policy import SMTP

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spamd.imap.connection import connect
from spamd.imap.download import download
from spamd.imap.summaries import summarise
from spamd.mail.message import GTUBE, parse
from spamd.scanner import Scanner
from tests.imap.helpers import Home, scoring, with_attachment
from tests.support.dns import domain_records, private_dns, sign
from tests.support.mail import HAM


def test_a_large_attachment_is_skipped_and_the_score_is_that_of_the_whole(watched, mailbox, model):
    watched.model = model
    mails = [with_attachment(HAM, 3_000_000, after) for after in ("Cheap pills, click now", GTUBE)]
    mailbox.client.multiappend("INBOX", mails)
    watched.once()
    assert mailbox.bytes_served() < 50_000
    assert mailbox.messages("Junk") == mails[1:]
    for raw, outcome in zip(mails, watched.outcomes, strict=True):
        assert outcome.decision.verdict == Scanner(watched.config, model).scan(parse(raw))
        assert (outcome.message.attachments, outcome.envelope.whole) == (["Pläne.pdf"], False)


def leaf(kind, filename, encoding, text):
    part = EmailMessage(SMTP)
    part.set_content(text.encode(), *kind.split("/"), cte=encoding, filename=filename)
    return part


def container(subtype, children):
    part = EmailMessage(SMTP)
    if subtype == "message":
        children[0]["Subject"] = "Forwarded"
        part.set_content(children[0])
    else:
        part["Content-Type"] = f"multipart/{subtype}"
        part.set_payload(children)
    return part


trees = st.recursive(
    st.builds(
        leaf,
        st.sampled_from(["text/plain", "text/html", "text/calendar", "image/png", "application/octet-stream"]),
        st.sampled_from([None, "a.pdf", "page.html", "Grüße.txt"]),
        st.sampled_from(["base64", "quoted-printable"]),
        st.sampled_from(["", "Hello there", "<a href='http://example.org/'>Grüße</a>\n", "--\nA signature"]),
    ),
    lambda parts: st.builds(
        container,
        st.sampled_from(["mixed", "alternative", "related", "message"]),
        st.lists(parts, min_size=1, max_size=3),
    ),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def read_back(dovecot, tmp_path_factory):
    """What the scanner gets of a message that counts as large."""
    mailbox = dovecot.new_mailbox()
    account = Home(tmp_path_factory.mktemp("home")).configure(mailbox.account()).config.imap[0]

    def read(raw):
        mailbox.deliver(raw)
        connection.open("INBOX")
        (summary,) = summarise(connection, connection.search(newest=1))
        return next(download(connection, [summary._replace(size=10**9)]))

    with connect(account) as connection:
        yield read


@settings(max_examples=120)
@given(trees)
def test_any_structure_reads_as_it_does_whole(read_back, tree):
    raw = b"From: someone@example.org\r\n" + tree.as_bytes()
    assert read_back(raw).message == parse(raw)


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw.replace(b"--cut--\r\n", b""),
        lambda raw: raw.replace(b"boundary=cut", b"boundary=other"),
        lambda raw: raw.replace(b"; boundary=cut", b""),
        lambda raw: raw.replace(b"--cut\r\n\r\n", b"Preamble\r\n--cut\r\n\r\n"),
        lambda raw: raw.replace(b"--cut--", b"--cut\r\nContent-Type: image/png\r\n\r\nx\r\n" * 400 + b"--cut--"),
        lambda raw: raw + b"An epilogue\r\n",
    ],
)
def test_a_doubtful_structure_reads_as_it_does_whole(read_back, damage):
    raw = damage(with_attachment(HAM, 300, "Text after"))
    assert read_back(raw).message == parse(raw)


def test_a_line_that_starts_like_the_boundary_hides_no_text(read_back):
    text = read_back(with_attachment(HAM, 300, "Text after").replace(b"Hi all,", b"--cutlery")).message.text
    assert "Thanks for coming" in text
    assert "Text after" in text


def test_a_structure_of_more_than_a_megabyte_does_not_block_the_mailbox(watched, mailbox):
    part = b'--cut\r\nContent-Type: image/png; name="%b"\r\n\r\nx\r\n' % (b"n" * 900)
    mailbox.deliver(with_attachment(scoring(30), 10).replace(b"--cut--", part * 1_200 + b"--cut--"))
    watched.once()
    assert mailbox.count("Junk") == 1


@pytest.fixture(scope="module")
def dns():
    with private_dns(domain_records("example.org")) as server:
        yield server


def reasons(outcome):
    return {reason.name: reason.points for reason in outcome.decision.verdict.reasons}


def test_a_signed_10_mb_message_from_a_strict_domain_is_not_spam(watched, mailbox, model, dns):
    watched.configure(mailbox.account(), dns=dns.settings()).model = model
    mailbox.client.multiappend(
        "INBOX", [sign(HAM, "example.org"), sign(with_attachment(HAM, 7_500_000), "example.org")]
    )
    watched.once()
    small, large = watched.outcomes
    assert (small.envelope.whole, large.envelope.whole) == (True, False)
    assert any("DKIM" in name or "DMARC" in name for name in reasons(small))
    assert not any(points > 0 for name, points in reasons(large).items() if "DKIM" in name or "DMARC" in name)
    assert (large.decision.verdict.verdict, mailbox.count("Junk")) == ("ham", 0)


@pytest.mark.parametrize(("trusted_id", "moved"), [("mx.provider.test", 1), ("mx.other.test", 0), (None, 0)])
def test_only_the_accounts_own_provider_can_report_a_forgery(watched, mailbox, dns, trusted_id, moved):
    watched.configure(mailbox.account(trusted_id=trusted_id), dns=dns.settings())
    results = "mx.provider.test; spf=fail smtp.mailfrom=example.org; dmarc=fail header.from=example.org"
    mailbox.deliver(f"Authentication-Results: {results}\r\n".encode() + scoring(4))
    watched.once()
    assert mailbox.count("Junk") == moved
