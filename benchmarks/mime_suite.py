"""Every message of a folder of MIME test cases must get a verdict, and match Stalwart's reading where it has one.

python -m benchmarks.mime_suite FOLDER

Messages are the .eml and .txt files at any depth. NAME.json beside NAME.eml is the expected result in the format of
Stalwart's mail-parser. Differences are listed. The exit code is 1 if a message gets no verdict.
"""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from spamd.config import Config
from spamd.mail.files import read_file
from spamd.mail.message import MAX_SUBJECT_CHARS, MAX_TEXT_CHARS, parse
from spamd.scanner import Scanner

COMPARED_LETTERS = MAX_TEXT_CHARS // 4  # of each part, which stays clear of the limit on text
SHOWN_CHARS = 70


def letters(text):
    return "".join(re.findall(r"\w", text))


def expected_subject(expected):
    values = [field["value"] for field in expected["parts"][0]["headers"] if field["name"] == "subject"]
    text = values[0]["Text"] if values and values[0] != "Empty" else ""
    return " ".join(text.split())[:MAX_SUBJECT_CHARS]


def expected_texts(expected):
    """The parts that Stalwart would show."""
    for number in expected["html_body"]:
        body = expected["parts"][number]["body"]
        if "Text" in body:
            yield body["Text"]
        elif "Html" in body:
            tree = LexborHTMLParser(body["Html"])
            tree.strip_tags(["head", "style", "script"])
            yield tree.text()


def differences(message, expected):
    if (subject := expected_subject(expected)) != message.subject:
        yield "subject", subject, message.subject
    read = letters(message.text)
    if missing := [text for text in expected_texts(expected) if letters(text)[:COMPARED_LETTERS] not in read]:
        yield "text", " ".join(missing[0].split()), message.text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    paths = [path for path in sorted(folder.rglob("*")) if path.suffix in (".eml", ".txt")]
    counts = Counter()
    with tempfile.TemporaryDirectory() as state:
        scanner = Scanner(Config(state_dir=Path(state)))
        for path in (path for path in paths if not path.name.startswith("LICENSE")):
            try:
                counts["verdicts"] += len([scanner.scan(parse(stored.raw)) for stored in read_file(str(path))])
            except Exception as error:
                counts["no verdict"] += 1
                print(f"{path.relative_to(folder)}: no verdict: {error!r}")
                continue
            if path.suffix == ".eml" and (reference := path.with_suffix(".json")).exists():
                counts["compared"] += 1
                for kind, theirs, ours in differences(parse(path.read_bytes()), json.loads(reference.read_bytes())):
                    counts[f"{kind} differs"] += 1
                    print(f"{path.relative_to(folder)}: {kind}\n  {theirs[:SHOWN_CHARS]!r}\n  {ours[:SHOWN_CHARS]!r}")
    print(", ".join(f"{name}: {count}" for name, count in counts.items()))
    return bool(counts["no verdict"] or not counts["verdicts"])


if __name__ == "__main__":
    sys.exit(main())
