"""Parsing a large message in a process of its own.

A thread would not do: one regular expression over 25 MB holds the interpreter's lock throughout. A forked child sees
the message without a copy, can be ended at a deadline, and gives all its memory back.
"""

import gc
import os
import pickle
import signal

from spamd.mail.message import Message, parse

NICENESS = 5  # small messages go first when cores are short


class ParseFailed(Exception):
    """Its text is safe to log."""


def parse_apart(raw: bytes, seconds: float) -> Message:
    """Blocks. Raises TimeoutError after `seconds`, or ParseFailed."""
    reading, writing = os.pipe()
    with open(reading, "rb") as source:
        with open(writing, "wb"):
            pid = os.fork()
            if pid == 0:
                _parse_and_exit(raw, seconds, writing)
        answer = source.read()
    code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    if code == -signal.SIGALRM:
        raise TimeoutError
    result = pickle.loads(answer) if code == 0 else f"code {code}"
    if not isinstance(result, Message):
        raise ParseFailed(f"the parser ended with {result}")
    return result


def _parse_and_exit(raw: bytes, seconds: float, output: int) -> None:
    code = os.EX_SOFTWARE
    try:
        gc.disable()  # the parent's garbage, such as a database connection, is not ours to close
        signal.set_wakeup_fd(-1)
        # A peer sees its connection close only once every copy of the descriptor has.
        os.closerange(3, output)
        os.closerange(output + 1, os.sysconf("SC_OPEN_MAX"))
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        os.nice(NICENESS)
        result: Message | str
        try:
            result = parse(raw)
        except Exception as error:
            result = type(error).__name__
        with open(output, "wb", closefd=False) as sink:
            pickle.dump(result, sink)
        code = 0
    finally:
        os._exit(code)
