"""Structured logs on standard error: readable on a terminal, JSON anywhere else. Never a body or a secret."""

import os
import sys
from datetime import UTC, datetime

import msgspec
import structlog

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()
_processors: list[structlog.typing.Processor] = []  # changed in place, since `log` keeps the list it first saw
_encode = msgspec.json.Encoder(enc_hook=str).encode


class _StandardError:
    """One write a line, so that workers' lines do not mix. A full disk or a closed pipe must not stop the mail."""

    def msg(self, line: str | bytes) -> None:
        try:
            os.write(2, (line if isinstance(line, bytes) else line.encode(errors="replace")) + b"\n")
        except OSError:
            return

    debug = info = warning = error = critical = exception = msg


def _as_json(_: object, level: str, event: structlog.typing.EventDict) -> bytes:
    """What three of structlog's processors would do, in one step, since every message pays for it."""
    event["level"], event["timestamp"] = level, datetime.now(UTC)
    return _encode(event)


def configure_logging(form: str = "auto") -> None:
    if form == "text" or (form == "auto" and sys.stderr.isatty()):
        # repr() keeps control characters in mail away from the terminal.
        renderer = structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), repr_native_str=True, sort_keys=False)
        _processors[:] = [structlog.processors.add_log_level, structlog.processors.TimeStamper("iso"), renderer]
    else:
        _processors[:] = [_as_json]
    structlog.configure(_processors, logger_factory=lambda *_: _StandardError(), cache_logger_on_first_use=True)


def describe(error: BaseException) -> str:
    """An unexpected error's type and place. Its text is left out: that may quote the mail."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    place = f" at {os.path.basename(frame.tb_frame.f_code.co_filename)}:{frame.tb_lineno}" if frame else ""
    return type(error).__name__ + place
