"""The signs that evidence is made of. A sign's role fixes the direction of its fitted weight.

- Standing speaks for a message. It always needs the text or the links to bear out From, which anyone can write.
- A deception speaks against it.
- A hint speaks against it too, but honest people do the same, so hints alone never make spam.

A free mailbox or an unknown domain is no sign by itself. It is the baseline, so a forged From has nothing to gain.
"""

from typing import Literal, NamedTuple

Role = Literal["standing", "deception", "hint"]
Evidence = dict[str, str]  # the name of each sign that was found, and the detail that its sentence shows


class Sign(NamedTuple):
    role: Role
    sentence: str


SIGNS = {
    "SENDER_NAMED": Sign("standing", "the sender's name and the text agree with the domain {}"),
    "SENDER_COHERENT": Sign("standing", "the links, too, lead to {} or its mailing service"),
    "SENDER_ESTABLISHED": Sign("standing", "{} is an established site, and the message bears that out"),
    "SENDER_WELL_KNOWN": Sign(
        "standing", "{} is among the best-known sites, the links lead there, and none is doubtful"
    ),
    "BRAND_CLAIMED": Sign("deception", "the sender's name claims to be {}, but the address is not theirs"),
    "NAME_OTHER_DOMAIN": Sign("deception", "the sender's name shows {}, but the address is elsewhere"),
    "LOOKALIKE_DOMAIN": Sign("deception", "{} imitates another name"),
    "BRAND_IN_TEXT": Sign("deception", "the text speaks as {}, but neither the sender nor the links are theirs"),
    "BRAND_LINKS_AWAY": Sign("deception", "the sender is a much-copied brand, but the buttons lead to {}"),
    "LINK_TEXT_MISLEADS": Sign("deception", "a link shows one site and leads to {}"),
    "RISKY_ATTACHMENT": Sign("deception", "the attachment {} can run code or show a login page"),
    "PICTURE_LURE": Sign("deception", "the message is only a picture, which hides a link to {}"),
    "HIDDEN_TEXT": Sign("deception", "most of the text is hidden from the reader"),
    "DISGUISED_SPELLING": Sign("deception", "words are spelt with look-alike, styled or invisible characters"),
    "OFFICE_AT_FREE_MAILBOX": Sign("hint", "the sender's name is that of an office, but it writes from {}"),
    "SENDER_UNSUPPORTED": Sign("hint", "nothing in the message bears out that it is from {}"),
    "SENDER_MALFORMED": Sign("hint", "the sender's address, {}, is malformed"),
    "SENDER_SHARED_HOST": Sign("hint", "the sender uses a hosting service's domain, {}"),
    "SENDER_CHEAP_SUFFIX": Sign("hint", "the sender's domain, {}, has an ending that is often abused"),
    "SENDER_RANDOM": Sign("hint", "the sender's address, {}, looks machine-made"),
    "NAME_UNRELATED": Sign("hint", "the sender's name, {}, has nothing in common with the address"),
    "NAME_DECORATED": Sign("hint", "the sender's name, {}, is dressed up with symbols"),
    "SUBJECT_BRAND": Sign("hint", "the subject names {}, but the sender is not theirs"),
    "SUBJECT_SHOUTS": Sign("hint", "the subject is in capitals"),
    "FALSE_REPLY": Sign("hint", "the subject says that it is a reply, but it names and quotes no earlier message"),
    "RECIPIENTS_HIDDEN": Sign("hint", "the message is addressed to undisclosed recipients or to its own sender"),
    "ADDRESSED_BY_MAILBOX": Sign("hint", "the subject or greeting has an address, {}, where a name would be"),
    "REPLY_TO_FREE_MAILBOX": Sign("hint", "replies go to another, free mailbox: {}"),
    "REPLY_TO_ELSEWHERE": Sign("hint", "replies go to another domain: {}"),
    "LINKS_UNKNOWN": Sign("hint", "the links lead to {}, which is neither the sender nor an established site"),
    "LINKS_SHARED_HOST": Sign("hint", "links lead to a shortener or shared hosting: {}"),
    "LINK_CHEAP_SUFFIX": Sign("hint", "a link leads to {}, with an ending that is often abused"),
    "LINK_TO_IP_ADDRESS": Sign("hint", "a link leads to the bare address {}"),
    "LINKS_MASKED_AWAY": Sign("hint", "the buttons lead to {} and none to the sender"),
    "NOTHING_AGREES": Sign("hint", "the sender's name, the address and the buttons each point somewhere else"),
    "IMAGE_ONLY": Sign("hint", "the message is a linked picture with hardly any text"),
    "ARCHIVE_ATTACHED": Sign("hint", "the attachment {} is an archive"),
    "DAMAGED": Sign("hint", "the MIME structure or an encoding is damaged"),
}
DECEPTIONS = frozenset(name for name, sign in SIGNS.items() if sign.role == "deception")
STANDING = frozenset(name for name, sign in SIGNS.items() if sign.role == "standing")
