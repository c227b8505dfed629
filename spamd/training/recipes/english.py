"""NLTK's stop words, stemmer, tagger and lemmatiser, each loaded on first use. spamd never downloads their data."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from spamd.errors import UnavailableError

PACKAGES = "stopwords wordnet averaged_perceptron_tagger_eng"
CACHED_WORDS = 200_000


@cache
def stop_words() -> frozenset[str]:
    from nltk.corpus import stopwords

    with _needing("stopwords"):
        return frozenset(stopwords.words("english"))


@lru_cache(CACHED_WORDS)
def stem(word: str) -> str:
    from nltk.stem import PorterStemmer

    return str(PorterStemmer().stem(word))


@lru_cache(CACHED_WORDS)
def lemma(word: str, part_of_speech: str = "n") -> str:
    from nltk.stem import WordNetLemmatizer

    with _needing("wordnet"):
        return str(WordNetLemmatizer().lemmatize(word, part_of_speech))


@cache
def tagger() -> Any:
    from nltk.data import find
    from nltk.picklesec import allowlisted_pickle_load
    from nltk.tag import PerceptronTagger

    with _needing("averaged_perceptron_tagger_eng"):
        try:
            return PerceptronTagger()
        except LookupError:
            # conda-forge's nltk_data has the same tagger in its older form: two dictionaries and a set.
            with find("taggers/averaged_perceptron_tagger/averaged_perceptron_tagger.pickle").open() as stream:
                parts = allowlisted_pickle_load(stream, allowed_globals={("__builtin__", "set")})
            return PerceptronTagger.decode_json_obj(parts)


@contextmanager
def _needing(package: str) -> Iterator[None]:
    try:
        yield
    except LookupError as error:
        raise UnavailableError(
            f"this recipe needs NLTK's {package}: run `{sys.executable} -m nltk.downloader {PACKAGES}` once, "
            "or set NLTK_DATA to a folder that has it and that only its owner can write to (chmod -R go-w)"
        ) from error
