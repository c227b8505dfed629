"""Pictures of the data, as URLs that hold them."""

import io
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import get_data_path
from wordcloud import WordCloud

from spamd.training.report.drawing import canvas, data_url, finished, short
from spamd.training.samples import Sample

_FONT = f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf"  # has Greek and Cyrillic


def class_balance(parts: Mapping[str, Sequence[Sample]], classes: Sequence[str]) -> str:
    axes = canvas(height=_height(classes))
    totals = np.zeros(len(classes), int)
    for part, samples in parts.items():
        sizes = Counter(sample.label for sample in samples)
        counts = [sizes[name] for name in classes]
        bars = axes.barh(range(len(classes)), counts, left=totals, label=part)
        totals = totals + counts
    axes.bar_label(bars, totals, padding=3)
    axes.set_yticks(range(len(classes)), map(short, classes))
    axes.set(title="Class balance", xlabel="messages", xlim=(0, 1.15 * totals.max()), ylim=(len(classes) - 0.5, -0.5))
    axes.figure.legend(loc="outside lower right", ncols=len(parts))
    return finished(axes)


def word_counts(samples: Sequence[Sample], classes: Sequence[str]) -> str:
    axes = canvas(height=_height(classes))
    lengths = [[sample.words for sample in samples if sample.label == name] for name in classes]
    axes.boxplot(lengths, orientation="horizontal", whis=(5, 95), showfliers=False, widths=0.6)
    axes.set_yticklabels(map(short, classes))
    axes.set(title="Word counts by class", xlabel="words: quartiles, 5th and 95th percentiles", xlim=(0, None))
    axes.invert_yaxis()
    return finished(axes)


def word_cloud(weights: Mapping[str, float]) -> str:
    cloud = WordCloud(_FONT, 400, 220, scale=1.5, background_color="white", colormap="Dark2", random_state=0)
    stream = io.BytesIO()
    cloud.generate_from_frequencies(weights).to_image().quantize(64).save(stream, "png")
    return data_url(stream)


def _height(classes: Sequence[str]) -> float:
    return 1.9 + 0.22 * len(classes)
