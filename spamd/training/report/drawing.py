"""What the report's pictures share."""

import base64
import io
import warnings
from typing import Any

import matplotlib
from matplotlib.figure import Figure

DOTS_PER_INCH = 130
MAX_NAME_CHARS = 28

matplotlib.rcParams.update(
    {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False}
)


def canvas(width: float = 5.4, height: float = 4.0, columns: int = 1) -> Any:
    """The axes of a new figure, whose size is in inches."""
    return Figure((width, height), DOTS_PER_INCH, layout="constrained").subplots(1, columns)


def finished(axes: Any) -> str:
    stream = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the tables still show such a name
        axes.figure.savefig(stream, format="png")
    return data_url(stream)


def data_url(png: io.BytesIO) -> str:
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


def short(name: str) -> str:
    """The end tells two models' folders apart."""
    return name if len(name) <= MAX_NAME_CHARS else f"…{name[1 - MAX_NAME_CHARS :]}"
