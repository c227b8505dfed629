"""What every section of the configuration is made of."""

from typing import Annotated

import msgspec

MAX_SECONDS = 365 * 86_400  # timers and sockets fail on far longer times, such as YAML's `.inf`

Seconds = Annotated[float, msgspec.Meta(gt=0, le=MAX_SECONDS)]
Count = Annotated[int, msgspec.Meta(ge=1)]


class Section(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """Any `Path` in a section is relative to the configuration file."""
