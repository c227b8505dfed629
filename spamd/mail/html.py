"""What a reader sees of an HTML part: its visible text, links and images. Parsed with selectolax (lexbor)."""

import re
from functools import lru_cache
from html import unescape
from itertools import islice
from typing import NamedTuple

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode, SelectolaxError

MAX_CHARS = 512 * 1024  # parsed into a tree; longer HTML has its padding squeezed out first
MAX_TAGS = 8_000  # tree building is quadratic in nesting depth
# HTML5 re-opens every unclosed formatting tag in each new block. Characters times tags bounds that work.
MAX_REOPENING_WORK = 8_000_000
MAX_LINKS = 100
MAX_LINK_CHARS = 300
MAX_STYLESHEET_RULES = 40
MAX_CACHED_STYLE_CHARS = 600
MIN_WHITE_ON_WHITE_CHARS = 100  # shorter white text is usually a button

_BLOCKS = "p,div,br,td,th,li,dt,dd,h1,h2,h3,h4,h5,h6,hr,table,center,blockquote,pre,section,img"
_NEVER_SHOWN = ["head", "title", "style", "script", "template", "noembed", "noframes", "iframe", "xml"]
_FORMATTING_TAG = re.compile(r"<(/?)(?:[abisu]|big|code|em|font|nobr|small|strike|strong|tt)(?=[\s/>])", re.I)
_PADDING = re.compile(
    r"<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)|data:[\w/+;,=\n-]{200,}|<(\w+)>\s*</\2>", re.I | re.S
)
_TAG = re.compile(r"<[a-zA-Z/!?][^<>]*>")
_HREF = re.compile(r"""href\s*=\s*["']?([^\s"'<>]+)""", re.I)
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_CSS_AT_BLOCK = re.compile(r"@[^{};@]*\{(?:[^{}@]*\{[^{}]*\})*[^{}@]*\}")
_PLAIN_SELECTOR = re.compile(r"\s*[a-zA-Z0-9]*[.#][a-zA-Z_][\w-]*\s*")
_REMOVED = re.compile(
    r";(?:display:none|visibility:(?:hidden|collapse)|opacity:0*\.?0\d?[;!]|(?:left|top|text-indent):-\d{4})"
)
_NO_ROOM = re.compile(r";(?:max-)?(?:height|width):[01](?:px)?[;!]")
_FONT_SIZE = re.compile(r";font(?:-size)?:(?:(0*\.?0\d*[a-z%]*|[0-2](?:\.\d+)?p[xt])[;!/]|.)")
_COLOUR = re.compile(r";color:(?:(transparent|rgba\([\d,]+,0\))|(#f[a-f]f[a-f]f[a-f]|#fff|white|rgb\(255,255,255\))|)")
_COLOURED_BACKGROUND = re.compile(r"background(?:-color|-image)?\s*:\s*(?!\s|#fff\b|#ffffff|white|none|transp)", re.I)
_WHITE = ("#fff", "#ffffff", "white")


class Link(NamedTuple):
    url: str
    text: str = ""


class Page(NamedTuple):
    text: str
    links: list[Link]
    images: int
    hidden_chars: int


class _Style(NamedTuple):
    """What one style attribute does to text. Size and colour are inherited, so a descendant can undo them."""

    removed: bool
    tiny: bool | None  # None where it sets no size
    white: bool


def render(html: str) -> Page:
    tags = html.count("<")
    if len(html) > MAX_CHARS or tags > MAX_TAGS:
        html = " ".join(_PADDING.sub("", html).split())
        tags = html.count("<")
        if len(html) > MAX_CHARS or tags > MAX_TAGS:
            return strip(html)
    if len(html) * tags > MAX_REOPENING_WORK:
        html = _FORMATTING_TAG.sub(lambda tag: "</span" if tag[1] else "<span", html)
    tree = LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)
    stylesheet = "".join(node.text() for node in tree.tags("style"))
    tree.strip_tags(_NEVER_SHOWN)
    hidden_chars = _remove_hidden(tree, stylesheet)
    images = len(tree.tags("img"))
    links = [
        Link((node.attrs["href"] or "").strip()[:MAX_LINK_CHARS], node.text_lexbor().strip()[:MAX_LINK_CHARS])
        for node in tree.css("a[href],span[href],area[href]")[:MAX_LINKS]
    ]
    for node in tree.css(_BLOCKS):
        node.insert_before("\n")
    return Page(tree.root.text() if tree.root else "", links, images, hidden_chars)


def strip(html: str) -> Page:
    """The text between the tags, in linear time, for HTML that is too costly to build into a tree."""
    links = [Link(unescape(found[1][:MAX_LINK_CHARS])) for found in islice(_HREF.finditer(html), MAX_LINKS)]
    return Page(unescape(_TAG.sub(" ", html)), links, html.count("<img"), 0)


def _remove_hidden(tree: LexborHTMLParser, stylesheet: str) -> int:
    """Take out what a reader cannot see, and return how many characters of text that was."""
    hidden = tree.css("[hidden]") + _hidden_by_stylesheet(tree, stylesheet)
    plain_background = not _COLOURED_BACKGROUND.search(stylesheet)
    white = [node for node in tree.css("[color]") if (node.attrs["color"] or "").lower() in _WHITE]
    tiny = []
    for node in tree.css("[style]"):
        style = _style_of(node)
        if style.removed:
            hidden.append(node)
        elif style.tiny:
            tiny.append(node)
        elif style.white:
            white.append(node)
    if plain_background:
        hidden += [node for node in white[:MAX_LINKS] if _is_white_on_white(node)]
    for node in tiny:
        hidden += _text_inheriting_size(node)
    count = 0
    # Text inside an element that is also removed is counted twice only if it is detached second.
    for node in reversed(hidden):
        if node.tag not in ("html", "body"):
            count += len("".join(node.text().split()))
            node.decompose(recursive=False)
    return count


def _style_of(node: LexborNode) -> _Style:
    style = node.attrs.get("style") or ""
    return _cached_style(style) if len(style) <= MAX_CACHED_STYLE_CHARS else _read_style(style)


def _read_style(declarations: str) -> _Style:
    css = ";" + "".join(_CSS_COMMENT.sub("", declarations).lower().split()) + ";"
    # The last declaration of a property wins, so `display:none;display:block` shows.
    css = ";" + ";".join({declaration.partition(":")[0]: declaration for declaration in css.split(";")}.values()) + ";"
    size, colour = _FONT_SIZE.search(css), _COLOUR.search(css)
    return _Style(
        removed=bool(_REMOVED.search(css) or ("overflow:hidden" in css and _NO_ROOM.search(css))),
        tiny=True if colour and colour[1] else bool(size[1]) if size else None,
        white=bool(colour and colour[2]),
    )


_cached_style = lru_cache(maxsize=4096)(_read_style)


def _hidden_by_stylesheet(tree: LexborHTMLParser, stylesheet: str) -> list[LexborNode]:
    """Elements under plain class and id rules. Media queries are left out: they hide only on some screens."""
    selectors = []
    for rule in _CSS_AT_BLOCK.sub("", _CSS_COMMENT.sub("", stylesheet[: MAX_CHARS // 16])).split("}"):
        targets, _, declarations = rule.partition("{")
        if ("none" in declarations or "hidden" in declarations or ":0" in declarations.replace(" ", "")) and (
            _cached_style(declarations[:MAX_CACHED_STYLE_CHARS]).removed
        ):
            selectors += [target for target in targets.split(",") if _PLAIN_SELECTOR.fullmatch(target)]
    try:
        found = tree.css(",".join(selectors[:MAX_STYLESHEET_RULES])) if selectors else []
    except SelectolaxError:
        return []
    return [node for node in found if "display" not in (node.attrs.get("style") or "")]


def _text_inheriting_size(node: LexborNode) -> list[LexborNode]:
    """Layout tools set a zero font size on a wrapper and a real one on the text inside it."""
    texts, pending = [], [node]
    while pending:
        for child in pending.pop().iter(include_text=True, skip_empty=True):
            if child.is_text_node:
                texts.append(child)
            elif child.is_element_node and _style_of(child).tiny is None and not _may_set_size(child):
                pending.append(child)
    return texts


def _may_set_size(node: LexborNode) -> bool:
    return node.tag == "table" or "class" in node.attrs or "size" in node.attrs


def _is_white_on_white(node: LexborNode) -> bool:
    if len(node.text_lexbor().strip()) < MIN_WHITE_ON_WHITE_CHARS or len(node.css('[style*="color"],[color]')) > 1:
        return False
    ancestor: LexborNode | None = node
    while ancestor is not None and ancestor.is_element_node:
        attributes = ancestor.attrs
        if (attributes.get("bgcolor") or "white").lower() not in _WHITE or "background" in attributes:
            return False
        if _COLOURED_BACKGROUND.search(attributes.get("style") or ""):
            return False
        ancestor = ancestor.parent
    return True
