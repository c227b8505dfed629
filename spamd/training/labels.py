"""What people call ham and spam, in the names of folders and in label columns."""

import re

# With the folders of SpamAssassin's public corpus, such as easy_ham_2.
_HAM = re.compile(r"(?:(?:easy|hard)_)?ham(?:_\d)?|no[nt]?[ _-]?(?:spam|junk)|legit(?:imate)?", re.I)
_SPAM = re.compile(r"spam(?:_\d)?|junk", re.I)

HAM_AND_SPAM = ["ham", "spam"]


def ham_or_spam(name: str) -> str | None:
    return "ham" if _HAM.fullmatch(name) else "spam" if _SPAM.fullmatch(name) else None
