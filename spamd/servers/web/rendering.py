"""Templates into responses. Whatever they print is escaped, and stripped of controls that could reorder text."""

import time

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from spamd.learning.fingerprints import fingerprint
from spamd.mail.message import MAX_TEXT_CHARS
from spamd.terminal import printable
from spamd.verdict import SPAM_SCORE, UNSURE_SCORE, one_decimal

SCALE = (-5.0, 15.0)  # the scores at the ends of the gauge


def render(page: str, status: int = 200, /, **values: object) -> web.Response:
    text = _templates.get_template(f"{page}.html").render(page=page, **values)
    return web.Response(text=text, status=status, content_type="text/html")


def _plain(value: object) -> object:
    return value if isinstance(value, Markup) else printable(str(value))


def _on_scale(score: float) -> float:
    """In percent of the gauge's width."""
    low, high = SCALE
    return round(100 * (min(max(score, low), high) - low) / (high - low), 2)


def _when(seconds: float) -> str:
    moment = time.localtime(seconds)
    return time.strftime("%H:%M" if moment[:3] == time.localtime()[:3] else "%-d %b, %H:%M", moment)


def _duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{round(1000 * seconds, 1):g} ms"


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    finalize=_plain,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(SPAM_SCORE=SPAM_SCORE, UNSURE_SCORE=UNSURE_SCORE, MAX_TEXT_CHARS=MAX_TEXT_CHARS)
_templates.filters.update(
    score=one_decimal,
    on_scale=_on_scale,
    when=_when,
    duration=_duration,
    thousands="{:,}".format,
    fingerprint=lambda message: fingerprint(message).hex(),
)
