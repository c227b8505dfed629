"""Mail in made-up words, of which no model knows anything until it is taught."""

from random import Random

from spamd.mail.headers import Address
from spamd.mail.message import Message
from spamd.training.samples import Sample


def invented(label, count, seed=0):
    """Each label has words of its own, and no two texts are near copies."""
    spelling, random = Random(label), Random(f"{label} {seed}")
    words = ["".join(spelling.choices("bcdfghjklmnpqrstvwxz", k=6)) for _ in range(40)]
    texts = [" ".join(random.choices(words, k=20)) for _ in range(count)]
    sender = Address("", "someone@example.org")
    return [Sample(text, label, "", "", Message(sender=sender, text=text)) for text in texts]
