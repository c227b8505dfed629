"""Friends and small firms look odd in many ways, none of which is spam."""

import pytest

from spamd.config import Config
from spamd.learning.store import Store
from spamd.mail.message import parse
from spamd.scanner import Scanner
from tests.support.mail import make_message

PHOTO = {"Content_Type": "image/jpeg; name=IMG_1.jpg"}
ALL_ODD = {"To": "undisclosed-recipients:;", "Reply_To": "other@gmail.com"}
ALBUM = '<a href="https://drive.google.com/x">Holiday album</a>'
PHOTOS = '<a href="https://photos.app.goo.gl/x">álbum</a>'
HTML = "text/html; charset=utf-8"


@pytest.mark.parametrize(
    "raw",
    [
        make_message("x", "", "Mum <sunflower1957@hotmail.com>", **PHOTO, **ALL_ODD),
        make_message("Hello", "Hi", "Sam <zed42@yahoo.com>", **ALL_ODD),
        make_message("How are you? It has been a long time. Call me when you can.", "Hello", "Sam <zed42@yahoo.com>"),
        make_message("Did you get my last email?", "Hi", "Sam <zed42@yahoo.com>"),
        make_message("I sent you the money, check your account", "money", "Sam <zed42@yahoo.com>"),
        make_message(ALBUM, "Photos", "Bob <bigfish77@gmail.com>", Content_Type=HTML),
        make_message(f"Aquí están todas: {PHOTOS}", "Fotos de la boda", "Bea <b77@icloud.com>", Content_Type=HTML),
        make_message("ניפגש מחר בערב אצל אמא, אל תשכח להביא עוגה", "שלום", "Anna <bluebird88@gmail.com>"),
        make_message("Anbei die Rechnung für die neue Therme.", "Rechnung", "Büro <info@jk-sanitaer.shop>", **ALL_ODD),
    ],
    ids=[
        "bare photo",
        "greeting",
        "old friend",
        "reminder",
        "repayment",
        "album",
        "shared photos",
        "Hebrew",
        "small firm",
    ],
)
def test_is_not_spam(model, raw):
    assert Scanner(Config(), model, Store.in_memory()).scan(parse(raw)).verdict != "spam"
