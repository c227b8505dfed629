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
        if site.kind == "mailbox":
            return site.host != site.domain and site.host in self.labels
        if site.domain in self.labels:
            return True
        if self.labels.isdisjoint((site.label, *site.label.split("-"))):
            return False
        # A brand holds its bare name in each country. Some run regional sites, such as `sparkasse-koelnbonn.de`.
        in_a_country = site.kind == "own" and site.domain[-3] == "." and not site.has_cheap_suffix
        return site.standing > 0 or (in_a_country and site.label in self.labels)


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
# Google's and Microsoft's own notices link to whatever their users have shared.
_LABELS = frozenset(label for brand in _BRANDS.values() for label in brand.labels) - {"google", "microsoft"}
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


def is_brand(site: Site) -> bool:
    return site.standing > 0 and site.label in _LABELS


def claimed_brand(display_name: str) -> Brand | None:
    """The brand that a display name speaks as. "Ann at Adobe" and "A Shop via PayPal" speak as someone else."""
    return named_brand(_VIA.sub("", display_name))


def imitates(site: Site) -> bool:
    """Whether an unknown host poses as another, like `paypa1.com`, `paypal-help.top` or `xn--pypal-4ve.com`."""
    if site.standing or site.kind not in ("own", "shared"):
        return False
    name = " ".join(map(_unicode_label, (site.host.removesuffix(site.domain) + site.label).split(".")))
    if not name.isascii() and fold(name)[1]:
        return True
    return any((brand := _IN_DOMAINS.get(word)) and not brand.owns(site) for word in _skeleton(name).split())


def _unicode_label(label: str) -> str:
    if label.startswith("xn--") and label.isascii() and len(label) < 64:
        return label[4:].encode().decode("punycode", "ignore")
    return label
