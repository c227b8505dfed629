"""Exit 0: no spam; 1: some spam; 64 and up: something could not be read, though the rest was still classified."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import msgspec

from spamd.cli.authentication import Authenticate, authenticator
from spamd.cli.options import add_common_options, config_from
from spamd.errors import SpamdError, UsageError
from spamd.mail.bare import as_mail
from spamd.mail.files import StoredMessage, list_files, read_file
from spamd.mail.message import Message, parse
from spamd.model.loading import load_model
from spamd.parallel import parallel_map
from spamd.scanner import Scanner
from spamd.terminal import complain, printable
from spamd.training.recipes import Published, open_published
from spamd.verdict import Verdict, one_decimal

TELLING_WORDS = 6  # shown for each direction


class Report(NamedTuple):
    is_spam: bool
    text: str


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a message, mbox, Maildir, folder, or - for stdin")
    parser.add_argument("--text", action="append", default=[], help="a bare text, such as an SMS; may be repeated")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--explain", action="store_true", help="give the reasons, whose points add up to the score")
    add_common_options(parser)


def run(options: Namespace) -> int:
    if not options.paths and not options.text:
        raise UsageError("give a PATH or --text (see `spamd classify --help`)")
    config = config_from(options)
    model = load_model(config.model, open_published)
    classify = partial(_classify, Scanner(config, model), authenticator(config.dns), options)
    problems: list[SpamdError] = []
    any_spam = False
    texts = [StoredMessage("--text", as_mail(text)) for text in options.text]
    messages = chain(texts, _readable_messages(options.paths, problems))
    # TensorFlow does not survive a fork.
    for report in map(classify, messages) if isinstance(model, Published) else parallel_map(classify, messages):
        print(report.text)
        any_spam |= report.is_spam
    return problems[0].exit_code if problems else int(any_spam)


def _readable_messages(paths: list[str], problems: list[SpamdError]) -> Iterator[StoredMessage]:
    pending = [(path, True) for path in reversed(paths)]
    while pending:
        path, named_by_user = pending.pop()
        try:
            if named_by_user:
                pending += [(name, False) for name in reversed(list_files(path))]
            else:
                yield from read_file(path)
        except SpamdError as problem:
            complain(problem)
            problems.append(problem)


def _classify(scanner: Scanner, authenticate: Authenticate, options: Namespace, stored: StoredMessage) -> Report:
    message = parse(stored.raw)
    verdict = scanner.scan(message, authenticate(stored.raw, message))
    words = _telling_words(scanner, message) if options.explain and len(verdict.reasons) > 1 else {}
    render = _as_json if options.json else _as_text
    return Report(verdict.verdict == "spam", render(stored.path, message, verdict, words, options.explain))


def _telling_words(scanner: Scanner, message: Message) -> dict[str, list[str]]:
    points = {word: value for word, value in scanner.word_points(message).items() if word.isalpha()}
    ranked = sorted(points, key=points.__getitem__)
    return {
        "spam": [word for word in ranked[::-1][:TELLING_WORDS] if points[word] > 0],
        "ham": [word for word in ranked[:TELLING_WORDS] if points[word] < 0],
    }


def _as_json(path: str, message: Message, verdict: Verdict, words: dict[str, list[str]], explain: bool) -> str:
    line = {"path": path, "verdict": verdict.verdict, "score": verdict.score}
    line |= {"probability": round(verdict.probability, 6), "from": str(message.sender), "subject": message.subject}
    if verdict.category:
        line["category"] = verdict.category
    if explain:
        line |= {"reasons": msgspec.to_builtins(verdict.reasons), "words": words}
    return json.dumps(line)


def _as_text(path: str, message: Message, verdict: Verdict, words: dict[str, list[str]], explain: bool) -> str:
    kind = verdict.category if verdict.category and verdict.verdict != "spam" else verdict.verdict
    title = message.subject or (message.text if path == "--text" else "")
    lines = [f"{kind:6} {one_decimal(verdict.score):>6}  {path}  {title[:80]}"]
    if explain:
        lines += [f"      {reason.points:+7.2f}  {reason.text} ({reason.name})" for reason in verdict.reasons]
        lines += [f"{'':15}words that point to {kind}: {', '.join(found)}" for kind, found in words.items() if found]
    return "\n".join(printable(line).rstrip() for line in lines)
