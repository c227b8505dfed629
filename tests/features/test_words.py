import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.features.ngrams import BUCKETS, distinct, ngram_buckets
from spamd.features.words import MAX_WORDS, fold, read_words
from spamd.mail.message import Message, parse
from tests.support.mail import make_message


def words_of(text):
    return [word.decode() for word in fold(text)[0]]


@pytest.mark.parametrize("spelling", ["PаyPаl", "𝐏𝐚𝐲𝐏𝐚𝐥", "ᴘᴀʏᴘᴀʟ", "ⓟⓐⓨⓟⓐⓛ", "Pܿaܿyܿpܿal", "ΡαyΡαl"])
def test_disguised_spellings_fold_to_the_word_and_are_counted(spelling):
    assert fold(spelling) == ([b"paypal"], 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Grüße, Straße!", ["grusse", "strasse", "!"]),
        ("Zażółć ığdır", ["zazolc", "igdir"]),
        ("Привет, мир", ["привет", "мир"]),
        ("发票123です", ["发", "票", "000", "で", "す"]),
        ("Ｆｒｅｅ 5€", ["free", "0", "$"]),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
    ],
)
def test_honest_text_in_any_script_is_no_disguise(text, words):
    assert words_of(text) == words
    assert fold(text)[1] == 0


def test_a_lists_tag_and_footer_are_not_the_senders_words():
    footer = "\n" + "_" * 47 + "\ntalk mailing list\ntalk@lists.example.org\nhttps://lists.example.org/talk"
    listed = make_message("Some text." + footer, "[talk] Topic", List_Post="<mailto:talk@lists.example.org>")
    assert read_words(parse(listed)).words == read_words(parse(make_message("Some text.", "Topic"))).words


@given(st.text(), st.text())
def test_any_text_gives_bounded_words_and_buckets(subject, text):
    words = read_words(Message(subject=subject, text=text))
    assert 1 <= len(words.words) == len(words.hashes) <= MAX_WORDS
    buckets = ngram_buckets(words)
    assert distinct(buckets).tolist() == sorted(set(buckets.tolist()))
    assert buckets.max() < BUCKETS
