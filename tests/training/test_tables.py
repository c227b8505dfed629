import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spamd.errors import DataError
from spamd.mail.message import MAX_TEXT_CHARS
from spamd.training.samples import Reading, read_samples
from spamd.training.tables import read_table
from spamd.training.tables.layout import Columns
from tests.support.mail import make_message

TWO = [("ham", "See you at the café"), ("spam", "Win £5, now")]
PLAIN = 'label,text\nham,See you at the café\nspam,"Win £5, now"\n'


@pytest.fixture
def notes():
    return []


@pytest.fixture
def load(tmp_path, notes):
    def load(content, name="table.csv", **columns):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_samples([str(tmp_path / name)], reading=Reading(Columns(**columns), note=notes.append))

    return load


def pairs(samples):
    return [(sample.label, sample.message.text) for sample in samples]


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        f"My export\n\n{PLAIN},\n",
        'v1,v2,,,\nham,See you at the café,,,\nspam,Win £5," now",,\n'.encode("latin-1"),
        "Category;Message\nHAM.;See you at the café\n Spam ;Win £5, now\n",
        "ham\tSee you at the café\nspam\tWin £5, now",
        ',label,text,label_num\n7,ham,See you at the café,0\n3,spam,"Win £5, now",1\n',
        '"text","spam",,\n"See you at the café",0,,\n"Win £5, now",1.0,,\n',
        'mail,spam\nSee you at the café,FALSE\n"Win £5, now",TRUE\n',
        'text,is_ham\nSee you at the café,1\n"Win £5, now",0\n',
        'body,class\nSee you at the café,not spam\n"Win £5, now",junk\n',
    ],
)
def test_a_table_loads_as_it_was_saved(load, content):
    assert pairs(load(content)) == TWO


def test_a_table_needs_no_suffix(load):
    assert pairs(load("spam\tWin £5, now\nham\tSee you at the café\n", "Collection")) == TWO[::-1]


def test_quotes_in_a_tsv_swallow_no_rows(load):
    found = load('ham\t"Well, he said\nspam\tWin\nham\tthat is 6"\nham\t"Hi" she said\n', "a.tsv")
    assert [text for _, text in pairs(found)] == ['"Well, he said', "Win", 'that is 6"', '"Hi" she said']


def test_a_quoted_tsv_may_span_lines(load):
    assert pairs(load('id\ttext\tspam\n1\t"two\nlines"\t0\n2\tWin\t1\n')) == [("ham", "two\nlines"), ("spam", "Win")]


def test_skipped_rows_are_counted_with_the_reason(load, notes):
    assert pairs(load(f'{PLAIN}ham,\n,no label\n#N/A,odd\nham,"never closed\nham,last\n')) == [*TWO, ("ham", "last")]
    assert [note.partition(": ")[2] for note in notes] == [
        "3 rows; text in column `text`, label in column `label`",
        "skipped 1 row without text, the first on line 4",
        "skipped 2 rows without a valid label, the first on line 5",
        "skipped 1 row with broken quotes, the first on line 7",
    ]


def test_a_long_text_is_not_cut_silently(load, notes):
    assert load(f"{PLAIN}ham,{'word ' * 40_000}\n")[2].words == 40_000
    assert f"1 of 3 messages are read only up to their first {MAX_TEXT_CHARS} characters" in notes


@pytest.mark.parametrize("text", ["Subject: the plan\nis ready", "Subject: the plan  is ready"])
def test_a_leading_subject_is_the_subject(load, text):
    message = load(f'{PLAIN}ham,"{text}"\n')[2].message
    assert (message.subject, message.text) == ("the plan", "is ready")


def test_a_text_that_looks_like_a_field_is_still_text(load):
    assert load(f"{PLAIN}spam,FreeMsg: call now\n")[2].message.text == "FreeMsg: call now"


def test_subject_and_sender_come_from_columns_or_from_a_whole_message(load):
    whole = make_message("Body", "Title", "a@example.org").decode()
    for sample in load(f'from,subject,body,label\na@example.org,Title,Body,ham\n,,"{whole}",spam\n'):
        message = sample.message
        assert (message.sender.address, message.subject, message.text) == ("a@example.org", "Title", "Body")


def test_any_labels_are_categories_whatever_their_case(load):
    found = load("headline,section\n" + "Team wins,Sport\nRates rise,money\nA late goal,sport\n" * 3)
    assert [sample.label for sample in found] == ["Sport", "money", "Sport"] * 3


def test_numbers_beyond_0_and_1_are_categories(load):
    assert {sample.label for sample in load("text,label\n" + "one,0\ntwo,1\nthree,2\n" * 3)} == {"0", "1", "2"}


def test_options_settle_what_is_ambiguous(load):
    table = "note,colour,verdict\n" + "first,red,fine\nsecond,red,bad\nthird one,blue,fine\n" * 3
    with pytest.raises(DataError, match="choose with --label-column"):
        load(table)
    found = load(table, text="1", label="Verdict", spam_label="bad")
    assert pairs(found)[:3] == [("ham", "first"), ("spam", "second"), ("ham", "third one")]
    with pytest.raises(DataError, match="no column `body`: the columns are note, colour, verdict"):
        load(table, text="body", label="verdict")


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "not a table"),
        ("text\nhello\n", "not a table"),
        ("label,text\n", "no rows"),
        ("label,text\nham,\n", "no row has both"),
        (b"PK\x03\x04\x14\x00\x00\x00", "not a text table"),
    ],
)
def test_what_is_no_table_gets_a_clear_error(load, content, problem):
    with pytest.raises(DataError, match=problem):
        load(content)


@given(
    st.lists(st.tuples(st.sampled_from(["ham", "spam"]), st.text('ab ,;|"\n\t').map("x{}x".format)), min_size=3),
    st.sampled_from(",;"),
)
def test_whatever_a_csv_writer_wrote_is_read_back(tmp_path_factory, rows, separator):
    stream, path = io.StringIO(), tmp_path_factory.getbasetemp() / "written.csv"
    csv.writer(stream, delimiter=separator).writerows([("label", "text"), *rows])
    path.write_text(stream.getvalue())
    entries = read_table(str(path), Columns(), lambda note: None)
    assert [(entry.label, entry.raw.partition(b"\n\n")[2].decode()) for entry in entries] == rows


@given(st.lists(st.sampled_from(["ham", "spam", "text", "label", "0", "é", " ", ",", "\t", '"', "\n"])).map("".join))
def test_any_file_gives_rows_or_a_clear_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(content)
    try:
        assert list(read_table(str(path), Columns(), lambda note: None))
    except DataError as problem:
        assert str(problem).startswith(str(path))
