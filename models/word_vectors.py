"""Make the word vectors that `spamd train --word-vectors` reads, with a multilingual sentence encoder.

python models/word_vectors.py DATA... --out vectors.npz

Each word is encoded alone: the encoder's own commonest words, and those that recur in the training mail.
"""

import argparse
import re
from collections import Counter

import numpy as np
from sentence_transformers import SentenceTransformer

from spamd.training.samples import read_samples

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENCODER_WORDS = 100_000  # each adds 36 bytes to a bundle
MIN_MESSAGES = 3
WORD_START = "▁"  # SentencePiece's mark

_WORD = re.compile(r"[^\W\d_]{2,24}")


def encoder_words(encoder: SentenceTransformer) -> list[str]:
    """Its ids run from common to rare. A character of a script without spaces is a word to spamd."""
    pieces = encoder.tokenizer.convert_ids_to_tokens(list(range(len(encoder.tokenizer))))
    words = [piece[1:] for piece in pieces if piece[0] == WORD_START and piece[1:].isalpha()]
    return words[:ENCODER_WORDS] + [piece for piece in pieces if len(piece) == 1 and piece > "\u2600"]


def mail_words(paths: list[str]) -> list[str]:
    counts: Counter[str] = Counter()
    for sample in read_samples(paths):
        counts.update(set(_WORD.findall(f"{sample.message.subject} {sample.message.text}".lower())))
    return sorted((word for word in counts if counts[word] >= MIN_MESSAGES), key=lambda word: (-counts[word], word))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", nargs="+")
    parser.add_argument("--out", required=True)
    parser.add_argument("--encoder", default=ENCODER, help="a name on the Hugging Face hub, or a folder")
    options = parser.parse_args()
    seen = mail_words(options.data)
    encoder = SentenceTransformer(options.encoder, device="cpu", model_kwargs={"dtype": "bfloat16"})
    # Of words that fold alike the trainer keeps the first, so spellings from mail lead, then those in lower case.
    words = list(dict.fromkeys(seen + sorted(encoder_words(encoder), key=lambda word: not word.islower())))
    vectors = encoder.encode(words, batch_size=512, show_progress_bar=True)
    np.savez(options.out, words=np.array(words), vectors=vectors.astype(np.float16))


if __name__ == "__main__":
    main()
