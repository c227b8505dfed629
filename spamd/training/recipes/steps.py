"""The published recipes' preprocessing. Each step takes a text in lower case and gives one."""

import re
import string
from collections.abc import Callable

from spamd.training.recipes import english

Step = Callable[[str], str]

MIN_WORD_LETTERS = 3

_TAG = re.compile(r"<[^<>]*>")
_WITHOUT_PUNCTUATION = str.maketrans("", "", string.punctuation)
_PUNCTUATION_AS_SPACES = str.maketrans(dict.fromkeys(string.punctuation, " "))


def drop_subject_word(text: str) -> str:
    return re.sub(r"\bsubject\b", "", text)


def drop_tags(text: str) -> str:
    return _TAG.sub(" ", text)


def drop_punctuation(text: str) -> str:
    return text.translate(_WITHOUT_PUNCTUATION)


def split_at_punctuation(text: str) -> str:
    return text.translate(_PUNCTUATION_AS_SPACES)


def drop_stop_words(text: str) -> str:
    stop_words = english.stop_words()
    return " ".join(word for word in text.split() if word not in stop_words)


def drop_short_words(text: str) -> str:
    return " ".join(word for word in text.split() if len(word) >= MIN_WORD_LETTERS)


def stem(text: str) -> str:
    return " ".join(map(english.stem, text.split()))


def lemmatise(text: str) -> str:
    return " ".join(map(english.lemma, text.split()))


def lemmatise_by_part_of_speech(text: str) -> str:
    tagged = english.tagger().tag(text.split())
    return " ".join(english.lemma(word, "v" if tag.startswith("VB") else "n") for word, tag in tagged)
