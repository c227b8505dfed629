"""Small generated data sets, and the least of NLTK's data that the recipes can run on."""

import csv
import json
from random import Random

from tests.support.mail import make_message

TOPICS = {
    "ham": "hello dinner tonight meeting thanks mother lunch home tomorrow garden walk coffee",
    "spam": "prize claim winner cash free urgent sale call offer bonus voucher guaranteed",
    "sport": "goal match team striker league coach season referee stadium score keeper trophy",
    "money": "bank shares rates market profit loan budget tax invoice bonds pension audit",
    "space": "orbit rocket planet comet launch lunar telescope galaxy probe crater solar nebula",
}
FILLER = "the you a and today now with about very some this that again there".split()  # noqa: SIM905


def texts(labels, each=40, seed=0):
    """Pairs of a label and a text that is mostly of its topic's words."""
    random = Random(seed)
    return [
        (label, " ".join(random.sample(random.choices(TOPICS[label].split(), k=7) + random.choices(FILLER, k=3), 10)))
        for _ in range(each)
        for label in labels
    ]


def write_table(path, rows, header=("label", "text")):
    with open(path, "w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([header, *rows])
    return path


def write_folders(root, rows, sender="someone@example.org"):
    for number, (label, text) in enumerate(rows):
        (root / label).mkdir(parents=True, exist_ok=True)
        (root / label / f"{number}.eml").write_bytes(make_message(text, text[:12], sender))
    return root


def write_nltk_data(root):
    """In NLTK's own formats: five stop words, a WordNet of `goose` and `be`, and a tagger that knows one verb."""
    tagger = "taggers/averaged_perceptron_tagger_eng/averaged_perceptron_tagger_eng"
    files = {"corpora/stopwords/english": "the\nyou\na\nand\nwith\n"}
    for part in ("noun", "verb", "adj", "adv"):
        files |= {f"corpora/wordnet/{name}": "" for name in (f"index.{part}", f"data.{part}", f"{part}.exc")}
    files |= {
        "corpora/wordnet/lexnames": "",
        "corpora/wordnet/index.sense": "",
        "corpora/wordnet/index.noun": "goose n 1 0 1 0 00000001\n",
        "corpora/wordnet/noun.exc": "geese goose\n",
        "corpora/wordnet/index.verb": "be v 1 0 1 0 00000001\n",
        "corpora/wordnet/verb.exc": "were be\n",
        f"{tagger}.weights.json": json.dumps({"bias": {"NN": 1.0}}),
        f"{tagger}.tagdict.json": json.dumps({"were": "VBD"}),
        f"{tagger}.classes.json": json.dumps(["NN", "VBD"]),
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    for path in (root, *root.rglob("*")):
        path.chmod(0o700 if path.is_dir() else 0o600)  # NLTK refuses data that others could change
    return root
