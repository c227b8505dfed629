import numpy as np
import pytest

from spamd.cli import main
from spamd.features.words import hash_words
from spamd.model.bundle import Bundle
from spamd.model.text import Lstm
from spamd.training.lstm_model import LstmSettings, Texts, fit_lstm
from spamd.training.word_vectors import read_word_vectors
from tests.support.mail import REPOSITORY

SYLLABLES = [first + second for first in "bdfgklmnprst" for second in "aeiou"]
HAM_WORDS, SPAM_WORDS = SYLLABLES[::2], SYLLABLES[1::2]
SEEN = 20  # of each label's words; the training texts have none of the others


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    """The first dimension tells the labels apart."""
    rows = np.random.default_rng(0).normal(size=(len(SYLLABLES), 4))
    rows[:, 0] = [-3] * len(HAM_WORDS) + [3] * len(SPAM_WORDS)
    path = tmp_path_factory.mktemp("vectors") / "vectors.npz"
    np.savez(path, words=[word.upper() for word in HAM_WORDS] + SPAM_WORDS, vectors=rows)
    return read_word_vectors(path)


def text(words):
    return hash_words([word.encode() for word in words])


@pytest.fixture(scope="module")
def texts():
    random = np.random.default_rng(0)
    words = [text(random.choice(pool[:SEEN], 8)) for pool in (HAM_WORDS, SPAM_WORDS) * 100]
    return Texts(words, np.array([0, 1] * 100), np.ones(200))


def test_the_served_lstm_knows_words_that_training_lacked(vectors, texts):
    settings = LstmSettings(batch_size=16, max_epochs=4, learning_rate=0.02)
    fitted = fit_lstm(texts, None, settings, 0, lambda line: None, pretrained=vectors)
    served = Lstm(Bundle("", fitted.window.settings(), fitted.files(), {}))
    unseen = [text(HAM_WORDS[SEEN:]), text(SPAM_WORDS[SEEN:])]
    ham, spam = map(served.logit, unseen)
    assert ham < -1 and spam > 1
    assert fitted.logits(unseen) == pytest.approx([ham, spam], abs=0.01)


def test_so_does_the_second_teacher(vectors, texts):
    ham, spam = vectors.fit_topics(*texts)([text(HAM_WORDS[SEEN:]), text(SPAM_WORDS[SEEN:])])
    assert ham < -1 and spam > 1


@pytest.mark.parametrize(
    "write",
    [
        lambda stream: stream.write(b"word 0.1 0.2\n"),
        lambda stream: None,
        lambda stream: np.save(stream, np.ones((2, 2))),
        lambda stream: np.savez(stream, words=["a", "b"]),
        lambda stream: np.savez(stream, words=["a", "b"], vectors=np.ones((3, 2))),
        lambda stream: np.savez(stream, words=["a", "b"], vectors=np.full((2, 2), np.nan)),
        lambda stream: np.savez(stream, words=np.array([print]), vectors=np.ones((1, 2))),
    ],
    ids=["text", "empty", "one array", "no vectors", "too many rows", "no numbers", "pickle"],
)
def test_another_kind_of_file_gets_one_line(write, tmp_path, capsys):
    with open(tmp_path / "vectors.npz", "wb") as stream:
        write(stream)
    data = [str(REPOSITORY / f"data/written/{name}-it.yaml") for name in ("junk", "personal")]
    assert main(["train", *data, "--word-vectors", stream.name, "--out", str(tmp_path / "model")]) == 65
    assert "vectors.npz: not a NumPy archive" in capsys.readouterr().err.splitlines()[-1]
