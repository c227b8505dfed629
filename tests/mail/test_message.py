import base64
import sys

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.mail.compose import compose
from spamd.mail.headers import Address
from spamd.mail.html import Link
from spamd.mail.message import GTUBE, MAX_TEXT_CHARS, URL, Message, find_urls, parse
from spamd.mail.text import KEPT_RULE_CHARS, MIN_RULE_CHARS, tidy
from tests.mail import hostile
from tests.support.mail import HAM, SPAM, make_message

HTML = "Content-Type: text/html\n\n"
BASE64 = "Content-Transfer-Encoding: base64\n\n"
SECRET = base64.b64encode(b"the visible text").decode()


def multipart(*parts, kind="mixed", boundary="b"):
    body = "".join(f"--{boundary}\n{part}\n" for part in parts)
    return f"Content-Type: multipart/{kind}; boundary={boundary}\n\n{body}--{boundary}--\n"


def shown(html):
    return parse((HTML + html).encode()).text


@pytest.mark.parametrize(
    ("field", "subject"),
    [
        (b"=?utf-8?q?caf=C3?=\r\n =?utf-8?b?qSBhdSBsYWl0?=", "café au lait"),
        (b"Re:=?iso-8859-1?Q?Gr=FC=DFe?=!", "Re:Grüße!"),
        (b"=?gb2312?B?xOO6w+lG?=", "你好镕"),
        ("Привет, 世界".encode(), "Привет, 世界"),
        (b"=?x-unknown?q?plain?=", "plain"),
        (b"=?utf-8?b?Y?=", "=?utf-8?b?Y?="),
        (b"=?utf-8?b?Y?= =?utf-8?q?still_read?=", "=?utf-8?b?Y?= still read"),
        (b"=?utf-7?q?a+2AA-b?=", "a?b"),
        (b"\r\n " * 5000 + b"late", "late"),
        (b"\r\n one\r\n\ttwo", "one two"),
        ("fr\u200bee".encode(), "free"),
    ],
)
def test_subjects(field, subject):
    assert parse(b"sUbJeCt: " + field + b"\r\n\r\nbody").subject == subject


def test_raw_8_bit_headers_take_the_bodys_charset():
    raw = "From: Иван <i@example.org>\nSubject: Счёт\nContent-Type: text/plain; charset=koi8-r\n\nТекст".encode(
        "koi8-r"
    )
    message = parse(raw)
    assert (message.sender.name, message.subject, message.text) == ("Иван", "Счёт", "Текст")


@pytest.mark.parametrize(
    ("field", "address"),
    [
        ('"Doe, Jo" <Jo@Example.ORG>', Address("Doe, Jo", "jo@example.org")),
        ("jo@example.org (Jo)", Address("Jo", "jo@example.org")),
        ('"<boss@bank.example>" <x@evil.example>', Address("boss@bank.example", "x@evil.example")),
        ("=?utf-8?q?=3Cboss=40bank.example=3E?= <x@evil.example>", Address("boss@bank.example", "x@evil.example")),
        ("a@", Address("a@", "")),
    ],
)
def test_senders(field, address):
    assert parse(make_message(sender=field)).sender == address


@pytest.mark.parametrize(
    ("charset", "codec", "text"),
    [
        ("shift_jis", "cp932", "お支払い方法①"),
        ("iso-2022-jp", "iso-2022-jp", "こんにちは"),
        ("utf-16", "utf-16", "Grüße"),
        ("utf-7", "utf-7", "Grüße"),
        ("us-ascii", "utf-8", "Grüße"),
        ("punycode", "utf-8", "Grüße"),
        ("no-such-charset", "cp1251", "Здравствуйте, это ваш счёт за январь"),
    ],
)
def test_charsets(charset, codec, text):
    head = f"Content-Type: text/plain; charset={charset}\n{BASE64}"
    assert parse(head.encode() + base64.encodebytes(text.encode(codec))).text == text


def test_quoted_printable_keeps_raw_8_bit_text():
    head = "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: Quoted-Printable\n\n"
    assert parse(f"{head}soft=\r\nly 发票 =C3=A9".encode()).text == "softly 发票 é"


@pytest.mark.parametrize("raw", [HAM, SPAM])
def test_line_ends_an_mbox_line_and_delivery_headers_change_nothing(raw):
    delivered = b"From a@example.org Mon Jan  4 09:00:00 2027\nReturn-Path: <a@b.c>\nX-Spam-Flag: YES\n"
    assert parse(delivered + raw.replace(b"\r\n", b"\n") + b"\n") == parse(raw)


@pytest.mark.parametrize("order", [1, -1])
def test_a_decoy_plain_part_does_not_stand_in_for_the_html(order):
    parts = ["\ninnocent words", HTML + "<p>shown</p>"][::order]
    assert parse(multipart(*parts, kind="alternative").encode()).text == "shown"


@pytest.mark.parametrize("encoded", [False, True])
def test_attached_messages_are_read(encoded):
    inner = "Subject: inner subject\n\ninner text"
    part = BASE64 + base64.b64encode(inner.encode()).decode() if encoded else "\n" + inner
    text = parse(multipart("\nsee below", "Content-Type: message/rfc822\n" + part).encode()).text
    assert text.startswith("see below") and text.endswith("inner text")


@pytest.mark.parametrize(
    "hidden",
    [
        '<div style="DISPLAY : none">{}</div>',
        '<span style="font-size:0px">{}</span>',
        '<span style="font-size:1px"><b>{}</b></span>',
        '<p style="opacity:0">{}</p>',
        '<p style="visibility:hidden">{}</p>',
        '<p style="max-height:0;overflow:hidden">{}</p>',
        '<p style="display:/**/none">{}</p>',
        '<p style="color:transparent">{}</p>',
        '<font color="#FFFFFF">{}</font>',
        '<p style="color:#fefefe01">{}</p>',
        '<p style="display:none!important;display:block">{}</p>',
        '<p style="position:absolute;left:-9999px">{}</p>',
        '<div hidden><p style="display:none"><b style="font-size:0">{}</b></p></div>',
        "<p hidden>{}</p>",
        '<style>.x {{ display: none }}</style><p class="x">{}</p>',
        "<!-- {} -->",
        "<title>{}</title>",
        "<script>{}</script>",
    ],
)
def test_hidden_html_is_not_text(hidden):
    assert shown("<p>seen</p>" + hidden.format("harmless filler " * 20)) == "seen"


@pytest.mark.parametrize(
    "visible",
    [
        '<td style="font-size:0"><div style="font-size:14px">{}</div></td>',
        '<div style="display:none;display:block">{}</div>',
        '<div style="display:block !important;display:none">{}</div>',
        '<div style="dis play:none;dis/**/play:none">{}</div>',
        "<div style=\"font-family:';display:none;'\">{}</div>",
        '<div style="font-size:012px;opacity:01;left:-9999px">{}</div>',
        '<div style="visibility:hidden"><p style="visibility:visible">{}</p></div>',
        '<div style="color:transparent"><p style="color:black">{}</p></div>',
        '<p hidden style="display:block">{}</p>',
        '<style>.x {{ display:none }} .x {{ display:block }}</style><p class="x">{}</p>',
        '<div style="background:#003"><p style="color:#fff">{}</p></div>',
        '<p style="opacity:0.9;line-height:0;font-size:0.9em">{}</p>',
        '<style>@media (max-width:400px) {{ .x {{ display:none }} }}</style><p class="x">{}</p>',
    ],
)
def test_visible_html_is_text(visible):
    assert shown("<table><tr>" + visible.format("word " * 40)) == ("word " * 40).strip()


def test_blocks_part_words_and_inline_tags_do_not():
    assert shown("<h1>one</h1>t<b>w</b><!-- x -->o<br>three<table><tr><td>a</td><td>b</td></table>c").split() == [
        *("one", "two", "three", "a", "b", "c")
    ]


def test_links_and_attachments():
    html = HTML + '<a href="https://a.example/?x=1&amp;y">Pay</a> https://b.example/z.'
    message = parse(multipart(html, "Content-Type: image/png; name*=utf-8''b%C3%A4r.png\n\nxx").encode())
    assert message.links == [Link("https://a.example/?x=1&y", "Pay"), Link("https://b.example/z")]
    assert (message.attachments, message.images) == (["bär.png"], 1)


@given(st.lists(st.sampled_from(["http", "HTTPS", "ftp", "://", "a", " ", ")"])).map("".join))
def test_every_url_is_found(text):
    assert [url.span() for url in find_urls(text)] == [url.span() for url in URL.finditer(text)]


def test_every_kind_of_blank_is_squeezed():
    for blank in filter(str.isspace, map(chr, range(sys.maxunicode + 1))):
        assert tidy(f"a{blank} {blank}b", 10)[0] in ("a b", "a\nb")


@pytest.mark.parametrize("offset", range(10))
def test_the_shortest_rule_is_cut_wherever_it_starts(offset):
    assert tidy("a" * offset + "-" * MIN_RULE_CHARS + "b", 300)[0] == "a" * offset + "-" * KEPT_RULE_CHARS + "b"


def nested(depth):
    opening = "".join(f"Content-Type: multipart/mixed; boundary=n{level}x\n\n--n{level}x\n" for level in range(depth))
    return opening + BASE64 + SECRET


@pytest.mark.parametrize(
    "raw",
    [
        BASE64 + SECRET[:8] + "!*" + SECRET[8:],
        BASE64 + "the visible text is not encoded at all",
        multipart(" bad header\n\nx", BASE64 + SECRET),
        multipart(BASE64 + "!!!A", BASE64 + SECRET),
        multipart("\nfirst\n--b--not the end\n\nthe visible text"),
        "Content-Type: multipart/mixed; boundary=absent\n\nthe visible text",
        "Content-Type: multipart/mixed\n\n--b\n" + BASE64 + SECRET,
        "Subject: x\n\n" + multipart(BASE64 + SECRET),
        nested(1000),
        multipart(*[""] * 30_000, BASE64 + SECRET),
    ],
    ids=range(10),
)
def test_damage_is_evidence_and_hides_nothing(raw):
    message = parse(raw.encode())
    assert message.damaged
    assert "the visible text" in message.text


@pytest.mark.parametrize(
    "build",
    [
        lambda: "\n" + " \n" * 2_000_000 + "the visible text",
        lambda: "\n" + "\u200b\u00a0" * 500_000 + "the visible text",
        lambda: "\n" + ".\n" * 50_000 + "the visible text",
        lambda: HTML + "<!--" + "x" * 3_000_000 + "-->the visible text",
        lambda: HTML + "<style>" + "a{}" * 1_000_000 + "</style>the visible text",
        lambda: HTML + "&nbsp;" * 200_000 + "the visible text",
        lambda: HTML + "<div>" * 200_000 + "the visible text",
        lambda: HTML + '<a href="http://a.example"></a>' * 100_000 + "the visible text",
        lambda: HTML + "<p>" + "".join(f"<b x={n}>" for n in range(3000)) + "<p> " * 3000 + "the visible text",
        lambda: HTML + '<i style="display:none">' + "filler " * 20_000 + "</i>the visible text",
        lambda: HTML + '<i style="display:none">' + "filler " * 200_000 + "</i>the visible text",
        lambda: multipart(*["\n"] * 10_000, "\nthe visible text"),
        lambda: multipart(*[HTML + "<p>"] * 10_000, "\nthe visible text"),
        lambda: multipart("Content-Disposition: attachment\n\n" + "log line\n" * 100_000, "\nthe visible text"),
        lambda: "X-Pad: " + "x" * 3_000_000 + "\n" + "X: y\n" * 200_000 + BASE64 + SECRET,
        lambda: "Subject: a\nstray line\n" + BASE64 + SECRET,
        lambda: "\n" + "\0" * 100_000 + "the visi\0ble text",
    ],
)
def test_padding_does_not_push_the_text_out(build):
    assert "the visible text" in parse(build().encode()).text[:200]


@pytest.mark.parametrize("name", hostile.CASES)
def test_hostile_mail_is_read(name):
    assert hostile.VISIBLE in parse(hostile.build(name, 200_000)).text


@pytest.mark.parametrize(
    "raw",
    [
        f"Content-Transfer-Encoding: (comment) BASE64\n\n{SECRET}",
        BASE64 + " ".join(SECRET) + "!",
        BASE64 + "".join(base64.b64encode(bytes([byte])).decode() for byte in b"the visible text"),
        "Content-Type: (comment) text/html\n\nthe visible text",
        "Content-Type: nonsense/type\n\nthe visible text",
        HTML + "<frameset>the visible text",
        f"Content-Type: multipart/mixed; boundary*0=b\n\n--b\n{BASE64}{SECRET}\n--b--\n--\n",
        f'Content-Type: multipart/mixed; x="; boundary=a"; boundary=b\n\n--b\n{BASE64}{SECRET}\n--b--\n--a\n\ndecoy',
        multipart(multipart(BASE64 + SECRET, boundary="b2")),
    ],
    ids=range(9),
)
def test_odd_declarations_hide_nothing(raw):
    assert parse(raw.encode()).text.startswith("the visible text")


def test_a_long_name_does_not_push_the_senders_address_out():
    assert parse(make_message(sender="x " * 50_000 + "<a@example.org>")).sender.address == "a@example.org"


def test_a_large_newsletter_is_not_damaged():
    picture = f'<img src="data:image/png;base64,{base64.encodebytes(bytes(range(256)) * 9000).decode()}">'
    message = parse((HTML + picture + "<table>" + "<tr><td><b>An item</b> for you</td></tr>" * 2000).encode())
    assert not message.damaged
    assert message.text.startswith("An item for you\nAn item")


def test_a_link_with_no_target_can_be_composed():
    assert parse(compose(parse((HTML + "<a href></a>words").encode()))).text == "words"


def test_text_is_bounded_but_gtube_is_found_anywhere():
    message = parse(make_message("many different words here " * 50_000 + GTUBE))
    assert len(message.text) <= MAX_TEXT_CHARS
    assert message.gtube
    assert parse(multipart("\n" + GTUBE, HTML + "shown", kind="alternative").encode()).gtube


@pytest.mark.parametrize("raw", [HAM, SPAM, make_message("Ünï\n发票", "Grüße", '"Jö, \\"x\\"" <j@example.org>')])
def test_a_composed_message_reads_back_the_same(raw):
    assert parse(compose(parse(raw))) == parse(raw)


FRAGMENTS = [
    *(
        b"\n",
        b"\r\n",
        b"\r",
        b" ",
        b"\0",
        b"\xff",
        b"--b\n",
        b"--b--",
        b"=?utf-8?b?",
        b"=?",
        b"?=",
        b"<",
        b">",
        b'"',
        b"@",
    ),
    *(b"From: ", b"Subject: ", b"To: ", b"Reply-To: ", b"List-Post: ", b"Fwd: ", b"; charset=", b"utf-7", b"+2AA-"),
    *(b"Content-Type: multipart/alternative; boundary=b\n", b"Content-Type: message/rfc822\n", HTML.encode()),
    *(
        BASE64.encode(),
        b"<a href=",
        b"http://",
        b"xn--",
        b"<table>",
        b"<style>.a{display:none}",
        b"<frameset>",
        b"<svg>",
    ),
]
mail_like = st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=6), max_size=40).map(b"".join)


@given(mail_like)
def test_any_bytes_parse_to_text_that_can_be_stored(raw):
    message = parse(raw)
    assert len(message.text) <= MAX_TEXT_CHARS
    assert msgspec.json.decode(msgspec.json.encode(message), type=Message) == message


def test_a_semicolon_does_not_hide_a_files_extension():
    assert parse(b'Content-Disposition: attachment; filename="a.pdf;b.exe"\n\nx').attachments == ["a.pdf,b.exe"]
