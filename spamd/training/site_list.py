"""The list of established sites that a bundle's table is hashed from."""

import lzma
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spamd.errors import DataError
from spamd.features.domains import build_site_table

_ROW = re.compile(r"""^\W*(?:https?://)?([\w.-]+\.[\w-]+)["/]*[\t,; ]+"?(\d+)""", re.M)


def read_site_table(path: Path) -> NDArray[np.uint32]:
    """Each line has a host or origin, then its rank or the upper end of its rank bucket. May be packed with xz."""
    try:
        data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    except lzma.LZMAError as error:
        raise DataError(f"{path}: {error}") from error
    rows = _ROW.findall(data.decode("utf-8-sig", "replace").replace("\r", "\n").lower())
    if not rows:
        raise DataError(f"{path}: no line has a host followed by a rank")
    return build_site_table((host, int(rank)) for host, rank in rows)
