"""Whether a sender borrows the name, or imitates the domain, of a brand that is not its own."""

import re
from typing import NamedTuple

from spamd.features.domains import Site, list_lines
from spamd.features.words import fold

MIN_IMITATED_LETTERS = 6  # shorter names turn up inside honest domains by chance
_DIGIT_LOOK_ALIKES = str.maketrans("0135", "oles")


class Brand(NamedTuple):
    name: str
    labels: frozenset[str]

    def owns(self, site: Site) -> bool:
        if site.domain in self.labels:
            return site.kind != "mailbox"
        # Banks and carriers run regional sites such as `sparkasse-koelnbonn.de`.
        named = site.label in self.labels or not self.labels.isdisjoint(site.label.split("-"))
        return named and site.kind == "own" and site.standing > 0


def _skeleton(text: str) -> str:
    """Spelling with the differences removed that a reader overlooks."""
    words, _ = fold(text.translate(_DIGIT_LOOK_ALIKES))
    return b" ".join(words).decode().replace("i", "l").replace("rn", "m").replace("vv", "w")


def _read_brands() -> dict[str, Brand]:
    brands = {}
    for line in list_lines("brands.txt"):
        spellings, _, labels = line.partition(": ")
        names = spellings.split(", ")
        for name in names:
            brands[_skeleton(name)] = Brand(names[0], frozenset(labels.split() or names))
    return brands


_BRANDS = _read_brands()
_LONGEST_NAME_WORDS = max(name.count(" ") for name in _BRANDS) + 1
_FIRST_WORDS = frozenset(name.partition(" ")[0] for name in _BRANDS)
_IN_DOMAINS = {
    joined: brand for name, brand in _BRANDS.items() if len(joined := name.replace(" ", "")) >= MIN_IMITATED_LETTERS
}
_VIA = re.compile(r"\b(?:via|at|for|on|by|bei|chez)\b.*", re.I)


def named_brand(text: str) -> Brand | None:
    """The first brand that `text` names."""
    words = _skeleton(text).split()
    for start, word in enumerate(words):
        if word in _FIRST_WORDS:
            for length in range(_LONGEST_NAME_WORDS, 0, -1):
                if brand := _BRANDS.get(" ".join(words[start : start + length])):
                    return brand
    return None


def claimed_brand(display_name: str) -> Brand | None:
    """The brand that a display name speaks as. "Ann at Adobe" and "A Shop via PayPal" speak as someone else."""
    return named_brand(_VIA.sub("", display_name))


def imitated_brand(site: Site) -> Brand | None:
    """The brand whose name an unknown host carries, as in `paypa1.com`, `paypal-help.top` or `xn--pypal-4ve.com`."""
    if site.standing or site.kind not in ("own", "shared"):
        return None
    name = site.host.removesuffix(site.domain) + site.label if site.kind == "own" else site.label
    for word in _skeleton(" ".join(map(unicode_label, name.split(".")))).split():
        if (brand := _IN_DOMAINS.get(word)) and not brand.owns(site):
            return brand
    return None


def unicode_label(label: str) -> str:
    if label.startswith("xn--") and label.isascii() and len(label) < 64:
        return label[4:].encode().decode("punycode", "ignore")
    return label
