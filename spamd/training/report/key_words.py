"""The words that set each class apart."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from wordcloud import STOPWORDS

from spamd.training.samples import Sample

MAX_KEY_WORDS = 60
_WORD = re.compile(r"\b[^\W\d_]{3,20}\b")


def key_words(samples: Sequence[Sample], classes: Sequence[str]) -> dict[str, dict[str, float]]:
    """Best first. A word's weight is its share of a class's messages, times the log of its lead over the others."""
    counts: dict[str, Counter[str]] = {name: Counter() for name in classes}
    everywhere: Counter[str] = Counter()
    for sample in samples:
        words = set(_WORD.findall(f"{sample.message.subject} {sample.message.text}".lower())) - STOPWORDS
        everywhere.update(words)
        if sample.label in counts:
            counts[sample.label].update(words)
    sizes = Counter(sample.label for sample in samples)
    found = {}
    for name, own in counts.items():
        weights = []
        for word, count in own.items():
            share, elsewhere = count / sizes[name], (everywhere[word] - count + 0.5) / (len(samples) - sizes[name] + 1)
            weights.append((share * math.log(share / elsewhere) if sizes[name] < len(samples) else share, word))
        found[name] = {word: weight for weight, word in sorted(weights, reverse=True)[:MAX_KEY_WORDS] if weight > 0}
    return found
