"""The text that CSS and attributes keep a reader from seeing. In doubt, text counts as visible."""

import re
from functools import lru_cache

from msgspec import Struct
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

MAX_STYLED_ELEMENTS = 2_000  # later ones count as visible
MAX_STYLE_CHARS = 1_000  # a longer style counts as visible
MAX_DECLARATIONS = 40  # and so does one with more properties
MAX_STYLESHEET_CHARS = 32 * 1024
MAX_STYLESHEET_RULES = 400
MAX_HIDING_SELECTORS = 20  # each is tried on every element
MAX_WHITE_ELEMENTS = 30  # each costs a pass over what it holds
MAX_BACKGROUND_DEPTH = 50  # ancestors searched for a background
MIN_WHITE_ON_WHITE_CHARS = 100  # shorter white text is usually a button

_BLANKS = " \t\n\r\f"
_COMMENT_OR_STRING = re.compile(r"""/\*.*?(?:\*/|\Z)|"[^"]*+"?|'[^']*+'?|url\([^)]*+\)?""", re.S)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_AT_BLOCK = re.compile(r"@[^{};@]*+\{(?>[^{}@]*+\{[^{}]*+\})*+[^{}@]*+\}")
_PLAIN_SELECTOR = re.compile(r"[a-zA-Z0-9]*+[.#][a-zA-Z_][\w-]*+")
# Passes most styles without taking them apart. It starts at the colon because `re` finds one literal fastest.
_MAY_HIDE = re.compile(
    r":(?:(?<=display:)n|hidden|collapse|(?<=opacity:)[0.]|-\d{4}|(?<=size:)[0-2.](?!\d)|(?<=font:)[0-2.]|(?<=size:)[.0]"
    r"|(?<=;color:)(?:#f|#...0|#......0|white|transparent|rgba|rgb\(255)|/\*)"
)
_ZERO_OPACITY = re.compile(r"0+|0*\.0\d*")
_FAR_AWAY = re.compile(r"-[1-9]\d{3,}[a-z%]+")
_MAY_SET_TEXT = frozenset({"class", "size", "color", "href"})
_NO_ROOM = frozenset({"0", "0px", "1px"})
_TINY_SIZE = re.compile(r"(?:(?:0+|0*\.0\d*)[a-z%]*|[0-2](?:\.\d+)?p[xt])(?:[/ ]|\Z)")
_TRANSPARENT = re.compile(r"transparent|rgba\([\d,]+,0(?:\.0\d*)?\)|#[\da-f]{6}0[\da-f]|#[\da-f]{3}0")
_WHITE = re.compile(r"#f[a-f]f[a-f]f[a-f]|#fff|white|rgb\(255,255,255\)", re.I)
_COLOURED_BACKGROUND = re.compile(r"background(?:-color|-image)?\s*+:\s*+(?!#fff\b|#ffffff|white|none|transp)")
# Newsletters pad their hidden preview line with hundreds of blanks and joiners. Filler is English prose.
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())


class _Style(Struct, frozen=True):
    """What one style attribute does to text."""

    removed: bool = False
    undone_by: str = ""  # the inherited property that hides it, which a descendant can set again
    white: bool = False


_VISIBLE = _Style()


def remove_hidden(tree: LexborHTMLParser, stylesheet: str) -> int:
    """Take out what a reader cannot see, and return how many characters of text that was."""
    hidden, white = [], []
    for node in tree.css("[hidden],[color]")[:MAX_STYLED_ELEMENTS]:
        attributes = node.attributes  # `attrs` raises and catches an error for each name that is missing
        if "hidden" in attributes and not _sets_display(node):
            hidden.append(node)
        elif _WHITE.fullmatch(attributes.get("color") or ""):
            white.append(node)
    if stylesheet:
        hidden += _hidden_by_stylesheet(tree, stylesheet)
    for node in tree.css("[style]")[:MAX_STYLED_ELEMENTS]:
        css = node.attrs["style"] or ""
        if len(css) > MAX_STYLE_CHARS or (style := _read_style(css)) is _VISIBLE:
            continue
        if style.removed or (style.undone_by == "visibility" and node.first_child is None):
            hidden.append(node)
        elif style.undone_by:
            hidden += _text_inheriting(style.undone_by, node)
        elif style.white:
            white.append(node)
    if white and not _COLOURED_BACKGROUND.search(stylesheet.lower()):
        hidden += filter(_is_white_on_white, white[:MAX_WHITE_ELEMENTS])
    count = 0
    # Innermost first, so that nested elements do not each cost a pass over the same text.
    for node in reversed({node.mem_id: node for node in hidden}.values()):
        if node.tag not in ("html", "body"):
            count += len(node.text().encode("ascii", "ignore").translate(None, _NOT_LETTERS))
            node.decompose(recursive=False)  # only unlinks it, so the other nodes in the list stay valid
    return count


@lru_cache(maxsize=4096)
def _read_style(css: str) -> _Style:
    css = css.lower()
    if css.isprintable() and not _MAY_HIDE.search(";" + css.replace(" ", "")):
        return _VISIBLE
    value = _declarations(css).get
    offsets = (value("left"), value("top")) if value("position") else ()
    sizes = (value("height"), value("max-height"), value("width"), value("max-width"))
    if (
        value("display") == "none"
        or _ZERO_OPACITY.fullmatch(value("opacity", ""))
        or any(offset and _FAR_AWAY.fullmatch(offset) for offset in (*offsets, value("text-indent")))
        or (value("overflow") == "hidden" and not _NO_ROOM.isdisjoint(sizes))
    ):
        return _Style(removed=True)
    if value("visibility") in ("hidden", "collapse"):
        return _Style(undone_by="visibility")
    if (fonts := [*filter(None, (value("font-size"), value("font")))]) and all(map(_TINY_SIZE.match, fonts)):
        return _Style(undone_by="font")
    if _TRANSPARENT.fullmatch(value("color", "")):
        return _Style(undone_by="color")
    return _Style(white=True) if _WHITE.fullmatch(value("color", "")) else _VISIBLE


def _declarations(css: str) -> dict[str, str]:
    """The last value of each property, unless an earlier one is `!important`."""
    if "/*" in css or "'" in css or '"' in css or "url(" in css:
        css = _COMMENT_OR_STRING.sub(lambda found: " " if found[0][0] == "/" else "?", css)
    ordinary: dict[str, str] = {}
    important: dict[str, str] = {}
    declarations = css.replace(", ", ",").split(";")
    if len(declarations) > MAX_DECLARATIONS:
        return {}
    for declaration in declarations:
        name, _, value = declaration.partition(":")
        value, is_important, _ = value.partition("!")
        (important if is_important else ordinary)[name.strip(_BLANKS)] = value.strip(_BLANKS)
    return ordinary | important


def _sets_display(node: LexborNode) -> bool:
    return "display" in (node.attributes.get("style") or "").lower()


def _hidden_by_stylesheet(tree: LexborHTMLParser, stylesheet: str) -> list[LexborNode]:
    """Elements under plain class and id rules. Media queries are left out: they hide only on some screens."""
    hides: dict[str, bool] = {}
    rules = _AT_BLOCK.sub("", _COMMENT.sub("", stylesheet[:MAX_STYLESHEET_CHARS])).split("}", MAX_STYLESHEET_RULES)
    for rule in rules:
        targets, _, css = rule.lower().partition("{")
        if ("display" in css or "hidden" in css or "opacity" in css) and len(rule) <= MAX_STYLE_CHARS:
            style = _read_style(css)
            if (hidden := style.removed or style.undone_by == "visibility") or "display" in css:
                hides |= dict.fromkeys(map(str.strip, rule[: len(targets)].split(",")), hidden)
    selectors = [target for target, hidden in hides.items() if hidden and _PLAIN_SELECTOR.fullmatch(target)]
    try:
        found = tree.css(",".join(selectors[:MAX_HIDING_SELECTORS])) if selectors else []
    except SelectolaxError:
        return []
    return [node for node in found[:MAX_STYLED_ELEMENTS] if not _sets_display(node)]


def _text_inheriting(name: str, node: LexborNode) -> list[LexborNode]:
    """Layout tools set a zero font size on a wrapper and a real one on the text inside it."""
    texts, pending = [], [node]
    while pending:
        for child in pending.pop().iter(include_text=True, skip_empty=True):
            if child.is_text_node:
                texts.append(child)
            elif child.is_element_node and not _may_set(name, child):
                pending.append(child)
    return texts


def _may_set(name: str, node: LexborNode) -> bool:
    attributes = node.attributes
    css = (attributes.get("style") or "").lower()
    if name == "font":
        css = css.replace("font-family", "").replace("font-weight", "")
    return name in css or node.tag == "table" or not _MAY_SET_TEXT.isdisjoint(attributes)


def _is_white_on_white(node: LexborNode) -> bool:
    if len(node.text_lexbor().strip()) < MIN_WHITE_ON_WHITE_CHARS:
        return False
    ancestor: LexborNode | None = node
    for _ in range(MAX_BACKGROUND_DEPTH):
        if ancestor is None or not ancestor.is_element_node:
            return len(node.css('[style*="color"],[color],[bgcolor],[style*="background"]')) <= 1
        attributes = ancestor.attrs
        if not _WHITE.fullmatch(attributes.get("bgcolor") or "white") or "background" in attributes:
            return False
        css = attributes.get("style") or ""
        if len(css) > MAX_STYLE_CHARS or _COLOURED_BACKGROUND.search(css.lower()):
            return False
        ancestor = ancestor.parent
    return False
