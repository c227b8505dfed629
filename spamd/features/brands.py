"""Whether a sender borrows the name, or imitates the domain, of a brand that is not its own."""

import re
from fnmatch import fnmatchcase
from typing import NamedTuple

from spamd.features.domains import Site, list_lines
from spamd.features.words import fold

MIN_IMITATED_LETTERS = 6  # shorter names turn up inside honest domains by chance

_DIGIT_LOOK_ALIKES = bytes.maketrans(b"0135", b"oles")
_NUMBER = re.compile(r"\b\d+\b")
# "Ann at Adobe", "Ann (Adobe)" and "A Shop via PayPal" speak as someone else.
_AFFILIATION = re.compile(r"\b(?:via|at|for|on|by|bei|chez)\b.*|(?<=\w )\(.*", re.I)
_DOMAIN_AS_SUBDOMAIN = re.compile(r"[\w-]+(?=\.(?:com|net|org|co|de|fr)\.)")


class Brand(NamedTuple):
    name: str
    labels: frozenset[str]
    everyday: bool  # also a surname or a common word

    def owns(self, site: Site) -> bool:
        if site.kind == "mailbox":
            return site.host != site.domain and site.host in self.labels
        if any(fnmatchcase(site.domain, label) for label in self.labels):
            return True
        if self.labels.isdisjoint((site.label, *site.label.split("-"))):
            return False
        # A brand holds its bare name in each country. Some run regional sites, such as `sparkasse-koelnbonn.de`.
        in_a_country = site.kind == "own" and site.domain[-3] == "." and not site.has_cheap_suffix
        return site.standing > 0 or (in_a_country and site.label in self.labels)


def _skeleton(text: str) -> list[bytes]:
    """The words, with the differences removed that a reader overlooks."""
    words, _ = fold(text.encode(errors="ignore").translate(_DIGIT_LOOK_ALIKES).decode())
    return b" ".join(words).replace(b"i", b"l").replace(b"rn", b"m").replace(b"vv", b"w").split()


def _read_brands() -> dict[bytes, Brand]:
    brands = {}
    for line in list_lines("brands.txt"):
        spellings, _, labels = line.partition(": ")
        names = spellings.replace("?", "").split(", ")
        for name in spellings.split(", "):
            brands[b" ".join(_skeleton(name.rstrip("?")))] = Brand(
                names[0], frozenset(labels.split() or names), name.endswith("?")
            )
    return brands


_BRANDS = _read_brands()
_LONGEST_NAME_WORDS = max(name.count(b" ") for name in _BRANDS) + 1
_FIRST_WORDS = frozenset(name.partition(b" ")[0] for name in _BRANDS)
_OFFICE_WORDS = frozenset(_skeleton(" ".join(list_lines("office-words.txt"))))
_IN_DOMAINS = {
    joined: brand for name, brand in _BRANDS.items() if len(joined := name.replace(b" ", b"")) >= MIN_IMITATED_LETTERS
}
# Firms hold their own names on GitHub.
_CODE_PAGES = frozenset(f"{label}.github.io" for brand in _BRANDS.values() for label in brand.labels)
# Google's and Microsoft's own notices link to whatever their users have shared.
_LABELS = frozenset(label for brand in _BRANDS.values() for label in brand.labels) - {"google", "microsoft"}


def named_brand(text: str) -> Brand | None:
    """The first brand that `text` names. "Norton Billing" names one, but "Tom Norton" does not."""
    words = _skeleton(text)
    if _FIRST_WORDS.isdisjoint(words):
        return None
    for start in range(len(words)):
        for length in (
            range(min(_LONGEST_NAME_WORDS, len(words) - start), 0, -1) if words[start] in _FIRST_WORDS else ()
        ):
            brand = _BRANDS.get(b" ".join(words[start : start + length]))
            if brand and (not brand.everyday or _other_words(_skeleton(_NUMBER.sub("", text))) <= length):
                return brand
    return None


def is_brand(site: Site) -> bool:
    return site.standing > 0 and site.label in _LABELS


def claimed_brand(display_name: str) -> Brand | None:
    return named_brand(_AFFILIATION.sub("", display_name))


def imitates(site: Site) -> bool:
    """Whether an unknown host poses as another, like `paypa1.com`, `paypal.com.help.top` or `xn--pypal-4ve.com`."""
    if site.standing or site.kind not in ("own", "shared") or site.domain in _CODE_PAGES:
        return False
    name = " ".join(
        map(_unicode_label, (*_DOMAIN_AS_SUBDOMAIN.findall(site.host.removesuffix(site.domain)), site.label))
    )
    if not name.isascii() and fold(name)[1]:
        return True
    words = _skeleton(name)
    found = filter(None, map(_IN_DOMAINS.get, words))
    return any(
        not brand.owns(site) and (not brand.everyday or _other_words(words) <= 1 < len(words)) for brand in found
    )


def _other_words(words: list[bytes]) -> int:
    return sum(word.isalpha() and word not in _OFFICE_WORDS for word in words)


def _unicode_label(label: str) -> str:
    if label.startswith("xn--") and label.isascii() and len(label) < 64:
        return label[4:].encode().decode("punycode", "ignore")
    return label
