import codecs
import gzip
import mailbox

import pytest

from spamd.errors import DataError, MissingInputError
from spamd.mail import files
from spamd.mail.message import parse
from tests.support.mail import HAM, make_message


def stored_at(path):
    return [stored for name in files.list_files(str(path)) for stored in files.read_file(name)]


def read(path):
    return [parse(stored.raw) for stored in stored_at(path)]


@pytest.mark.parametrize("chunk", [7, 64, files.CHUNK_BYTES])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_an_mbox_gives_back_what_the_standard_library_put_in(tmp_path, monkeypatch, chunk, newline):
    monkeypatch.setattr(files, "CHUNK_BYTES", chunk)
    raws = [make_message(f"one\nFrom here on {number}", f"s{number}").replace(b"\r", b"") for number in range(5)]
    box = mailbox.mbox(tmp_path / "box")
    for raw in raws:
        box.add(raw)
    box.close()
    (tmp_path / "box").write_bytes((tmp_path / "box").read_bytes().replace(b"\n", newline))
    assert read(tmp_path / "box") == list(map(parse, raws))


def test_an_unquoted_from_line_does_not_split_a_message(tmp_path):
    (tmp_path / "one").write_bytes(b"From a Mon Jan  4 09:00:00 2027\nSubject: s\n\nFrom 10:00 we meet\nin the hall\n")
    assert [stored.path for stored in stored_at(tmp_path / "one")] == [str(tmp_path / "one")]


def test_a_maildir_is_read_with_its_subfolders_but_not_its_bookkeeping(tmp_path):
    box = mailbox.Maildir(tmp_path / "box")
    box.add(make_message(subject="inbox"))
    box.add_folder("Old").add(make_message(subject="old"))
    for name in ("tmp/unfinished", "dovecot-uidlist", "dovecot.index.log", ".DS_Store"):
        (tmp_path / "box" / name).write_bytes(b"not mail")
    assert sorted(message.subject for message in read(tmp_path / "box")) == ["inbox", "old"]


@pytest.mark.parametrize(
    "saved",
    [codecs.BOM_UTF8 + HAM, HAM.decode().encode("utf-16"), HAM.replace(b"\r\n", b"\r"), b"\r\n\r\n" + HAM],
    ids=["byte order mark", "UTF-16", "carriage returns", "blank lines on top"],
)
def test_a_file_as_an_editor_saves_it(tmp_path, saved):
    (tmp_path / "m.eml").write_bytes(saved)
    assert read(tmp_path / "m.eml") == [parse(HAM)]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b" \n", "empty"), (gzip.compress(HAM, mtime=0), "gzip")]
)
def test_what_is_not_mail_is_named(tmp_path, content, cause):
    (tmp_path / "m").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        read(tmp_path / "m")
    with pytest.raises(MissingInputError, match="absent"):
        read(tmp_path / "absent")
