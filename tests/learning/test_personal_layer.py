import random
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from spamd.config import Config
from spamd.envelope import Authentication
from spamd.errors import StoreError
from spamd.learning.contacts import learn_sent, read_sent
from spamd.learning.learner import learn, reset
from spamd.learning.store import FILE_NAME, Store
from spamd.mail.headers import Address
from spamd.mail.html import Link
from spamd.mail.message import parse
from spamd.scanner import Scanner
from spamd.training.written import read_written
from tests.support.mail import GTUBE_MESSAGE, HAM, REPOSITORY, SPAM, make_message

ham, spam = parse(HAM), parse(SPAM)


def written(pattern):
    paths = sorted(REPOSITORY.glob(pattern))
    return [parse(raw) for path in paths for _, raw in read_written(path)]


def near_copy(message):
    return replace(message, message_id="other", text=message.text.replace("the", "our", 1) + "\nRef 7731")


@pytest.fixture
def store(tmp_path):
    with closing(Store.for_writing(tmp_path)) as store:
        yield store


@pytest.fixture
def scan(tmp_path, model):
    """Through a connection of its own, as a worker has."""
    return Scanner(Config(state_dir=tmp_path), model).scan


def names(verdict):
    return {reason.name for reason in verdict.reasons}


@pytest.mark.parametrize(("message", "label", "unrelated"), [(ham, "spam", spam), (spam, "ham", ham)])
def test_one_correction_flips_a_message_and_its_near_copies_only(scan, store, message, label, unrelated):
    others = [unrelated, *written("benchmarks/personal-mail/en.yaml")]
    before = list(map(scan, others))
    assert scan(message).verdict != label
    learn(store, [message], label, "test")
    assert scan(message).verdict == scan(near_copy(message)).verdict == label
    assert list(map(scan, others)) == before


def test_a_campaign_is_caught_from_any_sender_but_a_rescue_holds_for_its_own(scan, store):
    stranger = Address("Someone", "someone@elsewhere.example.net")
    learn(store, [ham], "spam", "test")
    learn(store, [spam], "ham", "test")
    assert scan(replace(near_copy(ham), sender=stranger)).verdict == "spam"
    assert scan(replace(near_copy(spam), sender=stranger)).verdict == "spam"
    relinked = [spam.links[0]._replace(url="https://elsewhere.example.net/")]
    assert "NEAR_COPY_OF_HAM" not in names(scan(replace(near_copy(spam), links=relinked)))


def test_marking_a_phishing_copy_does_not_junk_the_original(scan, store):
    text = "Your PayPal receipt. You sent a payment of 12.00 to a shop. It may take a moment to show in your account."
    real = replace(
        ham, text=text, sender=Address("PayPal", "service@paypal.com"), links=[Link("https://paypal.com/a", "See")]
    )
    learn(store, [replace(real, sender=spam.sender, links=spam.links)], "spam", "test")
    assert scan(real).verdict == "ham"


def test_learning_twice_relabelling_and_forgetting(scan, store):
    probes = [ham, near_copy(ham), spam, parse(make_message("We agreed to mend the fence."))]
    learn(store, written("data/written/junk-it.yaml"), "spam", "test")
    learn(store, written("data/written/personal-it.yaml"), "ham", "test")
    before = list(map(scan, probes))
    assert learn(store, [ham], "spam", "test") == {"learnt": 1}
    once = list(map(scan, probes))
    assert learn(store, [ham, ham], "spam", "test") == {"unchanged": 2}
    assert list(map(scan, probes)) == once != before
    assert learn(store, [ham], "ham", "test") == {"relabelled": 1}
    assert scan(near_copy(ham)).verdict == "ham"
    assert learn(store, [ham], None, "test") == {"forgotten": 1}
    assert list(map(scan, probes)) == before


@pytest.mark.parametrize("hams", [0, 1, 3, 10])
def test_500_spam_and_hardly_any_ham_junk_no_wanted_mail(scan, store, hams):
    wanted = [message for message in written("benchmarks/personal-mail/*.yaml") if scan(message).verdict != "spam"]
    junk = written("data/written/junk-*.yaml") + written("data/written/bulk-en.yaml")
    assert learn(store, junk, "spam", "test")["learnt"] >= 500
    learn(store, random.Random(1).sample(written("data/written/letters-en.yaml"), hams), "ham", "test")
    assert [message.subject for message in wanted if scan(message).verdict == "spam"] == []


def test_an_imported_label_forces_nothing_and_never_replaces_a_persons(scan, store):
    learn(store, [spam], "ham", "test", imported=True)
    assert "MARKED_HAM" not in names(scan(spam))
    learn(store, [spam], "spam", "test")
    assert learn(store, [spam], "ham", "test", imported=True) == {"unchanged": 1}


def test_precedence(tmp_path, model, store):
    lists = {"allow": ("Example.org", "secure-login-4471.top"), "block": ("secretary@example.org",)}
    scan = Scanner(Config(state_dir=tmp_path, **lists), model).scan
    assert names(scan(ham)) == {"BLOCK_LIST"}
    assert names(scan(spam)) == names(scan(parse(make_message(sender="a@mail.example.org")))) == {"ALLOW_LIST"}
    assert "ALLOW_LIST" not in names(scan(parse(make_message(sender="example.org <a@not-example.org>"))))
    assert scan(spam, Authentication(forged=True)).verdict == "spam"
    assert names(scan(parse(GTUBE_MESSAGE))) == {"GTUBE"}
    learn(store, [parse(GTUBE_MESSAGE), ham], "ham", "test")
    assert names(scan(parse(GTUBE_MESSAGE))) == names(scan(ham)) == {"MARKED_HAM"}


def test_correspondents_and_replies_get_one_bounded_bonus(scan, store, tmp_path):
    letter = parse(make_message(sender="Pal <pal@example.net>"))
    reply = parse(make_message(sender="new@example.net", In_Reply_To="<mine@example.org>"))
    before = scan(letter).score
    sent = make_message(
        sender="me@example.org", To="Pal <PAL@example.net>, me@example.org", Message_ID="<mine@example.org>"
    )
    away = make_message(sender="me@example.org", To="spammer@example.net", Auto_Submitted="auto-replied")
    learn_sent(store, [read_sent(sent), read_sent(away)])
    assert scan(letter).score == pytest.approx(before - 3)
    assert "REPLY_TO_OWN_MAIL" in names(scan(reply))
    assert "KNOWN_CORRESPONDENT" not in names(scan(letter, Authentication(forged=True)))
    for address in ("me@example.org", "spammer@example.net"):
        assert "KNOWN_CORRESPONDENT" not in names(scan(parse(make_message(sender=address))))
    assert b"example" not in b"".join(path.read_bytes() for path in tmp_path.iterdir())
    reset(store)
    assert scan(letter).score == before


def test_a_damaged_store_costs_the_corrections_and_not_the_scan(tmp_path, model):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    warnings = []
    scanner = Scanner(Config(state_dir=tmp_path), model, warn=warnings.append)
    assert [scanner.scan(spam).verdict, scanner.scan(ham).verdict] == ["spam", "ham"]
    assert len(warnings) == 1


def test_a_store_from_a_later_release_is_refused(tmp_path, store):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="newer"):
        Store.for_writing(tmp_path)


def test_posing_as_a_list_does_not_borrow_a_friends_record(scan, store):
    learn(store, [ham], "ham", "test")
    learn_sent(store, [read_sent(make_message(sender="me@example.net", To=ham.sender.address))])
    posing = Address("", "list@elsewhere.example.net")
    copy = replace(near_copy(ham), sender=posing, list_address=posing.address, original_sender=ham.sender)
    assert names(scan(copy)).isdisjoint({"LEARNT_SENDER", "NEAR_COPY_OF_HAM", "KNOWN_CORRESPONDENT"})
