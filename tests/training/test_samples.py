from collections import Counter

import pytest

from spamd.errors import DataError
from spamd.training.samples import Reading, read_samples
from spamd.training.splits import Protocol, divide, unseen_rows
from tests.support.labelled import texts, write_folders, write_table
from tests.support.mail import make_message


def labels(*paths, **reading):
    return Counter(sample.label for sample in read_samples(list(map(str, paths)), reading=Reading(**reading)))


def put(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(make_message())
    return root


@pytest.fixture
def table(tmp_path):
    return lambda rows: read_samples([str(write_table(tmp_path / "table.csv", rows))])


def test_other_folders_beside_ham_are_skipped_unless_they_are_categories(tmp_path, capsys):
    put(tmp_path, "easy_ham/1", "Junk/1", "spam_2/1", "bills/1", "sources.tsv")
    assert labels(tmp_path) == {"ham": 1, "spam": 2}
    assert "skipped 2 files that are not under ham or spam" in capsys.readouterr().err
    assert labels(tmp_path, categories=True) == {"ham": 1, "spam": 2, "bills": 1}


def test_folders_maildirs_and_mbox_files_name_categories(tmp_path, capsys):
    put(tmp_path, "sci.space/1", ".Bills/cur/1", "cur/1", "new/2", "work.mbox", "README")
    assert labels(tmp_path) == {"sci.space": 1, "Bills": 1, tmp_path.name: 2, "work": 1}
    assert "skipped 1 files that are not under a category's folder" in capsys.readouterr().err
    assert labels(tmp_path / "sci.space", tmp_path / "work.mbox") == {"sci.space": 1, "work": 1}


def test_the_only_class_beside_spam_is_ham(tmp_path, capsys):
    assert labels(put(tmp_path, "Inbox/1", "Junk/1")) == {"ham": 1, "spam": 1}
    assert "Inbox is read as ham" in capsys.readouterr().err


def test_tables_and_folders_merge(tmp_path):
    (tmp_path / "tables").mkdir()
    write_table(tmp_path / "tables/a.csv", texts(["ham", "spam"], 2))
    (tmp_path / "tables/b").write_text("ham\thello\nspam\twin\n")
    assert labels(tmp_path / "tables", write_folders(tmp_path / "mail", texts(["ham"], 4))) == {"ham": 7, "spam": 3}


def test_copies_straddle_only_the_published_split(table):
    rows = texts(["ham", "spam"], 50)
    samples = table(rows + [(label, f"{text.upper()}.") for label, text in rows])
    training, test = divide(samples, Protocol(holdout=0.2), print)
    assert Counter(sample.label for sample in test) == {"ham": 20, "spam": 20}
    assert (len(training), len(unseen_rows(test, training))) == (160, 40)
    training, test = divide(samples, Protocol(holdout=0.2, part_copies=True), print)
    assert len(unseen_rows(test, training)) < 20


def test_the_seed_fixes_the_split(table):
    samples = table(texts(["ham", "spam"]))
    first, again, other = (divide(samples, Protocol(holdout=0.2, seed=seed), print) for seed in (1, 1, 2))
    assert first == again != other


def test_long_mail_is_dropped_before_balancing(table):
    samples, notes = table(texts(["ham"], 30) + texts(["spam"], 10) + [("spam", "word " * 11)] * 5), []
    training, _ = divide(samples, Protocol(max_words=10, balance=True), notes.append)
    assert Counter(sample.label for sample in training) == {"ham": 10, "spam": 10}
    assert notes == ["dropped 5 spam: more than 10 words", "dropped 20 messages at random to balance the classes"]


def test_a_tiny_category_is_skipped_aloud(table):
    notes = []
    training, _ = divide(table(texts(["sport", "money"], 9) + texts(["space"], 2)), Protocol(), notes.append)
    assert (len(training), notes) == (18, ["skipped 2 space: a category needs 8 different messages"])


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        (texts(["spam", "sport"]) + texts(["money"], 3), "too little data: .* and money has 3"),
        (texts(["spam"]), "only one class: found 40 spam"),
        (texts(["ham"]) + [("spam", "the same")] * 20, "too little data: .* and spam has 1"),
    ],
)
def test_data_that_cannot_be_learnt_is_refused(table, rows, problem):
    with pytest.raises(DataError, match=problem):
        divide(table(rows), Protocol(), print)
