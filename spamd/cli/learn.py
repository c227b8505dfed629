import json
import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from spamd.cli.options import add_common_options, config_from
from spamd.errors import UsageError
from spamd.learning.contacts import learn_sent, read_sent
from spamd.learning.learner import learn, reset
from spamd.learning.store import Correction, Store
from spamd.mail.files import list_files, read_file
from spamd.mail.message import parse
from spamd.parallel import parallel_map
from spamd.terminal import printable, progress


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a message, mbox, Maildir, folder, or - for stdin")
    actions = parser.add_mutually_exclusive_group(required=True)
    for action, summary in {
        "spam": "these messages are spam",
        "ham": "these messages are wanted",
        "forget": "drop the labels on these messages",
        "sent": "you wrote these: learn their recipients as correspondents",
        "list": "show the corrections, oldest first",
        "reset": "delete all corrections and correspondents",
    }.items():
        actions.add_argument(f"--{action}", dest="action", action="store_const", const=action, help=summary)
    actions.add_argument("--export", type=Path, metavar="DIR", help="write DIR/ham and DIR/spam, for `spamd train`")
    parser.add_argument("--json", action="store_true", help="with --list: print one JSON object a line")
    add_common_options(parser)


def run(options: Namespace) -> int:
    action, state_dir = options.action or "export", config_from(options).state
    if bool(options.paths) != (action in ("spam", "ham", "forget", "sent")):
        raise UsageError(f"--{action} takes no PATH" if options.paths else f"--{action} needs a PATH")
    if action in ("list", "export"):
        store = Store.for_reading(state_dir)
        corrections = store.corrections() if store else iter(())
        if action == "export":
            print(f"exported {_export(corrections, options.export)} to {printable(str(options.export))}")
        else:
            for correction in corrections:
                print(_listing(correction, options.json))
        return 0
    files = [name for path in options.paths for name in list_files(path)]
    for name in files:
        if name != "-" and not os.path.lexists(name):
            next(read_file(name))  # a mistyped path fails before anything is learnt
    raws = progress((stored.raw for name in files for stored in read_file(name)), "learning")
    with closing(Store.for_writing(state_dir)) as store:
        if action == "reset":
            reset(store)
            summary = "reset"
        elif action == "sent":
            summary = f"learnt the correspondents of {learn_sent(store, map(read_sent, raws))}"
        else:
            label = None if action == "forget" else options.action
            outcomes = learn(store, parallel_map(parse, raws), label, "command line")
            summary = ", ".join(f"{outcome} {count}" for outcome, count in outcomes.items())
            summary += f" as {label}" if label else ""
        print(f"{summary}: {printable(store.name)}")
    return 0


def _listing(correction: Correction, as_json: bool) -> str:
    when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(correction.time))
    sender, subject = str(correction.message.sender), correction.message.subject
    if not as_json:
        return printable(f"{when}  {correction.label:4}  {correction.origin}  {sender}  {subject}")
    line = {"fingerprint": correction.fingerprint.hex(), "label": correction.label, "imported": correction.imported}
    return json.dumps(line | {"origin": correction.origin, "time": when, "from": sender, "subject": subject})


def _export(corrections: Iterator[Correction], folder: Path) -> int:
    from spamd.mail.compose import compose

    os.umask(0o077)
    count = 0
    for correction in corrections:
        (folder / correction.label).mkdir(parents=True, exist_ok=True)
        name = f"{correction.time}-{correction.fingerprint.hex()}.eml"
        (folder / correction.label / name).write_bytes(compose(correction.message))
        count += 1
    return count
