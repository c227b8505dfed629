"""What a reader sees of HTML: its visible text, links and images. Parsed with selectolax (lexbor).

Building an HTML5 tree is quadratic in nesting depth, in the attributes of one element and in unclosed formatting
tags. Each has a bound here, and HTML past the bounds has its tags stripped instead.
"""

import re
from itertools import islice
from typing import NamedTuple

from msgspec import Struct
from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from spamd.mail.hidden import remove_hidden

# For all the HTML parts of one message together.
MAX_TREES = 10
MAX_CHARS = 2 * 1024 * 1024
MAX_TAGS = 4_000
MAX_UNCHECKED_CHARS = 16 * 1024  # too few to hold a costly number of attributes in one tag
MAX_UNCOUNTED_CHARS = 64 * 1024  # too few to hold a costly number of attribute names
MAX_DISTINCT_WORDS = 12_000  # any may be an attribute's name, and lexbor's table of those does not grow
# HTML5 re-opens every unclosed formatting tag in each new block. Characters times tags bounds that work.
MAX_REOPENING_WORK = 2_000_000

MAX_ATTRIBUTES = 40  # of one tag
MAX_ROOT_TAGS = 30  # each further <html> or <body> adds its attributes to the first
MAX_LINKS = 100
MAX_LINK_CHARS = 300
STRIP_WINDOW_CHARS = 256 * 1024  # a substitution takes many times its input in memory


def _tag_ids(names: str) -> frozenset[int]:
    """A node gives lexbor's number for its tag much faster than the name."""
    tree = LexborHTMLParser("")
    return frozenset(tree.create_node(name).tag_id for name in names.split())


_BLOCKS = _tag_ids("p div td th li dt dd h1 h2 h3 h4 h5 h6 table center blockquote pre section article header footer")
_IMAGES = _tag_ids("img")
_BREAKS = _tag_ids("br hr") | _IMAGES
_LINKS = _tag_ids("a area span")  # an <a> may have been renamed
_NEVER_SHOWN = _tag_ids("title script noembed noframes iframe")
_FORMATTING_TAG = re.compile(
    r"(</?+)(?=[abcefinstu])(?:[abisu]|big|code|em|font|nobr|small|strike|strong|tt)(?=[\s/>])", re.I | re.A
)
_ROOT_TAG = re.compile(r"<(?:[Bb][Oo][Dd][Yy]|[Hh][Tt][Mm][Ll])")
# A tag with too many attributes, as the HTML tokenizer counts them, or one too tangled to count in linear time.
_BLANK = r" \t\n\r\f"
_CROWDED_TAG = re.compile(
    rf"""<[a-zA-Z][^{_BLANK}/><]*+(?!>)
    (?: <
      | (?> [{_BLANK}/]*+ [^{_BLANK}/>=] [^{_BLANK}/>=<]{{,200}}+
            (?: [{_BLANK}]*+ = [{_BLANK}]*+ (?: "[^"]*+" | '[^']*+' | [^{_BLANK}>]{{,2000}}+ (?![^{_BLANK}>]) ) | )
        ){{,{MAX_ATTRIBUTES}}}+ [{_BLANK}/]*+ [^>]
    )""",
    re.X,
)
_PADDING = re.compile(r"<(?:!--(?:-?>|.*?(?:--!?>|\Z))|(style|script)[\s>].*?(?:</\1|\Z)[^<>]*+>?)", re.I | re.S)
_EMBEDDED_FILE = re.compile(r";base64,(?>[A-Za-z0-9+/]{40,}+\s{,2}+)++")
_SEPARATORS_AS_SPACES = bytes.maketrans(b"/\"'", b"   ")
_TAGS = re.compile(r"(?><[a-zA-Z/!?][^<>]*+>\s*+){1,100}+")
_HREF = re.compile(rf"""=(?<=[hH][rR][eE][fF]=)\s*+["']?([^\s"'<>]{{1,{MAX_LINK_CHARS}}})""")


class Link(NamedTuple):
    url: str
    text: str = ""


class Page(Struct):
    text: str
    links: list[Link]
    images: int
    hidden_chars: int


_NOTHING = Page("", [], 0, 0)


class Renderer:
    """For the HTML parts of one message, which share its limits."""

    def __init__(self) -> None:
        self._trees = self._chars = self._tags = self._reopening_work = 0
        self._words: set[bytes] = set()

    def render(self, html: str) -> tuple[Page, str | None]:
        """The page as far as the limits allow. If it is past one, also the rest of the HTML, for `strip`."""
        self._trees += 1
        if self._trees > MAX_TREES:
            return _NOTHING, html
        if len(html) > MAX_UNCOUNTED_CHARS:
            html = _EMBEDDED_FILE.sub("", html)
        end, tags = self._affordable(html)
        if is_past_limits := end < len(html):
            html = _PADDING.sub("", html)
            end, tags = self._affordable(html)
        markup = html[:end]
        self._chars += end
        self._tags += tags
        if self._reopening_work + end * tags > MAX_REOPENING_WORK:
            markup = _with_spans(markup)
        else:
            self._reopening_work += end * tags
        page = _read_tree(_parse(markup))
        return (page, html[end:] if is_past_limits else None) if page else (_NOTHING, html)

    def _affordable(self, html: str) -> tuple[int, int]:
        """How many characters may go into a tree, and the tags among them."""
        end = min(len(html), MAX_CHARS - self._chars)
        while (tags := html.count("<", 0, end)) > MAX_TAGS - self._tags:
            end = end * 3 // 4
        if self._chars + end > MAX_UNCHECKED_CHARS:
            if root := next(islice(_ROOT_TAG.finditer(html, 0, end), MAX_ROOT_TAGS, None), None):
                end = root.start()
            if crowded := _CROWDED_TAG.search(html, 0, end):
                end = crowded.start()
        if self._chars + end > MAX_UNCOUNTED_CHARS and (self._tags + tags) * MAX_ATTRIBUTES > MAX_DISTINCT_WORDS:
            self._words.update(html[:end].encode().translate(_SEPARATORS_AS_SPACES).split())
            if len(self._words) > MAX_DISTINCT_WORDS:
                end = min(end, max(0, MAX_UNCOUNTED_CHARS - self._chars))
        if end < len(html) and (last_tag := html.rfind("<", 0, end + 1)) > html.rfind(">", 0, end):
            end = last_tag
        return end, tags


def strip(html: str) -> Page:
    """The text between the tags, hidden or not, in linear time."""
    urls = [found[1].replace("&amp;", "&") for found in islice(_HREF.finditer(html), MAX_LINKS)]
    texts, start = [], 0
    while start < len(html):
        end = html.find(">", start + STRIP_WINDOW_CHARS) + 1 or len(html)
        text = _TAGS.sub(" ", html[start:end])
        texts.append(_parse("<body>" + text.replace("<", " ")).text() if "&" in text else text)
        start = end
    return Page("".join(texts), [Link(url) for url in urls], html.count("<img"), 0)


def _with_spans(html: str) -> str:
    """Each formatting tag renamed. On Python 3.11, `sub` would run Python to fill in each group."""
    pieces = _FORMATTING_TAG.split(html)
    pieces[1::2] = [opening + "span" for opening in pieces[1::2]]
    return "".join(pieces)


def _parse(html: str) -> LexborHTMLParser:
    return LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)


def _read_tree(tree: LexborHTMLParser) -> Page | None:
    """None for a frameset: HTML5 drops the text after one, but mail clients drop the tag."""
    if (body := tree.body) is None or body.tag != "body":
        return None
    stylesheets = []
    for node in tree.tags("style"):
        stylesheets.append(node.text(deep=False))
        node.decompose(recursive=False)
    hidden_chars = remove_hidden(tree, "".join(stylesheets))
    anchors, unshown, images = [], [], 0
    for node in body.traverse():
        if (tag := node.tag_id) in _BLOCKS:
            node.insert_before("\n")
            node.insert_after("\n")
        elif tag in _LINKS:
            if "href" in node.attributes:
                anchors.append(node)
        elif tag in _BREAKS:
            node.insert_before("\n")
            images += tag in _IMAGES
        elif tag in _NEVER_SHOWN:
            unshown.append(node)
    for node in unshown:
        node.decompose(recursive=False)
    text = body.text_lexbor()
    return Page(text, _read_links(anchors[:MAX_LINKS], 2 * len(text)), images, hidden_chars)


def _read_links(anchors: list[LexborNode], label_chars: int) -> list[Link]:
    """Nested links each repeat the same text, so only `label_chars` of it are read."""
    links = []
    for node in anchors:
        label = node.text_lexbor() if label_chars > 0 else ""
        label_chars -= len(label)
        label = " ".join(label.strip()[:MAX_LINK_CHARS].split())
        links.append(Link((node.attrs["href"] or "").strip()[:MAX_LINK_CHARS], label))
    return links
