"""Where a message says it is from, as words. These are learnt only from one site's own mail."""

from spamd.features.domains import url_host
from spamd.features.words import MAX_WORDS, Words, fold, hash_words
from spamd.mail.message import Message

MAX_PART_CHARS = 200


def origin_words(message: Message) -> Words:
    parts = {
        "from": str(message.sender),
        "replies": str(message.reply_to),
        "list": message.list_address,
        "id": message.message_id,
        "links": " ".join({url_host(link.url): None for link in message.links}),
        "form": f"{'html' if message.is_html else 'plain'} {'reply' if message.references else 'new'}",
    }
    words, _ = fold(" ".join([f"{name} {value[:MAX_PART_CHARS]}" for name, value in parts.items()]))
    return hash_words(words[:MAX_WORDS])
