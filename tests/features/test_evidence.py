import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.features.domains import Sites, build_site_table, url_host
from spamd.features.evidence import find_evidence
from spamd.features.signs import SIGNS
from spamd.features.words import read_words
from spamd.mail.headers import Address
from spamd.mail.html import Link
from spamd.mail.message import Message, parse
from tests.support.mail import make_message

RANKED = ["www.paypal.com", "google.com", "bit.ly", "gmail.com", "anyone.github.io", "www.bigshop.co.uk", "amazon.de"]
SITES = Sites(build_site_table((host, 1000) for host in RANKED))
SHOP = "Bigshop <orders@mail.bigshop.co.uk>"
STANDING = {name for name, sign in SIGNS.items() if sign.role == "standing"}


def signs(sender="Jo Bloggs <jo.bloggs@gmail.com>", html="Hello", subject="A note", **fields):
    message = parse(make_message(html, subject, sender, **{"Content_Type": "text/html; charset=utf-8"} | fields))
    return set(find_evidence(message, read_words(message), SITES))


def link(url, text="Open"):
    return f'<a href="{url}">{text}</a> '


def test_a_free_mailbox_or_an_unknown_domain_is_no_sign():
    assert signs() == signs("Jo Bloggs <jo@bloggs-joinery.de>") == set()


def test_a_coherent_established_sender_has_standing():
    assert signs(SHOP, "Your Bigshop order " + link("https://www.bigshop.co.uk/o/1")) == STANDING


def test_a_famous_from_alone_has_no_standing():
    assert signs(SHOP, "Cheap pills") == {"SENDER_UNSUPPORTED"}


@pytest.mark.parametrize(
    ("sender", "url"),
    [
        ("Google <a@google.com>", "https://www.google.com/url?q=https://evil.example.net/"),
        ("Google <a@google.com>", "https://sites.google.com/view/x"),
        ("Bit <a@bit.ly>", "https://bit.ly/x"),
        ("Anyone <a@anyone.github.io>", "https://anyone.github.io/"),
        ("Gmail <a@gmail.com>", "https://gmail.com/"),
        (SHOP, "https://bigshop.co.uk@evil-site.net/"),
        (SHOP, "https://evil-site.net\\@bigshop.co.uk/"),
    ],
)
def test_redirectors_and_shared_hosts_lend_no_standing(sender, url):
    assert not signs(sender, link(url)) & STANDING


@pytest.mark.parametrize(
    ("sign", "arguments"),
    [
        ("BRAND_CLAIMED", {"sender": "PayPal Service <a@unrelated.net>"}),
        ("BRAND_CLAIMED", {"sender": "PаyPaI <a@gmail.com>"}),
        ("BRAND_CLAIMED", {"sender": "Norton Billing Team #4471 <a@gmail.com>"}),
        ("NAME_OTHER_DOMAIN", {"sender": '"it@bigshop.co.uk" <a@unrelated.net>'}),
        ("LOOKALIKE_DOMAIN", {"sender": "a@paypa1.com"}),
        ("LOOKALIKE_DOMAIN", {"sender": "a@xn--pypal-4ve.com"}),
        ("LOOKALIKE_DOMAIN", {"html": link("https://paypal.com.unrelated.net/")}),
        ("BRAND_IN_TEXT", {"html": link("https://unrelated.net/") + "<p>© 2026 PayPal"}),
        ("BRAND_LINKS_AWAY", {"sender": "PayPal <a@paypal.com>", "html": link("https://x.github.io/")}),
        ("LINK_TEXT_MISLEADS", {"html": link("https://unrelated.net/", "https://www.paypal.com/")}),
        ("LINK_TO_IP_ADDRESS", {"html": link("http://0xC0000207/")}),
        ("IMAGE_ONLY", {"html": link("https://unrelated.net/", "<img src=x>")}),
        ("PICTURE_LURE", {"html": link("https://bit.ly/x", "<img src=x>")}),
        ("FALSE_REPLY", {"subject": "RE: your order"}),
        ("NOTHING_AGREES", {"sender": "PayPal <a@unrelated.net>", "html": link("https://elsewhere.net/")}),
        ("DISGUISED_SPELLING", {"sender": "S\u200be\u200br\u200bvice <a@unrelated.net>"}),
        ("LOOKALIKE_DOMAIN", {"html": link("https://paypal-login.github.io/")}),
        ("RISKY_ATTACHMENT", {"Content_Disposition": 'attachment; filename="invoice.pdf.EXE"'}),
        ("HIDDEN_TEXT", {"html": "Hi<p hidden>" + "filler " * 200}),
        ("DISGUISED_SPELLING", {"html": "Yоur аccount is lоcked"}),
        ("REPLY_TO_FREE_MAILBOX", {"Reply_To": "other@yahoo.co.uk"}),
        ("SENDER_RANDOM", {"sender": "a@xkqzvbtrw.net"}),
        ("SENDER_CHEAP_SUFFIX", {"sender": "a@offers.top"}),
        ("RECIPIENTS_HIDDEN", {"To": "undisclosed-recipients:;"}),
        ("ADDRESSED_BY_MAILBOX", {"html": "Dear you@example.org, hello"}),
    ],
)
def test_signs(sign, arguments):
    assert sign in signs(**arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        {"sender": "Amazon.de <order@amazon.de>"},
        {"sender": "Bloggs Joinery via PayPal <service@paypal.com>"},
        {"sender": "Tom Norton <tn1984@gmail.com>"},
        {"sender": "Ing. Petr Novak <novak@norton-plumbing.cz>"},
        {"sender": "Apple Tree Nursery <office@unrelated.net>", "html": link("https://outlook.unrelated.org/")},
        {"html": "Sale!<p hidden>Preview" + "&zwnj;&nbsp;&#847; " * 900},
        {"sender": "Jo at Adobe <jo@gmail.com>"},
        {"html": link("https://x.list-manage.com/track", "https://www.paypal.com/")},
        {"html": link("https://netflix.github.io/")},
        {"sender": "Microsoft Outlook <MicrosoftExchange329e71ec88ae4615bbc36ab6ce41109e@unrelated.net>"},
        {"sender": "Microsoft Outlook <postmaster@college.onmicrosoft.com>"},
        {"sender": "Crédit Agricole <info@ca-region.fr>"},
        {"sender": "Cash App <cash@square.com>"},
        {"html": link("https://drive.google.com/x", "<img src=x>clip.mov")},
        {"html": "Yes!<br>Jo Bloggs, joiner" + link("https://bit.ly/x", "<img src=x>")},
        {"subject": "My Amazon parcel", "html": "It came!"},
    ],
)
def test_honest_look_alikes_of_deception(arguments):
    assert not [name for name in signs(**arguments) if SIGNS[name].role == "deception"]


def test_a_reply_that_names_or_quotes_its_original_is_no_sign():
    assert signs(subject="Re: lunch", In_Reply_To="<a@example.org>") == set()
    assert signs(subject="Re: lunch", html="Yes<br>&gt; Lunch?") == set()


@pytest.mark.parametrize(
    ("name", "domain", "text"),
    [
        ("Pension Office", "letters.gov.uk", "Hello"),
        ("The Friends of River Wey", "frwtrust.org", "Hello"),
        ("KB Components", "kb-online.com", "Hello"),
        ("Jo Bloggs", "tulipfarm.org", "News from the Tulip Farm"),
    ],
)
def test_a_name_need_not_spell_out_the_domain(name, domain, text):
    assert "NAME_UNRELATED" in signs(f"{name} <info@elsewhere.net>", text)
    assert "NAME_UNRELATED" not in signs(f"{name} <info@{domain}>", text)


def test_a_brands_other_name_is_not_unrelated():
    assert "NAME_UNRELATED" not in signs("Prime Video <info@amazon.de>")


def test_list_mail_is_judged_on_its_author():
    listed = {"List_Post": "<mailto:talk@lists.bigshop.co.uk>"}
    assert signs(Reply_To="talk@lists.bigshop.co.uk", **listed) == set()
    assert signs("Joanna via Talk <talk@lists.bigshop.co.uk>", Reply_To="joanna@gmail.com", **listed) == set()
    assert "BRAND_CLAIMED" in signs("PayPal via Talk <talk@lists.bigshop.co.uk>", Reply_To="a@b.net", **listed)


def test_a_bare_forward_is_judged_on_the_original_sender():
    forward = "---------- Forwarded message ---------<br>From: {}<br>Subject: Order<br>Bigshop " + link(
        "https://bigshop.co.uk"
    )
    assert signs(html=forward.format("Bigshop &lt;a@bigshop.co.uk&gt;"), subject="Fwd: Order") == STANDING
    assert "BRAND_CLAIMED" in signs(html=forward.format("PayPal &lt;a@b.net&gt;"), subject="Fwd: Order")


hosts = st.lists(st.sampled_from(["xn--", "a", "-", ".", "com", "é", "1", "[", "]", "@", ":", "paypal", "9" * 70])).map(
    "".join
)


@given(hosts, hosts, st.text())
def test_any_address_or_link_is_survived(sender, host, text):
    links = [
        Link(f"http://{host}", f"www.{sender}"),
        Link(f"mailto:a@{host}", text),
        Link(f"http://a.b/?u=http://{host}"),
    ]
    message = Message(subject=text, sender=Address(text, f"a@{sender}"), reply_to=Address("", host), links=links)
    assert set(find_evidence(message, read_words(message), SITES)) <= set(SIGNS)
    assert "@" not in url_host(f"http://{host}")
