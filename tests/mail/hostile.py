"""Awkward messages of any size, for the tests and benchmarks.hostile_mail. A reader of each would see VISIBLE."""

import base64

VISIBLE = "the visible text"
ENCODED = f"Content-Transfer-Encoding: base64\n\n{base64.b64encode(VISIBLE.encode()).decode()}\n"
QUOTED_PRINTABLE = "Content-Transfer-Encoding: quoted-printable\n\n"
HTML = "Content-Type: text/html; charset=utf-8\n\n"
MIXED = "Content-Type: multipart/mixed; boundary=b\n\n"
LAST_PART = f"\n--b\n{ENCODED}--b--\n"
BODY = f"\n\n{VISIBLE}"
UNCLOSED = "".join(f"<b x={number}>" for number in range(1500))
SELECTORS = ",".join(f".a{number}" for number in range(99))
MANY_ATTRIBUTES = " ".join(f"{letter}#" for letter in "abcdefghijklmnopqrstuvwxyz")


def charset(label):
    return f"Content-Type: text/plain; charset={label}\n\n{VISIBLE}\n"


def in_every_field(value):
    return "".join(
        f"{name}: {value}\n" for name in ("From", "To", "Reply-To", "Subject", "X-Original-From", "List-Post")
    )


# What comes first, what is repeated to fill the size, and what comes last. `#` counts up. A character is a byte.
CASES = {
    "header lines": ("", "a:\n", ENCODED),
    "repeated fields": ("", "to:\n", ENCODED),
    "folded field": ("Subject: a", "\n b", BODY),
    "long field": ("Subject: ", "x", BODY),
    "long field name": ("A: b\n", "x", ": y" + BODY),
    "stray header lines": ("A: b\n", "x\n", ENCODED),
    "escaped quotes": ("", in_every_field('"' + '\\"' * 2000), BODY),
    "angle brackets": ("", in_every_field("," + ">" * 4000), BODY),
    "unclosed encoded words": ("", in_every_field("=?a?q?" * 680), BODY),
    "encoded words": ("", in_every_field("=?a?q?=FF?==?b?q?=FF?=" * 180), BODY),
    "header lines in a part": (MIXED + "--b\n", "a:\n", ENCODED),
    "empty parts": (MIXED, "--b\n", LAST_PART),
    "blank parts": (MIXED, "--b\n\n\xc2\xa0\n", LAST_PART),
    "HTML parts": (MIXED, f"--b\n{HTML}<p>\n", LAST_PART),
    "image parts": (MIXED, "--b\nContent-Type: image/gif; name=#\n\nGIF\n", LAST_PART),
    "base64 parts": (MIXED, "--b\nContent-Transfer-Encoding: base64\n\nIA==\n", LAST_PART),
    "parts with no boundary": ("Content-Type: multipart/mixed\n\n", "--#\n\n", LAST_PART),
    "parts with repeated fields": (MIXED, "--b\n" + "to:\n" * 400 + "\n", LAST_PART),
    "parts with long parameters": (MIXED, "--b\nContent-Type: text/plain" + ";a=" * 600 + "\n\n", LAST_PART),
    "parts with no charset": (MIXED + "--b\n" + ENCODED, "--b\n\n" + "\xe4\xf6 " * 600 + "\n", ""),
    "encoding fields": (MIXED + "--b\n" * 400, "Content-Transfer-Encoding: base64\n", LAST_PART),
    "near boundaries": (MIXED + "--b\n", "--bb\n", LAST_PART),
    "nested parts": ("", "Content-Type: multipart/mixed; boundary=#x\n\n--#x\n", ENCODED),
    "nested messages": ("", "Content-Type: message/rfc822\n\n", ENCODED),
    "nested encoded messages": ("", f"Content-Type: message/rfc822\n{QUOTED_PRINTABLE}", ENCODED),
    "nested near boundaries": (
        "".join(f"Content-Type: multipart/mixed; boundary=-{level}x\n\n---{level}x\n" for level in range(19)) + BODY,
        "\n---",
        "",
    ),
    "large attachment": (MIXED + "--b\nContent-Type: application/pdf\n\n", "QUJD" * 19 + "\n", LAST_PART),
    "padded base64": ("Content-Transfer-Encoding: base64\n\n", "IA==", ENCODED.split()[-1]),
    "soft line breaks": (QUOTED_PRINTABLE, "=\n", VISIBLE),
    "blank lines": ("\n", " \n", VISIBLE),
    "NUL bytes": ("\n", "\0", VISIBLE),
    "zero-width spaces": ("\n", "\xe2\x80\x8b ", VISIBLE),
    "dotted lines": ("\n", ".\n", VISIBLE),
    "mixed rule": ("\n", "-=*~_+.:|/^", VISIBLE),
    "sparse letters": (BODY, "x" + " \n" * 3100, ""),
    "long line": (BODY + " ", "x", "\xf0\x9f\x98\x80"),
    "rare letters": (BODY, " ".join(map(chr, range(0xFB00, 0xFDFF))).encode().decode("latin-1"), ""),
    "URLs": (BODY, " http://#.example/", ""),
    "unknown charset": (charset("x-unknown"), "\xe4\xf6", ""),
    "undefined bytes": (charset("windows-1252"), "\x81", ""),
    "bad UTF-7": (charset("utf-7"), "+2AA-\xff", ""),
    "bad ISO-2022-JP": (charset("iso-2022-jp"), "\x1b$", ""),
    "deep HTML": (HTML, "<div>", VISIBLE),
    "deep lists": (HTML, "<ul><li></p>", VISIBLE),
    "deep tables": (HTML, "<table><td>", VISIBLE),
    "stray end tags": (HTML + "<span>" * 2000, "</x>", VISIBLE),
    "unclosed formatting": (HTML + "<p>" + UNCLOSED, "<p> ", VISIBLE),
    "reopened formatting": (MIXED, f"--b\n{HTML}<p>{UNCLOSED.partition('<b x=200>')[0]}{'<p> ' * 330}\n", LAST_PART),
    "attributes": (HTML + "<p ", "a# ", ">" + VISIBLE),
    "attributes among brackets": (HTML + VISIBLE + "<p ", 'a#="><" ', ">"),
    "attributes in many parts": (MIXED, f"--b\n{HTML}<p {' '.join(map('{:x}'.format, range(4000)))}>\n", LAST_PART),
    "body attributes": (HTML, f"<body {MANY_ATTRIBUTES}>", VISIBLE),
    "distinct attributes": (HTML, f"<br {MANY_ATTRIBUTES}>", VISIBLE),
    "overlapping tags": (HTML + VISIBLE, "<a " * 19 + f"x={'y' * 1999} " * 19 + ">", ""),
    "unclosed tags": (HTML + VISIBLE, "<a", ""),
    "options": (HTML + "<select>", "<option selected>", "</select>" + VISIBLE),
    "links": (HTML, '<a href="http://#.example"></a>', VISIBLE),
    "links that show a host": (HTML + VISIBLE, f"<a href=http://#.example>www.{'a' * 290} b</a>", ""),
    "links to long hosts": (HTML + VISIBLE, f"<a href=http://{'paypa1-a.' * 25}#.com>x</a>", ""),
    "nested links": (HTML + VISIBLE + "<span href=x>" * 100, " \xc3\xa9", ""),
    "comment": (HTML + "<!--", "<x>", "-->" + VISIBLE),
    "comments": (HTML, "<!---->", VISIBLE),
    "entities": (HTML, "&nbsp;", VISIBLE),
    "bad entities": (HTML + "<p>" * 5000 + VISIBLE + " &#" + "9" * 5000, "&a", ""),
    "stylesheet": (HTML + "<style>", ".a#{display:none}", "</style>" + "<p class=a1></p>" * 1900 + VISIBLE),
    "at-rules": (HTML + "<style>", "@a{b{", "</style>" + VISIBLE),
    "styles": (HTML, f'<br style="display:none;{"a#:b;" * 20}">', VISIBLE),
    "long class": (f'{HTML}<style>{SELECTORS}{{display:none}}</style><p class="', "a ", '">' + VISIBLE),
    "nested hidden text": (HTML + VISIBLE + "<div hidden>" * 1900, "filler ", ""),
    "nested tiny text": (HTML + VISIBLE + '<div style="font-size:0">' * 1900, "filler ", ""),
    "nested white text": (HTML + VISIBLE + '<div style="color:white">' * 1900, " \xc3\xa9", ""),
}  # fmt: skip


def build(name, size):
    before, unit, after = CASES[name]
    room = size - len(before) - len(after)
    if "#" in unit:
        count = room // len(unit.replace("#", "000000"))
        filling = "".join(unit.replace("#", f"{number:06x}") for number in range(count))
    else:
        filling = unit * (room // len(unit))
    return (before + filling + after).encode("latin-1")
